// What the specs share. They test build/site, so run `make site` first.
import { test as base, expect } from "@playwright/test";
import { startHost } from "./host.js";
import { RAW_KEY_GUARD } from "./raw-keys.js";

export { expect };

/** The colours of the positive and the negative points, by theme. */
export const CLASS_COLOURS = {
  light: [
    [0x16, 0x67, 0xc4],
    [0xc8, 0x5a, 0x00],
  ],
  dark: [
    [0x62, 0xae, 0xff],
    [0xff, 0xa2, 0x4d],
  ],
};

export const test = base.extend({
  /** The test's own host; see host.js. `page.goto("?preset=xor")` is relative to its site. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },

  baseURL: ({ host }, use) => use(host.url),

  /** Uncaught errors, raw text keys and requests that left the site. Any that is listed at the end fails the test. */
  problems: [
    async ({ context, host }, use) => {
      const problems = [];
      await context.addInitScript(RAW_KEY_GUARD);
      context.on("weberror", (event) => problems.push(event.error().stack ?? event.error().message));
      context.on("request", (request) => {
        const url = request.url();
        if (/^(http|ws)/.test(url) && !url.startsWith(host.url)) problems.push(`a request left the site: ${url}`);
      });
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],

  /** `await open("?preset=xor")` opens the page and waits until it takes commands. */
  open: ({ page }, use) =>
    use(async (address = "") => {
      await page.goto(address || "./");
      await ready(page);
      return page;
    }),
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Waits until the page takes commands. */
export async function ready(page) {
  await page.evaluate(async () => {
    await window.perceptron.ready;
  });
}

/** @returns {Promise<any>} `window.perceptron.state()` */
export const state = (page) => page.evaluate(() => window.perceptron.state());

/** Sends a command as the page's own controls do. */
export const send = (page, command) => page.evaluate((sent) => window.perceptron.send(sent), command);

/** The pixels of a screenshot of a locator, by default the stage. */
export async function pixels(page, locator = page.locator("iframe")) {
  return decodePixels(page, await page.screenshot({ clip: await locator.boundingBox() }));
}

/**
 * Reads a PNG with the browser's decoder. Colours are [red, green, blue].
 * @param {{evaluate: Function}} page Playwright's or Puppeteer's
 * @param {Uint8Array} png
 */
export async function decodePixels(page, png) {
  const { width, height, encoded } = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    return { width: image.width, height: image.height, encoded: new Uint8Array(data.buffer).toBase64() };
  }, Buffer.from(png).toString("base64"));
  const data = Buffer.from(encoded, "base64");
  const near = (offset, colour, tolerance) => colour.every((part, i) => Math.abs(data[offset + i] - part) <= tolerance);
  const countWhere = (holds) => {
    let count = 0;
    for (let offset = 0; offset < data.length; offset += 4) if (holds(offset)) count++;
    return count;
  };
  return {
    width,
    height,
    data,
    at(x, y) {
      const offset = 4 * (Math.round(y) * width + Math.round(x));
      return [...data.subarray(offset, offset + 3)];
    },
    /** How many pixels have this colour. */
    count: (colour, tolerance = 8) => countWhere((offset) => near(offset, colour, tolerance)),
    /** How many pixels differ from those of another picture of the same size. */
    differences: (other, tolerance = 8) =>
      countWhere((offset) => !near(offset, other.data.subarray(offset, offset + 3), tolerance)),
  };
}

/**
 * Leaves the stage blank, for a long test that reads no pixels. The program still works out every picture,
 * but painting them in software would take most of the test's time. Call it before the page is opened.
 */
export const skipPainting = (page) =>
  page.addInitScript(() => {
    for (const name of ["drawElements", "clear"]) WebGL2RenderingContext.prototype[name] = () => {};
  });
