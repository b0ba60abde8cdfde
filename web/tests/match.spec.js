import { expectUsable } from "./file-steps.js";
import { button, expect, send, test } from "./fixtures.js";

const scenario = (page) => page.evaluate(() => window.perceptron.scenario());

async function openFinder(page) {
  await page.getByRole("tab", { name: "Settings" }).click();
  await button(page, "Find the convention").click();
  return page.getByRole("dialog", { name: "Find the convention" });
}

async function find(page, answer) {
  await page.getByLabel("Your book's answer").fill(answer);
  await page.keyboard.press("Enter");
}

test("a book's answer is explained, and one click applies it", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open("?preset=and");
  const dialog = await openFinder(page);
  await expect(page.getByLabel("Your book's answer: w₁, w₂, b")).toBeFocused();
  await find(page, "2, 1");
  await expect(dialog.getByRole("alert")).toContainText("needs 3 numbers, not 2");

  await find(page, "3, 2, 4");
  await expect(dialog).toContainText("may give the threshold θ = −b");
  await expect(dialog).toContainText("Runs tried");

  await find(page, "w = (2; 1), θ = 2,0");
  await expect(dialog).toContainText("Your book counts a score of 0 as negative.");
  await expectUsable(page);
  await button(page, "Use this rule").first().click();
  await expect(dialog).toBeHidden();
  await expect(button(page, "Find the convention")).toBeFocused();
  await expect(page.locator("#course-rule")).toContainText("> θ");
  expect(await scenario(page)).toMatchObject({ rule: "zero-one", tie: "negative", run: { weights: [2, 1], bias: -2 } });
  await button(page, "Undo").click();
  await expect(page.locator("#course-rule")).toContainText("s ≥ 0");
  expect((await scenario(page)).rule).toBe("plus-minus");
});

test("a large search shows progress and can be stopped", async ({ page, open }) => {
  await open("?preset=and");
  const points = Array.from({ length: 5000 }, (_, i) => ({
    x: [(i * 0.37) % 9, (i * 0.71) % 7],
    label: i % 2 ? 1 : -1,
  }));
  await send(page, { type: "load", value: { version: 1, points } });
  const dialog = await openFinder(page);
  await find(page, "1234.5, 2345.6, 0.125");
  await expect(dialog.getByRole("progressbar", { name: "Searching" })).toBeVisible();
  await button(page, "Stop").click();
  await expect(dialog).toContainText("The search was stopped before its end.");
  await expect(button(page, "Find")).toBeFocused();
});
