// Chromium and its tabs. Puppeteer drives them, because Playwright never lets a page be hidden.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { chromiumFlags, findProgram } from "../tests/browsers.js";
import { startHost } from "../tests/host.js";

export const FULL_SPEED = { type: "speed", value: 11 };

/** The command that generates two blobs, with a share of their labels flipped. */
export const blobs = (count, noise = 0.05) => ({ type: "generate", name: "blobs", value: { count, noise } });

const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

export const chromium = await puppeteer.launch({
  executablePath: findProgram("CHROMIUM", "chromium", "chromium-browser"),
  args: [...chromiumFlags, ...asRoot, "--disable-component-update", "--lang=en-GB", "--window-size=1366,900"],
  defaultViewport: { width: 1366, height: 768 },
  protocolTimeout: 900_000, // On a busy machine, one call into the wasm measures for minutes.
});

/**
 * Calls use with a blank tab that has no cache, no storage and a host of its own. An uncaught error fails the visit.
 * @template T
 * @param {(tab: Tab) => Promise<T>} use
 * @param {Map<string, Buffer>} [files] to serve instead of the site
 */
export async function visit(use, files) {
  const host = await startHost();
  host.files = files ?? host.files;
  const context = await chromium.createBrowserContext();
  try {
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.evaluateOnNewDocument(installProbe);
    await sleep(1500); // The browser is still building the new window's own controls.
    const result = await use(new Tab(page, host));
    assert.deepEqual(errors, []);
    return result;
  } finally {
    await context.close();
    host.stop();
  }
}

/** Runs before any script of the page or its frame, and wraps the browser's own functions to count their use. */
function installProbe() {
  window.top.probe ??= { redraws: 0, starts: 0, saves: 0 };
  const { probe } = window.top;
  let counted = false;
  for (const name of ["drawElements", "drawArrays", "clear"]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      // All the calls of one task make one redraw.
      if (!counted) {
        counted = true;
        probe.redraws++;
        queueMicrotask(() => {
          counted = false;
        });
      }
      return draw.apply(this, args);
    };
  }
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...args) {
    if (this.name === "scenarios") this.transaction.addEventListener("complete", () => probe.saves++);
    return put.apply(this, args);
  };
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    probe.memory = instance.exports.mem;
    probe.starts++;
    return instance;
  };
}

export class Tab {
  /**
   * @param {import("puppeteer-core").Page} page
   * @param {Awaited<ReturnType<typeof startHost>>} host
   */
  constructor(page, host) {
    this.page = page;
    this.host = host;
  }

  /** Opens the page and returns the milliseconds until it took input. */
  async open() {
    await this.page.goto(this.host.url, { waitUntil: "domcontentloaded" });
    return this.page.evaluate(() => window.perceptron.ready.then(() => performance.now()));
  }

  /** Sends commands, each in a task of its own as a click would. */
  async send(...commands) {
    for (const command of commands) await this.page.evaluate((sent) => window.perceptron.send(sent), command);
  }

  /** The state without its points. Reading it is a long task where there are many. */
  async state() {
    assert.equal(await this.page.evaluate(() => window.probe.starts), 1, "the program died and was started again");
    return this.page.evaluate(() => ({ ...window.perceptron.state(), points: undefined }));
  }

  /** How many tasks have drawn with WebGL. */
  redraws() {
    return this.page.evaluate(() => window.probe.redraws);
  }

  /** Waits until the stage has stopped drawing, as it does once nothing is left to work out. */
  settle() {
    return this.page.evaluate(async () => {
      for (let still = 0; still < 20; ) {
        const { redraws } = window.probe;
        await new Promise(requestAnimationFrame);
        still = window.probe.redraws === redraws ? still + 1 : 0;
      }
    });
  }

  /** The size of the stage's canvas, in pixels. */
  canvasSize() {
    return this.page.evaluate(() => {
      const { width, height } = document.querySelector("iframe").contentDocument.querySelector("canvas");
      return { width, height };
    });
  }
}
