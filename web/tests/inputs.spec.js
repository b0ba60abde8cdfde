// One input, three, and many.
import { expectUsable, link, scenario } from "./file-steps.js";
import { button, expect, ready, send, state, test } from "./fixtures.js";
import { clickAt, expectState, onStage, openTab } from "./plot.js";
import { flaws } from "./screen.js";

const canvas = (page) => page.frameLocator("iframe").locator("canvas");

async function type(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

test("one input is a number line, and three are typed and turn in a box", async ({ page, open }) => {
  await open("?preset=blank");
  await openTab(page, "data");
  const count = page.getByLabel("Number of inputs");
  await type(count, "1");
  await expect(page.locator("#headline")).toContainText("Place a point on the number line");
  await clickAt(page, [2, 1]);
  await clickAt(page, [-1, 0], { button: "right" });
  await expectState(page, {
    points: [
      { x: [2], label: 1 },
      { x: [-1], label: -1 },
    ],
  });

  await type(count, "1025");
  await expect(page.getByText("the limit is 1,024").first()).toBeVisible();
  await type(count, "3");
  await type(page.locator("#points tbody input").nth(2), "5");
  await expectState(page, { points: [{ x: [2, 0, 5] }, { x: [-1, 0, 0] }] });
  await expect(canvas(page)).toHaveAccessibleName(/in a box/);
  expect(await onStage(page, [0, 0])).toBeNull();
  await canvas(page).press("ArrowRight");
  await expect.poll(async () => (await scenario(page)).view.orbit?.[0] ?? 0).not.toBe(0);
});

test("a wide table is ticked, trained, tested, shared and kept, on a phone", async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open("?preset=xor");
  // Only gene 12 tells the classes apart, and the others are 0.
  const genes = Array.from({ length: 40 }, (_, j) => `gene ${j + 1}`);
  const row = (i) => [...genes.map((gene) => (gene === "gene 12" ? 4 * (i % 2) - 2 : 0)), i % 2 ? "yes" : "no"];
  const table = [[...genes, "ill"], ...Array.from({ length: 20 }, (_, i) => row(i))].join("\n");
  await page
    .locator("#import-file")
    .setInputFiles({ name: "genes.csv", mimeType: "text/csv", buffer: Buffer.from(table) });
  await page.getByRole("checkbox", { name: "gene 1", exact: true }).uncheck();
  await expect(page.getByRole("dialog")).toContainText("Inputs: 39 of 40");
  await button(page, "Load the points").click();

  await send(page, { type: "hold-out", value: 0.25 });
  await send(page, "finish");
  await expectState(page, { status: "converged", busy: false, test: { correct: 5, examples: 5 } });
  await expect(canvas(page)).toContainText("w₁₁ gene 12 = 2");
  const cells = await page.getByRole("table", { name: "Confusion matrix" }).getByRole("cell").allTextContents();
  const [truePositives, falseNegatives, falsePositives, trueNegatives] = cells.map(Number);
  expect([truePositives + trueNegatives, falseNegatives, falsePositives]).toEqual([5, 0, 0]);

  await openTab(page, "data");
  await button(page, "Later inputs").click({ clickCount: 2 });
  await expect(page.locator("#points").getByRole("columnheader", { name: "gene 12" })).toBeVisible();
  await expectUsable(page);
  expect(await page.evaluate(flaws)).toEqual([]);

  const [trained, address] = [await state(page), await link(page)];
  await page.goto("./");
  await ready(page);
  await expectState(page, trained);
  await page.goto("about:blank");
  await open(address);
  await expectState(page, trained);
});
