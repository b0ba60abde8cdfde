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

  await page.locator("#more-button").press("Enter");
  await button(page, "Presentation mode").press("Enter");
  await expect(button(page, "Play")).toBeFocused();
  await press(" ");
  await expect(button(page, "Pause")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-presenting");
});

/** Its events carry their times, as a real mouse's do, so it is a double click however slow the machine is. */
async function doubleClick(control) {
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  const browser = await control.page().context().newCDPSession(control.page());
  const click = { x: x + width / 2, y: y + height / 2, button: "left", timestamp: Date.now() / 1000 };
  for (const clickCount of [1, 2]) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await browser.send("Input.dispatchMouseEvent", { ...click, type, clickCount });
    }
  }
}

test("a double click on a dialog's button does not reach the plot", async ({ open }) => {
  const page = await open();
  await page.locator("#examples-button").click();
  const card = page.locator("#gallery").getByRole("button", { name: /^Blank/ });
  await doubleClick(card);
  await expect(page.locator("#examples")).toBeHidden();
  expect((await state(page)).points).toEqual([]);

  const buffer = Buffer.from("a,b,y\n1,2,yes\n3,1,no\n");
  await page.locator("#import-file").setInputFiles({ name: "two.csv", mimeType: "text/csv", buffer });
  await expect(button(page, "Load the points")).toBeEnabled();
  // A large table keeps the page busy for longer than a double click lasts.
  await button(page, "Load the points").evaluate((load) =>
    load.addEventListener("click", () => {
      for (const start = performance.now(); performance.now() - start < 600; );
    }),
  );
  await doubleClick(button(page, "Load the points"));
  await expect(page.locator("#import")).toBeHidden();
  expect((await state(page)).points).toHaveLength(2);
});
