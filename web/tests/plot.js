// Helpers for specs that work the plot as a person would.
import { button, CLASS_COLOURS, expect, state } from "./fixtures.js";

export const [BLUE, ORANGE] = CLASS_COLOURS.light;
export const INK = [27, 34, 48];
export const PURPLE = [138, 53, 201];

/** Where a place of the plane is on the stage. */
export const onStage = (page, x) => page.evaluate((place) => window.perceptron.locate(place), x);

/** Where a place of the plane is in the window. */
export async function inWindow(page, x) {
  const [box, at] = [await page.locator("iframe").boundingBox(), await onStage(page, x)];
  return { x: box.x + at.x, y: box.y + at.y };
}

export async function clickAt(page, x, options) {
  const at = await inWindow(page, x);
  await page.mouse.click(at.x, at.y, options);
}

export async function drag(page, from, to) {
  const [start, end] = [await inWindow(page, from), await inWindow(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
}

export const expectState = (page, wanted) => expect.poll(() => state(page)).toMatchObject(wanted);

/** @param {"neuron" | "proof" | "views" | "data" | "settings"} name */
export const openTab = (page, name) => page.locator(`#${name}-tab`).click();

/** Opens the More menu and presses the button of this name in it. */
export async function fromMore(page, name) {
  await page.locator("#more-button").click();
  await button(page.locator("#more"), name).click();
}
