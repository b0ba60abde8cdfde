// A key, a click or an entry does what it was aimed at, and nothing else.
import { button, expect, send, state, test } from "./fixtures.js";
import { expectState, openTab } from "./plot.js";

test("a complaint stands by its field, follows the language, and goes with its cause", async ({ open }) => {
  const page = await open();
  const complaint = page.locator("#complaint");
  await send(page, { type: "generate", name: "blobs" });
  await openTab(page, "data");
  const field = page.locator("#points input").first();
  await field.fill("two");
  await field.press("Tab");
  await expect(complaint).toBeInViewport({ ratio: 1 });
  await expect(field).toHaveAccessibleDescription(/“two” is not a number/);
  await page.locator("#more-button").click();
  await page.locator("#language").selectOption("it");
  await expect(complaint).toContainText("non è un numero");
  await field.fill("300");
  await expect(complaint).toBeHidden();
  await field.press("Enter");
  await expectState(page, { points: expect.arrayContaining([{ x: [300, expect.any(Number)], label: 1 }]) });
  await expect(page.locator("#fit")).toBeHidden(); // The typed point is in view.

  await page.setViewportSize({ width: 360, height: 740 });
  await send(page, { type: "lesson", name: "neuron" });
  const weight = page.locator("#lesson-weights input").first();
  while (!(await weight.isVisible())) {
    if (await page.locator("#lesson-number").isVisible()) await send(page, { type: "lesson-check", value: 0.5 });
    await send(page, "lesson-next");
  }
  await weight.fill("-1.5.");
  await page.locator("#lesson-check").click();
  await expect(complaint).toContainText("-1.5.");
  await expect(complaint).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#lesson-reply")).toBeHidden();
});

test("keys go to the lab after a click, and to a control that the keyboard went to", async ({ open }) => {
  const page = await open("?preset=xor");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.locator("#rate").click();
  const { rate } = await state(page);
  await press("ArrowRight", "ArrowUp", "PageDown");
  await openTab(page, "settings");
  await press("ArrowRight");
  await expect(page.locator("#settings-panel")).toBeVisible();
  expect(await state(page)).toMatchObject({ steps: 2, rate });
  await page.locator("#rate").click();
  await press("Tab", "Shift+Tab", "ArrowRight");
  expect((await state(page)).rate).toBeGreaterThan(rate);

  await openTab(page, "neuron");
  await button(page, "Reset").click();
  await press(" ");
  await expect(button(page, "Pause")).toBeVisible();
  const bias = page.getByLabel("b", { exact: true });
  await bias.click();
  await press("ControlOrMeta+a");
  await send(page, { type: "weight", index: 2, value: 1234 });
  await press("5");
  await expect(bias).toHaveValue("5");
  await press("Enter", " ");
  await expect(button(page, "Play")).toBeVisible();
});

test("a double click on a dialog's button does not reach the plot", async ({ open }) => {
  const page = await open();
  await page.locator("#examples-button").click();
  const card = page.locator("#gallery").getByRole("button", { name: /^Blank/ });
  await card.dblclick();
  await expect(page.locator("#examples")).toBeHidden();
  expect((await state(page)).points).toEqual([]);
});
