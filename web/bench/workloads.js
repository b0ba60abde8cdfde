// What the page is made to do while its tasks are timed. Each workload checks that it was done.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { blobs, FULL_SPEED } from "./browser.js";

/**
 * @typedef {import("./browser.js").Tab} Tab
 * @typedef {(phase: string, during: () => Promise<unknown>) => Promise<void>} Time times one row of the table
 */

export const PANELS = ["epochs", "weights", "neuron", "staircase", "race", "space", "bound", "code"];
const MANY = 100_000;

const preset = (name) => ({ type: "preset", name });
const set = (type, value) => ({ type, value });

/** @type {Record<string, (tab: Tab, time: Time) => Promise<void>>} each on a page of its own */
export const workloads = {
  XOR: (tab, time) => playEveryWay(tab, time, preset("xor")),
  belt: (tab, time) => playEveryWay(tab, time, preset("belt")),
  "100,000 noisy points": (tab, time) => playEveryWay(tab, time, blobs(MANY)),
  "side views of XOR": (tab, time) => playEveryView(tab, time, preset("xor")),
  "side views of 100,000": (tab, time) => playEveryView(tab, time, blobs(MANY)),

  async "generating 100,000"(tab, time) {
    await time("and proving that a line exists", () => sendAndSettle(tab, blobs(MANY, 0)));
    await expectVerdict(tab, /^Linearly separable/);
    await time("and drawing the proof", () => sendAndSettle(tab, set("view", { proof: true })));
    await time("and proving that none does", () => sendAndSettle(tab, blobs(MANY)));
    await expectVerdict(tab, /^Not linearly separable/);
  },

  "dragging a point of 1,000": (tab, time) => drag(tab, time, 1000),
  "dragging a point of 100,000": (tab, time) => drag(tab, time, MANY),
  "importing 100,000 short decimals": (tab, time) => importTable(tab, time, 2),
  "importing 100,000 long decimals": (tab, time) => importTable(tab, time, 15),
};

async function sendAndSettle(tab, ...commands) {
  await tab.send(...commands);
  await tab.settle();
}

async function expectVerdict(tab, sentence) {
  assert.match(await tab.page.$eval("#verdict-line", (element) => element.textContent), sentence);
  const { examples, busy } = await tab.state();
  assert.deepEqual({ examples, busy }, { examples: MANY, busy: false });
}

/** Plays from the start for two seconds, or until the run converges. */
async function play(tab, time, phase) {
  await sendAndSettle(tab, "reset", FULL_SPEED);
  const before = await tab.redraws();
  await time(phase, async () => {
    await tab.send("play");
    await sleep(2000);
    await tab.send("pause");
  });
  const { steps, updates } = await tab.state();
  assert(updates > 0 && (await tab.redraws()) > before, `${phase}: ${steps} steps were made`);
}

async function playEveryWay(tab, time, data) {
  await tab.send(data);
  for (const learner of ["perceptron", "pocket"]) {
    for (const arithmetic of ["float64", "exact"]) {
      await tab.send("reset", set("learner", learner), set("arithmetic", arithmetic));
      await play(tab, time, `playing, ${learner}, ${arithmetic}`);
    }
  }
}

async function playEveryView(tab, time, data) {
  await tab.send(data);
  for (const panel of PANELS) {
    // The view of space shows a third feature.
    await tab.send(set("lift", panel === "space" ? ["x1^2"] : []), set("view", { panel }));
    await play(tab, time, `playing, ${panel}`);
    assert(await tab.page.$eval("#panel-text", (element) => element.textContent), `the view ${panel} says nothing`);
  }
}

/** Drags, with the mouse, a point that lies clear of the others. */
async function drag(tab, time, count) {
  const from = [-6.3, 6.3];
  await sendAndSettle(tab, blobs(count), { type: "move", index: 0, x: from });
  const frame = await (await tab.page.$("iframe")).boundingBox();
  const { x, y } = await tab.page.evaluate((place) => window.perceptron.locate(place), from);
  const { mouse } = tab.page;
  await time("with a live verdict", async () => {
    await mouse.move(frame.x + x, frame.y + y);
    await mouse.down();
    await mouse.move(frame.x + x + 200, frame.y + y + 100, { steps: 30 });
    await mouse.up();
    await tab.settle();
  });
  const [x1, x2] = await tab.page.evaluate(() => window.perceptron.state().points[0].x);
  assert(x1 > from[0] + 1 && x2 < from[1] - 1, `the point went to ${x1}, ${x2}`);
}

async function importTable(tab, time, decimals) {
  const rows = Array.from({ length: MANY }, (_, i) => {
    const [x1, x2] = [20 + 5 * Math.sin(i), 50 + 9 * Math.sin(i * Math.SQRT2)];
    return `${x1.toFixed(decimals)},${x2.toFixed(decimals)},${x1 + x2 / 3 + Math.sin(7 * i) > 37 ? "yes" : "no"}`;
  });
  await tab.page.click("#more-button");
  await tab.page.click("#import-button");
  const input = await tab.page.$("#import-file");
  await input.evaluate(
    (element, text) => {
      const chosen = new DataTransfer();
      chosen.items.add(new File([text], "parts.csv"));
      element.files = chosen.files;
    },
    `width,weight,accepted\n${rows.join("\n")}\n`,
  );
  await time("reading", async () => {
    await input.evaluate((element) => element.dispatchEvent(new Event("change", { bubbles: true })));
    await tab.page.waitForSelector("#import-actions:not([hidden]) #import-confirm:not([hidden], [aria-disabled])");
  });
  await time("opening and proving", async () => {
    await tab.page.click("#import-confirm");
    await tab.settle();
  });
  await expectVerdict(tab, /^Not linearly separable/);
  await time("centring", () => sendAndSettle(tab, set("scale", "centre")));
  await time("centred, to exact", () => sendAndSettle(tab, set("arithmetic", "exact")));
  await expectVerdict(tab, /^Not linearly separable/);
  await play(tab, time, "centred, playing, exact");

  await time("autosaving", async () => {
    const before = await tab.page.evaluate(() => window.probe.saves);
    await tab.send("step");
    await tab.page.waitForFunction((before) => window.probe.saves > before, { polling: 200 }, before);
  });
  const { steps } = await tab.state();
  await tab.open();
  const restored = await tab.state();
  assert.deepEqual([restored.examples, restored.steps], [MANY, steps], "the work was not autosaved");
}
