// A network's step at a projector.
import { expect, send, test } from "./fixtures.js";

test("a clicker walks a presented network's step, phase by phase", async ({ open }) => {
  const page = await open("?preset=xor-network");
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.locator("#settings-tab").click();
  await send(page, { type: "display", value: { presenting: true } });
  await expect(page.locator("#layers")).toBeInViewport({ ratio: 1 });
  const click = async (key, step, phase) => {
    await page.keyboard.press(key);
    await expect(page.locator("#network-heading")).toContainText(`Step ${step}:`);
    await expect(page.locator("#network")).toHaveAttribute("data-phase", phase);
  };
  for (const phase of ["forward", "error", "backward", "update"]) await click("PageDown", 1, phase);
  await expect(page.locator("#chain")).toBeInViewport({ ratio: 1 });
  await click("PageDown", 2, "forward");
  await click("PageUp", 1, "update");
  await click("PageUp", 1, "backward");

  // Choosing a view gives the side back to the step.
  await page.locator("#drawer-button").click();
  await page.locator("#view-cards button").first().click();
  await expect(page.locator("#phases")).toBeInViewport({ ratio: 1 });
});
