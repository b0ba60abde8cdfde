// Backpropagation in the Neuron tab. Go's tests hold the numbers, so these hold the controls.
import { button, expect, send, test } from "./fixtures.js";

test("a network's step is walked through, and its weights are chosen and typed", async ({ open }) => {
  const page = await open("?preset=xor-network");
  await send(page, { type: "hidden", value: 3 });
  await button(page, "Remove a hidden unit").click();
  await button(page, "All zeros").click();
  const field = (name) => page.locator("#network").getByRole("textbox", { name, exact: true });
  await expect(page.locator("#network-weights input")).toHaveCount(9);

  await field("b₂").fill("one");
  await field("b₂").press("Enter");
  await expect(page.locator("#complaint")).toContainText("one");
  for (const name of ["b₂", "v₂"]) {
    await field(name).fill("0.5");
    await field(name).press("Enter");
  }
  await button(page, "Step").click();
  await expect(page.locator("#network-equations")).toContainText("tanh(0.5) = 0.462117");
  await page.locator("#phases").getByText("Backward").click();
  await expect(page.locator("#layers [data-kind=delta]")).toHaveCount(3);

  await page.locator("#layers .edges").last().getByText("0.5").click();
  await expect(page.locator("#chain-equations")).toContainText("v₂ + Δv₂ = 0.5 + ");
  await page.getByRole("combobox", { name: "Weight" }).press("ArrowUp");
  await expect(page.locator("#chain-equations")).toContainText("v₁ + Δv₁ = 0 + 0 = 0");

  await page.setViewportSize({ width: 360, height: 740 });
  await send(page, { type: "hidden", value: 8 });
  await send(page, "step");
  await expect(button(page, "Add a hidden unit")).toBeDisabled();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
