// Measures one part in Chromium and prints its rows as JSON. cmd/bench calls it, with the options as JSON.
import { chromium } from "./browser.js";
import { frames, framesSlope } from "./frames.js";
import { idle } from "./idle.js";
import { loading } from "./loading.js";
import { soak } from "./soak.js";
import { tasks } from "./tasks.js";
import { wasm, wasmSlope, wasmWide } from "./wasm.js";

/**
 * @typedef {object} Options
 * @property {string} part
 * @property {number} rounds
 * @property {number} soakSeconds
 * @property {string} only a pattern for the names of the cases of the part tasks
 * @property {string} traces a folder for their traces, or ""
 *
 * @typedef {(options: Options) => Promise<import("./rows.js").Row[]>} Part
 */

/** @type {Options} */
const options = JSON.parse(process.argv[2]);
try {
  const parts = {
    frames,
    "frames-slope": framesSlope,
    idle,
    loading,
    soak,
    tasks,
    wasm,
    "wasm-slope": wasmSlope,
    "wasm-wide": wasmWide,
  };
  const rows = await parts[options.part](options);
  console.log(JSON.stringify(rows));
} finally {
  await chromium.close();
}
