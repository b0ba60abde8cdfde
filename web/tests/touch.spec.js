import { button, expect, send, state, test } from "./fixtures.js";
import { inWindow, onStage } from "./plot.js";

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

/** Moves real fingers, each along a straight path from one point of the window to another. */
async function swipe(page, ...paths) {
  const browser = await page.context().newCDPSession(page);
  const touch = (type, share) => {
    const along = ([from, to], id) => ({
      id,
      x: from.x + share * (to.x - from.x),
      y: from.y + share * (to.y - from.y),
    });
    return browser.send("Input.dispatchTouchEvent", { type, touchPoints: type === "touchEnd" ? [] : paths.map(along) });
  };
  await touch("touchStart", 0);
  for (let step = 1; step <= 8; step++) await touch("touchMove", step / 8);
  await touch("touchEnd", 1);
}

const scrolled = (page) => page.evaluate(() => window.scrollY);

test("a phone shows the plot, the main controls and a sentence at once", async ({ open }) => {
  const page = await open();
  await expect(page.locator("#detail")).toContainText("Tap to add points.");
  const [field, side] = [await page.locator("#rate-field").boundingBox(), await page.locator(".side").boundingBox()];
  expect(side.y - field.y - field.height).toBeGreaterThan(4);
  await button(page, "Step").tap();
  const parts = [
    page.locator("iframe"),
    page.getByRole("slider", { name: "Learning rate" }),
    page.locator("#headline"),
    page.locator("#brief"),
  ];
  for (const part of [...parts, ...["−1", "Step", "Play", "Reset"].map((name) => button(page, name))]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await expect(page.locator("#detail")).toContainText("point 1 of 10");
  await expect(page.locator("#brief-score")).toContainText(/× .* = /);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  // Turning the phone must not bring back the words that the page began with.
  await send(page, { type: "preset", name: "belt" });
  await send(page, { type: "rule", value: "zero-one" });
  const words = () => page.locator("#headline, #rule, #note, [id$=tive-name]").allTextContents();
  await expect(page.locator("#rule")).toContainText("zero-one");
  const upright = await words();
  await page.setViewportSize({ width: 740, height: 360 });
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  expect(await words()).toEqual(upright);
});

test("with the probe tool a finger reads the neuron, and neither adds a point nor scrolls", async ({ open }) => {
  const page = await open("?preset=worked");
  const before = await state(page);
  await page.getByRole("button", { name: "Probe" }).tap();
  const spot = await inWindow(page, [2, 1]);
  await page.touchscreen.tap(spot.x, spot.y);
  await expect(page.locator("#predict-heading")).toHaveText("Probe at (2, 1)");
  await expect(page.locator("#weighted-sum")).toHaveText("0.7");
  await swipe(page, [spot, await inWindow(page, [1, 2])]);
  await expect(page.locator("#weighted-sum")).toHaveText("−0.3");
  await expect(page.getByText(/−0\.3/).filter({ visible: true }).first()).toBeInViewport({ ratio: 1 });
  expect(await scrolled(page)).toBe(0);
  expect(await state(page)).toEqual(before);
});

test("a tap places, a finger drags a point, two zoom, and one on the plane scrolls", async ({ open }) => {
  const page = await open("?preset=blank");
  const at = (x) => inWindow(page, x);
  const spot = await at([2, 2]);
  await page.touchscreen.tap(spot.x, spot.y);
  await swipe(page, [spot, await at([2, 4])]);
  expect((await state(page)).points).toEqual([{ x: [2, 4], label: 1 }]);

  const unit = async () => (await onStage(page, [1, 0])).x - (await onStage(page, [0, 0])).x;
  const before = await unit();
  await swipe(page, [await at([-1, -1]), await at([-2, -2])], [await at([1, 1]), await at([2, 2])]);
  expect((await unit()) / before).toBeCloseTo(2, 1);
  expect(await scrolled(page)).toBe(0);

  await swipe(page, [await at([-1, -2]), await at([-1, 2])]);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
  expect((await state(page)).points).toHaveLength(1);
});
