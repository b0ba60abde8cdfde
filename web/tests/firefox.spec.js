// Playwright drives only its own patched Firefox, so Puppeteer drives the system's, over WebDriver BiDi.
// Firefox has WebGL2 only with a display: `make test-firefox` gives it one.
import { test as base, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findProgram } from "./browsers.js";
import { CLASS_COLOURS, decodePixels, ready, send, state } from "./fixtures.js";
import { startHost } from "./host.js";
import { RAW_KEY_GUARD } from "./raw-keys.js";

const SINGLE_FILE = new URL("../../build/perceptron-lab.html", import.meta.url);

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  firefox: async ({}, use) => {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
      headless: false,
      defaultViewport: { width: 1366, height: 768 },
      extraPrefsFirefox: { "intl.accept_languages": "en-GB", "layout.css.prefers-color-scheme.content-override": 1 },
    });
    const host = await startHost();
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.evaluateOnNewDocument(RAW_KEY_GUARD);
    await use({ page, host });
    await browser.close();
    host.stop();
    expect(errors).toEqual([]);
  },
});

const screen = async (page) => decodePixels(page, await page.screenshot());

test("two clouds are clicked in, and the line comes to separate them", async ({ firefox: { page, host } }) => {
  await page.goto(`${host.url}?preset=blank`);
  await ready(page);
  const stage = await (await page.$("iframe")).boundingBox();
  const spot = (across, down) => [stage.x + across * stage.width, stage.y + down * stage.height];
  const positives = [spot(0.7, 0.2), spot(0.76, 0.32), spot(0.64, 0.13)];
  const negatives = [spot(0.3, 0.72), spot(0.37, 0.8), spot(0.25, 0.62)];
  for (const at of positives) await page.mouse.click(...at);
  await page.click("[data-tool=negative]");
  for (const at of negatives) await page.mouse.click(...at);
  await expect.poll(async () => (await state(page)).points.map(({ label }) => label)).toEqual([1, 1, 1, -1, -1, -1]);

  await page.click("#play");
  await expect.poll(() => state(page), { timeout: 90_000 }).toMatchObject({ status: "converged", correct: 6 });

  await expect(async () => {
    const picture = await screen(page);
    const [blue, orange] = CLASS_COLOURS.light;
    // Points snap to round values, so each is looked for near its click.
    const around = ([x, y]) => Array.from({ length: 625 }, (_, i) => picture.at(x - 12 + (i % 25), y - 12 + i / 25));
    for (const at of positives) expect(around(at)).toContainEqual(blue);
    for (const at of negatives) expect(around(at)).toContainEqual(orange);
    const blueness = (at) => Math.sign(around(at).reduce((sum, [red, , blue]) => sum + Math.sign(blue - red), 0));
    expect([spot(0.88, 0.2), spot(0.15, 0.8)].map(blueness), "the half-planes' tints").toEqual([1, -1]);
  }).toPass({ timeout: 30_000 });
});

test("the belt gives the same bits, offline and from the single file", async ({ firefox: { page, host } }) => {
  await page.goto(host.url);
  await page.evaluate(async () => (await navigator.serviceWorker.ready).scope);
  host.stop();
  for (const site of [host.url, SINGLE_FILE]) {
    await page.goto(`${site}?preset=belt`);
    await ready(page);
    await send(page, { type: "speed", value: 11 });
    await page.click("#play");
    await expect
      .poll(() => state(page))
      .toMatchObject({ status: "converged", epochs: 11976, weights: [-225.50000000002262, 20], bias: 3772 });
  }
});

test("practice works from the single file, whose origin is null", async ({ firefox: { page } }) => {
  const address = `${SINGLE_FILE}?exercise=3&rule=zero-one`;
  await page.goto(address);
  await ready(page);
  const textOf = (selector) => () => page.$eval(selector, (element) => element.textContent);
  await expect.poll(textOf("#practice-place")).toBe("1 of 6");
  const answers = ["3", "1", "-0.5", "-0.5", "-1.5"];
  for (const [i, field] of (await page.$$("#practice-fields input")).entries()) await field.type(answers[i]);
  await page.keyboard.press("Enter");
  await expect.poll(textOf("#practice-place")).toBe("2 of 6");
  const printed = await page.evaluate(() => {
    dispatchEvent(new Event("beforeprint"));
    return document.getElementById("paper").shadowRoot.textContent;
  });
  expect(printed).toContain(address);
});
