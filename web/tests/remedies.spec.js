// What the page says and offers under the rules with a slope.
import { button, expect, send, state, test } from "./fixtures.js";

test("XOR's verdict leads to a network, and a run that diverges can be cured", async ({ open }) => {
  const page = await open("?preset=xor");
  await button(page, "Let a hidden layer learn").click();
  await send(page, { type: "epochs", value: 200 });
  await expect(page.locator("#headline")).toContainText("All correct");
  await expect(page.locator("#detail")).toContainText("200 epochs done");
  const network = await state(page);
  expect(network.hidden.length).toBeGreaterThan(1);
  expect(network.loss).toBeLessThan(0.1);

  // The row for the loss goes, and the menu that made it go keeps the focus.
  await page.locator("#settings-tab").click();
  await expect(page.locator("[name=loss]")).toBeVisible();
  await expect(page.locator("#match-button")).toBeHidden();
  await page.locator("select[name=rule]").focus();
  await page.keyboard.press("ArrowUp");
  await expect(page.locator("[name=loss]")).toHaveCount(0);
  await expect(page.locator("select[name=rule]")).toBeFocused();

  await page.locator("#neuron-tab").click();
  await send(page, { type: "preset", name: "belt-delta" });
  await send(page, "finish");
  await expect(page.locator("#headline")).toContainText("Diverged");
  expect((await state(page)).status).toBe("diverged");
  await expect(page.locator("#advice")).toHaveCSS("position", "sticky");
  await button(page, "Move this advice below the arithmetic").click();
  await expect(page.locator("#advice")).toHaveCSS("position", "static");
  await page.getByRole("button", { name: /^Standardise/ }).click();
  await send(page, "finish");
  await expect(page.locator("#headline")).toContainText("All correct");
});

test("on a phone, a remedy brings the plot into sight", async ({ open }) => {
  const page = await open("?preset=xor-zeros");
  await page.setViewportSize({ width: 360, height: 740 });
  await button(page, "Try another start").scrollIntoViewIfNeeded();
  await expect(page.locator("#headline")).not.toBeInViewport();
  await button(page, "Try another start").click();
  await expect(page.locator("#stage")).toBeInViewport({ ratio: 0.9 });
});
