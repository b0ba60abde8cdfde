import AxeBuilder from "@axe-core/playwright";
import { expect, send, test } from "./fixtures.js";

test("a window is sized, moved and defeated, and too many detectors are refused beside its slider", async ({
  open,
  page,
}) => {
  await open("?preset=connected");
  const [side, width] = [page.getByRole("slider", { name: "Window" }), page.getByLabel("Figure width")];
  const saved = () => page.evaluate(() => window.perceptron.scenario());
  await expect(side).toHaveAttribute("aria-valuetext", "none");
  for (let i = 0; i < 3; i++) await side.press("ArrowRight");
  await expect(page.locator("#window-detectors")).toHaveText("Detectors: 27 (limit 4,096)");
  await page.getByRole("tab", { name: "Proof" }).click();
  const proof = page.locator("#proof-panel");
  await expect(proof).toContainText("Not linearly separable through a window of 3 × 3");
  await expect(proof).toContainText("Wherever the window is put");
  expect((await new AxeBuilder({ page }).include("#window-controls").analyze()).violations).toEqual([]);

  const stage = await page.locator("#stage").boundingBox();
  await page.mouse.move(stage.x + 30, stage.y + 50);
  await page.mouse.down();
  await page.mouse.move(stage.x + 400, stage.y + 200, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => (await saved()).view.place).toEqual([6, 2]);
  await side.focus();
  await page.keyboard.press("Shift+Tab");
  await expect(page.locator("html")).toHaveAttribute("data-in-plot");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("#announcer")).toContainText("Window at column 6, row 3");

  await side.press("End");
  await expect(proof).toContainText("it only looks each picture up");
  await width.press("ArrowRight");
  await expect(proof).toContainText("Not linearly separable through a window of 9 × 5");

  await send(page, { type: "preset", name: "digits" });
  await send(page, { type: "digits", value: "8,rest" });
  await expect(width).toBeHidden();
  await side.press("End");
  await expect(side).toHaveAttribute("aria-valuetext", /^8\s×\s8$/);
  await side.press("ArrowLeft");
  await expect(page.locator("#complaint")).toContainText("A window of 7 needs more than");
  await side.press("ArrowLeft");
  await expect(side).toHaveAccessibleDescription(/A window of 6 needs more than/);
  await expect(side).toHaveValue("8");
});
