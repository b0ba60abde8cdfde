// Records the README's moving picture from the built site: `make demo`. Each frame is a state that
// commands reach, so a slow machine gives the same picture.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumFlags, findProgram } from "../tests/browsers.js";
import { ready, send } from "../tests/fixtures.js";
import { startHost } from "../tests/host.js";

const FRAMES = "../build/demo";
const PICTURE = "../docs/demo.gif";

/** @typedef {{commands: (string | object)[], seconds: number}} Frame */

/** @type {(seconds: number, ...commands: Frame["commands"]) => Frame} */
const hold = (seconds, ...commands) => ({ commands, seconds });
const phase = (/** @type {string} */ value) => ({ type: "phase", value });
const epoch = (/** @type {number} */ value) => ({ type: "go-to-epoch", value });

/** These lie closest together where the picture changes fastest. */
const EPOCHS = [2, 5, 8, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31, 33, 36, 39, 42, 46, 51, 58, 68, 85];

const STORY = [
  hold(1.8, "mistake"),
  hold(1.2, "mistake"),
  hold(1.2, "mistake"),
  hold(1.2, { type: "preset", name: "xor-network" }, "step", "step", "step"),
  hold(1.2, phase("backward")),
  hold(1.2, phase("update")),
  ...EPOCHS.map((number) => hold(0.15, epoch(number))),
  hold(2.5, epoch(120)),
];

/**
 * A screenshot of the page once it has stopped changing.
 * @param {import("@playwright/test").Page} page
 */
async function settled(page) {
  await page.waitForFunction(() => !window.perceptron.state().busy);
  for (let last = await page.screenshot(); ; ) {
    const shot = await page.screenshot();
    if (shot.equals(last)) return shot;
    last = shot;
  }
}

/** Writes the story's frames, and returns ImageMagick's arguments for them. */
async function record() {
  const browser = await chromium.launch({
    executablePath: findProgram("CHROMIUM", "chromium-headless-shell", "chromium", "chromium-browser"),
    // Text without coloured fringes needs fewer of a GIF's 256 colours.
    args: [...chromiumFlags, "--disable-gpu-compositing", "--disable-lcd-text"],
  });
  const host = await startHost();
  try {
    const page = await browser.newPage({
      viewport: { width: 1280, height: 824 },
      deviceScaleFactor: 1.75, // Halving this gives a sharper plot than drawing it small.
      locale: "en-GB",
      reducedMotion: "reduce",
    });
    await page.goto(host.url);
    await ready(page);
    const frames = [];
    for (const [i, { commands, seconds }] of STORY.entries()) {
      for (const command of commands) await send(page, command);
      const file = `${FRAMES}/${i}.png`;
      writeFileSync(file, await settled(page));
      frames.push("-delay", String(Math.round(100 * seconds)), "(", file, "-scale", "50%", ")");
    }
    return frames;
  } finally {
    host.stop();
    await browser.close();
  }
}

rmSync(FRAMES, { recursive: true, force: true });
mkdirSync(FRAMES);
// With one palette and no dithering, what stands still is stored once and does not flicker.
execFileSync("convert", [...(await record()), "+dither", "+remap", "-layers", "Optimize", "-loop", "0", PICTURE]);
