// The longest task of the main thread, while the page is at its busiest.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { median, row } from "./rows.js";
import { longestTask } from "./trace.js";
import { workloads } from "./workloads.js";

const MOST_MS = 50;

/** @type {(browser: import("./browser.js").Browser, options: import("./main.js").Options) => Promise<object[]>} */
export async function tasks(browser, { rounds, only, traces }) {
  const chosen = Object.entries(workloads).filter(([name]) => name.match(only));
  assert(chosen.length > 0, `no case matches ${only}; they are: ${Object.keys(workloads).join("; ")}`);
  await browser.visit(checkDetector);
  if (traces) mkdirSync(traces, { recursive: true });
  const longest = new Map();
  for (let round = 0; round < rounds; round++) {
    for (const [name, workload] of chosen) {
      await browser.visit(async (tab) => {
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

/** Blocks the stage's frame on purpose. */
async function checkDetector(tab) {
  const block = 4 * MOST_MS;
  await tab.open();
  await tab.settle();
  const { took } = await longestTask(tab.page, () =>
    tab.page.evaluate(
      (block) =>
        new Promise((resolve) =>
          document.querySelector("iframe").contentWindow.requestAnimationFrame(() => {
            for (const end = performance.now() + block + 1; performance.now() < end; );
            setTimeout(resolve);
          }),
        ),
      block,
    ),
  );
  assert(took >= block, `a task of ${block} ms was seen as ${took} ms`);
}
