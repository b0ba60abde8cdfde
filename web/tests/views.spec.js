import { button, expect, pixels, send, state, test } from "./fixtures.js";
import { expectState, openTab } from "./plot.js";

/** The pixels of the stage's right half, where a view is drawn. */
async function viewPixels(page) {
  const box = await page.locator("iframe").boundingBox();
  return pixels(page, { boundingBox: () => ({ ...box, x: box.x + box.width / 2, width: box.width / 2 }) });
}

/** Presses a view's thumbnail, once it has been drawn. */
async function openView(page, name) {
  const card = page.locator(`#view-cards [data-id="view/${name}"]`);
  await expect(card.locator("img")).toHaveAttribute("src", /^data:image\/svg/);
  await card.locator("img").click();
  await expect(card).toHaveAttribute("aria-pressed", "true");
  expect(await page.evaluate(() => window.perceptron.scenario().view.panel)).toBe(name);
}

test("each view opens by its thumbnail, and follows the step forwards and back", async ({ open, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open();
  await openTab(page, "views");
  for (const [panel, words] of Object.entries({
    epochs: "Epoch 1: misclassified 2, updates 5.",
    weights: "The weights began at",
    neuron: "The neuron at step 10",
    staircase: "Misclassified now: 2.",
    race: "Rival: centred data",
    bound: "At k = 5 the length is",
    code: "Running:",
  })) {
    await openView(page, panel);
    await button(page, "Reset").click();
    await expect(page.locator("#panel-text")).not.toBeEmpty();
    const start = await viewPixels(page);
    await button(page, "Epoch").click();
    await expect(page.locator("#panel-text")).toContainText(words);
    await expect.poll(async () => (await viewPixels(page)).differences(start), panel).toBeGreaterThan(300);
    await button(page, "Back").click();
    await expectState(page, { steps: 9 });
  }
});

test("the 3D view turns under the mouse and by its slider, and places no point", async ({ open }) => {
  const page = await open("?preset=xor");
  await send(page, { type: "lift", value: ["x1*x2"] });
  await openTab(page, "views");
  await openView(page, "space");
  await send(page, "finish");
  await expect(page.locator("#panel-text")).toContainText("Converged at epoch 12");
  const before = await viewPixels(page);
  const box = await page.locator("iframe").boundingBox();
  await page.mouse.move(box.x + 0.7 * box.width, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + 0.85 * box.width, box.y + box.height / 2, { steps: 4 });
  await page.mouse.up();
  await expect(page.locator("#orbit")).not.toHaveValue("0");
  await expect.poll(async () => (await viewPixels(page)).differences(before)).toBeGreaterThan(5000);
  await page.locator("#orbit").fill("0");
  await expect.poll(async () => (await viewPixels(page)).differences(before)).toBe(0);
  expect(await state(page)).toMatchObject({ examples: 4, status: "converged" });
});

test("under a rule with a slope the views show the loss, and the perceptron is the rival", async ({ open }) => {
  const page = await open("?preset=delta");
  const words = page.locator("#panel-text");
  await openTab(page, "views");
  await openView(page, "staircase");
  await expect(words).toContainText("Mean loss now: 0.5. Slope of the tangent: 0.5.");
  await expect(page.locator('#view-cards [data-id="view/bound"]')).toHaveCount(0);
  await openView(page, "race");
  await page.locator("#race").selectOption({ label: "rule: the rival is a perceptron" });
  await button(page, "Epoch").click();
  await expect(words).toContainText("Your run: the delta rule, η = 0.1. 4 updates · 1 epoch done.");
  await expect(words).toContainText("Rival: the perceptron");
});
