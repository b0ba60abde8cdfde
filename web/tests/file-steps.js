// What the specs of import, sharing, export, autosave and embedding all do.
import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { button, expect, send } from "./fixtures.js";

export const scenario = (page) => page.evaluate(() => window.perceptron.scenario({ history: true }));

export const link = (page) => page.evaluate(() => window.perceptron.link());

export const addPoint = (page, x) => send(page, { type: "add", x: [x, 1], label: 1 });

/** Clicks a button, and returns the file that it gives. */
export async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: download.suggestedFilename(), data: await readFile(await download.path()) };
}

/** Axe finds nothing, and neither the page nor an open dialog scrolls sideways. */
export async function expectUsable(page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).exclude("iframe").analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  const spills = (elements) => elements.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.id || e.tagName);
  expect(await page.locator("html, dialog[open]").evaluateAll(spills)).toEqual([]);
}
