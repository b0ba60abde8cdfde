// What Chromium itself records of its tasks and frames.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";

/**
 * @param {import("puppeteer-core").Page} page
 * @param {string[]} categories
 * @param {() => Promise<unknown>} during
 * @param {string} [file] keeps the trace, for the Performance panel of Chromium's tools
 */
async function record(page, categories, during, file) {
  await page.tracing.start({ categories: ["-*", "blink.user_timing", ...categories] });
  let trace;
  try {
    await page.evaluate(() => performance.mark("bench-start"));
    await during();
    await page.evaluate(() => performance.mark("bench-end"));
  } finally {
    trace = Buffer.from(await page.tracing.stop());
  }
  if (file) writeFileSync(file, trace);
  const { traceEvents } = JSON.parse(trace.toString());
  const [start, end] = ["bench-start", "bench-end"].map((name) => traceEvents.find((event) => event.name === name));
  assert(start && end, "the trace is not whole");
  const events = traceEvents.filter((event) => event.ts >= start.ts && event.ts <= end.ts);
  return { events, start, seconds: (end.ts - start.ts) / 1e6 };
}

/** The longest task of the page's main thread, in milliseconds by the clock, and how many of those it ran. */
export async function longestTask(page, during, file) {
  const profile = file ? ["devtools.timeline", "v8.execute", "disabled-by-default-v8.cpu_profiler"] : [];
  const { events, start } = await record(page, ["disabled-by-default-devtools.timeline", ...profile], during, file);
  const tasks = events.filter(
    ({ name, pid, tid, dur }) => name === "RunTask" && pid === start.pid && tid === start.tid && dur,
  );
  const longest = tasks.reduce((a, b) => (a.dur > b.dur ? a : b));
  return { took: longest.dur / 1e3, ran: longest.tdur / 1e3 };
}

/** How many frames the compositor put on the screen, and in how many seconds. */
export async function presentedFrames(page, during) {
  const { events, seconds } = await record(page, ["viz"], during);
  return { presented: events.filter(({ name }) => name === "Display::DrawAndSwap").length, seconds };
}
