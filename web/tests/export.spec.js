import { execFileSync } from "node:child_process";
import { downloadBy, expectUsable } from "./file-steps.js";
import { button, decodePixels, expect, send, test } from "./fixtures.js";
import { fromMore } from "./plot.js";

test("every export gives its file", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open("?preset=worked");
  await fromMore(page, "Export");
  await expect(page.getByLabel("Until it converges")).toBeChecked();
  await expectUsable(page);
  const text = async (name) => (await downloadBy(page, name)).data.toString();
  expect(await text("SVG")).toContain("<svg");
  expect(await text("Animated GIF")).toMatch(/^GIF89a/);
  const picture = await decodePixels(page, (await downloadBy(page, "PNG")).data);
  expect(picture.count([0x16, 0x67, 0xc4])).toBeGreaterThan(50);
  expect(await text("Data as CSV")).toContain("\n2,3,1\n");
  expect(await text("Trace as CSV")).toContain("0.7,-0.2,0.3\n2,2,");
  expect(await text("Trace for a spreadsheet")).toMatch(/^\ufeffstep,epoch,/);
  expect(await text("Trace as Markdown")).toContain("| 0.7 | −0.2 | 0.3 |");
  expect(await text("Trace as LaTeX")).toContain("\\end{document}");
  expect(execFileSync("python3", ["-"], { input: await text("Python program") }).toString()).toContain("0.7");
  expect(JSON.parse(await text("Scenario file")).preset).toBe("worked");

  await page.keyboard.press("Escape");
  await send(page, "step");
  await fromMore(page, "Export");
  await expect(page.getByLabel("Up to the current step")).toBeChecked();
  expect(await text("Trace as CSV")).toMatch(/\n1,1,1,.*\n$/);
  await send(page, { type: "language", name: "it" });
  expect(await text("Dati per un foglio di calcolo")).toContain("\r\n2;3;1\r\n");
});

test("a long export shows progress and can be cancelled", async ({ page, open }) => {
  await open("?preset=belt");
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await fromMore(page, "Export");
  await button(page, "Animated GIF").click();
  await expect(page.getByRole("progressbar", { name: "Exporting" })).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByText("The export was cancelled.")).toBeVisible();
  await expect(button(page, "Animated GIF")).toBeFocused();
  expect(downloads.concat((await downloadBy(page, "SVG")).name).filter((name) => !name.endsWith(".svg"))).toEqual([]);
});
