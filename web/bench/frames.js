// Frames a second while playing at full speed, against the bare Ebiten page.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { blobs, FULL_SPEED } from "./browser.js";
import { bareSite } from "./program.js";
import { atLeast, interleave, median, medianRatio } from "./rows.js";
import { presentedFrames } from "./trace.js";

// A quarter of the bare page's rate is what counts here as usable.
const TARGETS = [
  [1000, 0.8],
  [10_000, 0.5],
  [100_000, 0.25],
];

/** @type {(browser: import("./browser.js").Browser, options: import("./main.js").Options) => Promise<object[]>} */
export async function frames(browser, options) {
  const bare = await bareSite(browser, options);
  const clearing = async (tab) => {
    await tab.open();
    assert.deepEqual(await tab.canvasSize(), bare.size);
    return framesPerSecond(tab);
  };
  const playing = (count) => async (tab) => {
    await tab.open();
    await tab.send(blobs(count), FULL_SPEED, "play");
    const rate = await framesPerSecond(tab);
    const { examples, epochs, playing } = await tab.state();
    assert(examples === count && epochs > 10 && playing, `${epochs} epochs were played on ${examples} points`);
    assert.deepEqual(await tab.canvasSize(), bare.size);
    return rate;
  };
  const [base, ...rates] = await interleave(options.rounds, [
    () => browser.visit(clearing, bare.files),
    ...TARGETS.map(
      ([count]) =>
        () =>
          browser.visit(playing(count)),
    ),
  ]);
  return TARGETS.map(([count, target], i) =>
    atLeast(
      `${count.toLocaleString("en")} points at full speed against a bare page`,
      target,
      medianRatio(rates[i], base),
      `${median(rates[i]).toFixed(1)} and ${median(base).toFixed(1)} frames/s`,
    ),
  );
}

/** A frame counts only if WebGL drew it and the compositor presented it. */
async function framesPerSecond(tab) {
  await sleep(2000); // while the browser optimises the wasm
  let drawn;
  const { presented, seconds } = await presentedFrames(tab.page, async () => {
    const before = await tab.redraws();
    await sleep(3000);
    drawn = (await tab.redraws()) - before;
  });
  assert(drawn > 0 && presented > 0, `${drawn} frames were drawn and ${presented} presented`);
  return Math.min(drawn, presented) / seconds;
}
