// Frames a second while playing at full speed, against the bare Ebiten page; and a network's against the perceptron's.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { blobs, FULL_SPEED, visit } from "./browser.js";
import { bareSite } from "./program.js";
import { atLeast, interleave, median, medianRatio } from "./rows.js";
import { presentedFrames } from "./trace.js";

// Each count of points must reach a share of the bare page's rate. A quarter counts as usable.
const TARGETS = [
  { count: 1000, share: 0.8 },
  { count: 10_000, share: 0.5 },
  { count: 100_000, share: 0.25 },
];

/** @type {import("./main.js").Part} */
export async function frames(options) {
  const bare = await bareSite();
  const clearing = async (tab) => {
    await tab.open();
    assert.deepEqual(await tab.canvasSize(), bare.size);
    return framesPerSecond(tab);
  };
  const playing = async (tab, count) => {
    await tab.open();
    await tab.send(blobs(count), FULL_SPEED, "play");
    const rate = await framesPerSecond(tab);
    const { examples, epochs, playing } = await tab.state();
    assert(examples === count && epochs > 10 && playing, `${epochs} epochs were played on ${examples} points`);
    assert.deepEqual(await tab.canvasSize(), bare.size);
    return rate;
  };
  const visitWith = (target) => () => visit((tab) => playing(tab, target.count));
  const visits = [() => visit(clearing, bare.files), ...TARGETS.map(visitWith)];
  const [base, ...rates] = await interleave(options.rounds, visits);
  return TARGETS.map(({ count, share }, i) => {
    const what = `${count.toLocaleString("en")} points at full speed against a bare page`;
    const detail = `${median(rates[i]).toFixed(1)} and ${median(base).toFixed(1)} frames/s`;
    return atLeast(what, share, medianRatio(rates[i], base), detail);
  });
}

const fourUnits = ["network", { type: "hidden", value: 0 }, { type: "hidden", value: 4 }];

// Each case has the commands that open the perceptron and the network, which then play at the same speed.
const NETWORKS = [
  {
    what: "xor-network at its own speed",
    perceptron: [{ type: "preset", name: "xor" }],
    network: [{ type: "preset", name: "xor-network" }],
    speed: { type: "speed", value: 6 },
  },
  {
    what: "a 2-4-1 network on 1,000 points at full speed",
    perceptron: [blobs(1000)],
    network: [blobs(1000), ...fourUnits],
    speed: FULL_SPEED,
  },
];

/** @type {import("./main.js").Part} */
export async function framesSlope(options) {
  const playing = (commands, speed) => () =>
    visit(async (tab) => {
      await tab.open();
      await tab.send(...commands, speed, "play");
      const rate = await framesPerSecond(tab);
      const { steps, playing } = await tab.state();
      assert(steps > 0 && playing, `${steps} steps were played`);
      return rate;
    });
  const rows = [];
  for (const { what, perceptron, network, speed } of NETWORKS) {
    const [base, rates] = await interleave(options.rounds, [playing(perceptron, speed), playing(network, speed)]);
    const detail = `${median(rates).toFixed(1)} and ${median(base).toFixed(1)} frames/s`;
    rows.push(atLeast(`${what} against the perceptron`, 0.8, medianRatio(rates, base), detail));
  }
  return rows;
}

/** A frame counts only if WebGL drew it and the compositor presented it. */
async function framesPerSecond(tab) {
  await sleep(2000); // The browser is still optimising the wasm.
  let drawn;
  const { presented, seconds } = await presentedFrames(tab.page, async () => {
    const before = await tab.redraws();
    await sleep(3000);
    drawn = (await tab.redraws()) - before;
  });
  assert(drawn > 0 && presented > 0, `${drawn} frames were drawn and ${presented} presented`);
  return Math.min(drawn, presented) / seconds;
}
