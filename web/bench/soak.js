// XOR at full speed, with edits and changes of view all the while. Memory must level off.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { FULL_SPEED, visit } from "./browser.js";
import { atMost, median } from "./rows.js";
import { PANELS } from "./workloads.js";

const SAMPLES = 30;
const FLAT = 1.1;

/** @type {import("./main.js").Part} */
export const soak = ({ soakSeconds }) =>
  visit(async (tab) => {
    await tab.open();
    await tab.send({ type: "preset", name: "xor" }, FULL_SPEED, "play");
    const devtools = await tab.page.createCDPSession();
    const began = Date.now();
    const samples = [];
    let turns = 0;
    while (samples.length < SAMPLES) {
      const due = began + (1000 * soakSeconds * (samples.length + 1)) / SAMPLES;
      do {
        await tab.send(...commandsOf(turns++));
        await sleep(100);
      } while (Date.now() < due);
      const { steps, playing } = await tab.state();
      const redraws = await tab.redraws();
      const last = samples.at(-1) ?? { steps: 0, redraws: 0 };
      assert(playing && steps > last.steps && redraws > last.redraws, `the run stands still at step ${steps}`);
      await devtools.send("HeapProfiler.collectGarbage");
      const { JSHeapUsedSize: heap, Nodes: nodes } = await tab.page.metrics();
      const wasm = await tab.page.evaluate(() => window.probe.memory.buffer.byteLength);
      samples.push({ steps, redraws, heap, nodes, wasm });
    }
    const { steps, redraws } = samples.at(-1);
    console.error(`soak: ${steps} steps, ${redraws} redraws and ${turns} turns of editing in ${soakSeconds} s`);

    // The first fifth fills the history of edits and the caches.
    const fifth = SAMPLES / 5;
    const flat = (what, key, format) => {
      const figures = samples.map((sample) => sample[key]);
      const [early, late] = [median(figures.slice(fifth, 2 * fifth)), median(figures.slice(-fifth))];
      const name = `${what}, last fifth of ${soakSeconds} s against the second`;
      return atMost(name, FLAT, late / early, `${format(late)} and ${format(early)}`);
    };
    const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
    return [
      flat("wasm memory", "wasm", megabytes),
      flat("JavaScript heap", "heap", megabytes),
      flat("DOM nodes", "nodes", String),
    ];
  });

/** Each turn edits, and leaves XOR without a line. The race is left out, since it restarts the run. */
function commandsOf(turn) {
  const wobble = (turn % 17) / 100;
  const commands = [
    { type: "move", index: 3, x: [1 + wobble, 1] },
    turn % 2 ? { type: "erase", index: 4 } : { type: "add", x: [0.5, wobble], label: 1 },
    { type: "rate", value: [1, 0.5, 0.1][turn % 3] },
  ];
  if (turn % 5 === 0) {
    const panels = ["", ...PANELS.filter((panel) => panel !== "race")];
    const view = { panel: panels[(turn / 5) % panels.length], proof: turn % 4 === 0 };
    commands.push({ type: "view", value: view }, turn % 3 ? "zoom-out" : "fit");
  }
  if (turn % 35 === 0) commands.push({ type: "display", value: { dark: turn % 2 === 0 } });
  return commands;
}
