import { writeFile } from "node:fs/promises";
import { expectUsable, link, scenario } from "./file-steps.js";
import { button, expect, send, state, test } from "./fixtures.js";
import { fromMore } from "./plot.js";

const BIRDS = "kind,<b>beak</b>,mass\ntit,9.5,18\ncrow,52,510\njay,30,170\ncrow,NA,480\ntit,10,19\n";

const choose = (page, name, content) =>
  page.locator("#import-file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content, "latin1") });

/** Copies text as a spreadsheet would, and presses Ctrl+V. */
async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+v");
}

test("a table is previewed, chosen from, loaded and undone, on a phone", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open("?preset=xor");
  const before = await scenario(page);
  await fromMore(page, "Open");
  const picker = page.waitForEvent("filechooser");
  await expect(button(page, "Choose a file")).toBeFocused();
  await expectUsable(page);
  await button(page, "Choose a file").press("Enter");
  await (await picker).setFiles({ name: "birds.csv", mimeType: "text/csv", buffer: Buffer.from(BIRDS) });
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("alert")).toContainText("“tit” (2), “crow” (2), “jay” (1)");
  await expect(dialog.getByRole("columnheader", { name: "<b>beak</b>" })).toBeVisible();
  await expect(button(page, "Load the points")).toBeDisabled();
  await dialog.getByLabel("Positive class").selectOption("crow");
  await expect(dialog.getByRole("status")).toContainText("1 row with a missing value is skipped, on line 5");
  await expectUsable(page);
  expect(await scenario(page)).toEqual(before);

  await button(page, "Load the points").click();
  await expect(dialog).toBeHidden();
  expect((await state(page)).points.map(({ label }) => label)).toEqual([-1, 1, -1, -1]);
  expect((await scenario(page)).names).toEqual({
    inputs: ["<b>beak</b>", "mass"],
    positive: "crow",
    negative: "not crow",
  });
  await button(page, "Undo").click();
  expect(await scenario(page)).toEqual(before);
});

test("a code page can be chosen, and what cannot be read harms nothing", async ({ page, open }, testInfo) => {
  await open("?preset=xor");
  const before = await scenario(page);
  const dialog = page.getByRole("dialog");
  await choose(page, "pezzi.csv", "città;peso;ok\n1,5;2;sì\n3;4;no\n");
  await expect(dialog.getByRole("alert")).toContainText("not UTF-8");
  await dialog.getByLabel("Encoding").selectOption("windows-1252");
  await expect(dialog.getByRole("status")).toContainText("1 of “sì” (positive)");
  for (const [content, problem] of [
    ['{"version": 9}', "newer Perceptron Lab"],
    ['{"version": 1, "poi', "cut off"],
    ["1".repeat(65 << 20), "larger than 64 MB"],
  ]) {
    await writeFile(testInfo.outputPath("bad"), content); // Playwright passes at most 50 MB in a buffer.
    await page.locator("#import-file").setInputFiles(testInfo.outputPath("bad"));
    await expect(dialog.getByRole("alert")).toContainText(problem);
    await page.keyboard.press("Escape");
    await expect(dialog).toBeHidden();
  }
  expect(await scenario(page)).toEqual(before);
});

test("cells and links can be pasted, except into a field", async ({ page, open }) => {
  await open("?preset=belt");
  const belt = await link(page);
  await page.locator("#rate-field").fill("");
  await paste(page, "0.25");
  await page.keyboard.press("Enter");
  expect((await state(page)).rate).toBe(0.25);
  await expect(page.getByRole("dialog")).toBeHidden();

  await button(page, "Step").focus();
  await paste(page, "a\tb\tc\r\n1,5\t2\tyes\r\n3\t4\tno\r\n");
  await button(page, "Load the points").click();
  expect((await state(page)).points[0]).toEqual({ x: [1.5, 2], label: 1 });

  await page.frameLocator("iframe").locator("canvas").focus();
  await paste(page, belt);
  await expect.poll(async () => (await state(page)).examples).toBe(8);
});

test("a file can be dropped on the page or on the stage", async ({ page, open }, testInfo) => {
  await open("?preset=and");
  await send(page, "step");
  const saved = await scenario(page);
  const path = testInfo.outputPath("and.json");
  await writeFile(path, JSON.stringify(saved));
  const browser = await page.context().newCDPSession(page);
  for (const target of [page.locator("#headline"), page.locator("iframe")]) {
    await send(page, { type: "preset", name: "blank" });
    const { x, y } = await target.boundingBox();
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await browser.send("Input.dispatchDragEvent", { type, x: x + 10, y: y + 10, data });
    }
    await expect.poll(() => scenario(page)).toEqual(saved);
  }
});
