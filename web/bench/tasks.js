// The longest task of the main thread, while the page is at its busiest.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { visit } from "./browser.js";
import { median, row } from "./rows.js";
import { longestTask } from "./trace.js";
import { workloads } from "./workloads.js";

const MOST_MS = 50;

/** @type {import("./main.js").Part} */
export async function tasks({ rounds, only, traces }) {
  const chosen = Object.entries(workloads).filter(([name]) => name.match(only));
  assert(chosen.length > 0, `no case matches ${only}; they are: ${Object.keys(workloads).join("; ")}`);
  await visit(checkDetector);
  if (traces) mkdirSync(traces, { recursive: true });
  const longest = new Map();
  for (let round = 0; round < rounds; round++) {
    for (const [name, workload] of chosen) {
      await visit(async (tab) => {
        await tab.open();
        await workload(tab, async (phase, during) => {
          const what = `${name}: ${phase}`;
          const file = traces && join(traces, `${what.replace(/\W+/g, "-")}.json`);
          longest.set(what, [...(longest.get(what) ?? []), await longestTask(tab.page, during, file)]);
        });
      });
    }
  }
  return [...longest].map(([what, visits]) => {
    const took = visits.map((task) => task.took);
    const [typical, worst] = [median(took), Math.max(...took)];
    const { ran } = visits[took.indexOf(typical)];
    const result = `${typical.toFixed(0)} ms (${ran.toFixed(0)} on the processor; worst visit ${worst.toFixed(0)})`;
    return row(what, `≤ ${MOST_MS} ms`, typical <= MOST_MS, result);
  });
}

/** Blocks the stage's frame on purpose, to check that the trace shows a long task there. */
async function checkDetector(tab) {
  const block = 4 * MOST_MS;
  await tab.open();
  await tab.settle();
  const blockFrame = async (milliseconds) => {
    await new Promise((resolve) => window.frames[0].requestAnimationFrame(resolve));
    const end = performance.now() + milliseconds + 1;
    while (performance.now() < end);
    await new Promise((resolve) => setTimeout(resolve));
  };
  const { took } = await longestTask(tab.page, () => tab.page.evaluate(blockFrame, block));
  assert(took >= block, `a task of ${block} ms was seen as ${took} ms`);
}
