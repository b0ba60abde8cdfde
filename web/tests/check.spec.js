import { expectUsable } from "./file-steps.js";
import { button, expect, state, test } from "./fixtures.js";

async function check(page, table) {
  await page.getByRole("textbox", { name: "Your table" }).fill(table);
  await button(page, "Check").click();
}

async function openChecker(page) {
  await page.getByRole("tab", { name: "Settings" }).click();
  await button(page, "Check my working").click();
  return page.getByRole("dialog", { name: "Check my working" });
}

test("the first wrong cell is marked, and its step can be shown", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open("?preset=and");
  const dialog = await openChecker(page);
  await check(page, "w1\tw2\tb\n0\t<b>\t-1");
  await expect(dialog.getByRole("alert")).toHaveText("Line 2, column 2: “<b>” is not a number.");

  await check(page, "score\tw1\tw2\tb\n0\t0\t0\t-1\n-1\t0\t0\t-1\n-1\t0\t0\t-1\n-1\t1\t1\t-1");
  await expect(dialog.getByRole("status")).toContainText("Row 4 (line 5) leaves the run at b");
  await expect(dialog.locator("tr:last-child td:last-child mark")).toHaveText("-1");
  await expect(dialog).toContainText("You forgot the bias.");
  await expect(dialog).toContainText("b = −1 + 1 × 1 = 0");
  await expectUsable(page);
  await button(page, "Show this step in the lab").click();
  await expect(page.getByRole("tab", { name: "Neuron" })).toBeFocused();
  await expect.poll(async () => (await state(page)).steps).toBe(4);
});

test("one click applies the convention under which a table is right", async ({ page, open }) => {
  await open("?preset=and");
  const dialog = await openChecker(page);
  await check(page, "epoch 1: w=[1 1] b=1\nepoch 2: w=[2 1] b=0\nepoch 3: w=[2 1] b=-1\nepoch 4: w=[2 2] b=-1");
  await expect(dialog).toContainText("Your table counts a score of 0 as negative.");
  await button(page, "Use these settings").click();
  await expect(dialog.getByRole("status")).toContainText("Your table agrees with the run");
  await page.keyboard.press("Escape");
  await expect(page.locator("#course-rule")).toContainText("s > 0");
  await button(page, "Undo").click();
  await expect(page.locator("#course-rule")).toContainText("s ≥ 0");
});

test("a slip in a step of backpropagation is named", async ({ page, open }) => {
  await open("?preset=xor-network");
  const dialog = await openChecker(page);
  await check(page, "h1\th2\tp\tδ\tδ1\tδ2\n-0.100\t-0.664\t0.615\t-0.615\t-0.201\t0.136");
  await expect(dialog.getByRole("status")).toContainText("leaves the run at δ₁");
  await expect(dialog).toContainText("A hidden δ uses v as it was before the step.");
  await button(page, "Show this step in the lab").click();
  await expect.poll(async () => (await state(page)).steps).toBe(1);
  expect((await state(page)).hidden[0].bias).toBeCloseTo(-0.191339, 6);
});
