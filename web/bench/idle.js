// A paused or hidden page must leave the canvas and the DOM alone.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { blobs, FULL_SPEED, visit } from "./browser.js";
import { row } from "./rows.js";

const WATCH_MS = 3000;

/** @type {import("./main.js").Part} */
export const idle = () =>
  visit(async (tab) => {
    await tab.open();
    await tab.send(blobs(1000), { type: "view", value: { panel: "epochs" } }, FULL_SPEED, "play");
    const playing = await activity(tab);
    assert(playing.redraws > 0 && playing.writes > 0, "the counters do not see a playing page");

    const cover = await tab.page.browserContext().newPage();
    await cover.bringToFront();
    await sleep(1000);
    assert.equal(await tab.page.evaluate(() => document.visibilityState), "hidden");
    const hidden = await activity(tab);
    assert((await tab.state()).playing, "the hidden page is not playing");
    await cover.close();
    await tab.page.bringToFront();

    await tab.send("pause");
    await sleep(2000);
    assert.equal(await tab.page.evaluate(() => document.visibilityState), "visible");
    const paused = await activity(tab);
    return Object.entries({ paused, "hidden while playing": hidden }).map(([what, { redraws, writes }]) => {
      const result = `${redraws}, ${writes} (visible and playing: ${playing.redraws}, ${playing.writes})`;
      return row(`${what}: redraws, DOM writes`, "0, 0", redraws + writes === 0, result);
    });
  });

/** Counts redraws, and writes to the page and to the stage's document. */
async function activity(tab) {
  const before = await tab.redraws();
  const stopCounting = await tab.page.evaluateHandle(() => {
    let writes = 0;
    const observer = new MutationObserver((records) => {
      writes += records.length;
    });
    for (const root of [document, document.querySelector("iframe").contentDocument]) {
      observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    }
    return () => {
      observer.disconnect();
      return writes;
    };
  });
  await sleep(WATCH_MS);
  return { writes: await stopCounting.evaluate((stop) => stop()), redraws: (await tab.redraws()) - before };
}
