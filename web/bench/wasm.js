// Training and the verdict in wasm; cmd/bench/inpage does the measuring.
import assert from "node:assert/strict";
import { visit } from "./browser.js";
import { programSite } from "./program.js";

/** @type {import("./main.js").Part} */
export const wasm = () => inPage(measureBesideJavaScript);

/** @type {import("./main.js").Part} */
export const wasmWide = () => inPage(async () => JSON.parse((await window.perceptron.ready)()));

/** @param {() => Promise<unknown>} work runs in the page, and returns the program's reply */
async function inPage(work) {
  const measure = async (tab) => {
    await tab.open();
    return tab.page.evaluate(work);
  };
  const { rows, problem } = await visit(measure, programSite("inpage", { width: 1, height: 1 }));
  assert.ifError(problem);
  return rows;
}

async function measureBesideJavaScript() {
  /** @param {Float64Array} points x1, x2 and the label of each */
  function plainLoop(points, epochs, rate) {
    let w1 = 0;
    let w2 = 0;
    let b = 0;
    for (let epoch = 0; epoch < epochs; epoch++) {
      for (let i = 0; i < points.length; i += 3) {
        const x1 = points[i];
        const x2 = points[i + 1];
        const y = points[i + 2];
        if (y * (w1 * x1 + w2 * x2 + b) <= 0) {
          w1 += rate * y * x1;
          w2 += rate * y * x2;
          b += rate * y;
        }
      }
    }
    return [w1, w2, b];
  }
  const measure = await window.perceptron.ready;
  const reply = measure((points, epochs) => {
    const began = performance.now();
    const weights = plainLoop(points, epochs, 1);
    return JSON.stringify({ weights, took: Math.round(1e6 * (performance.now() - began)) });
  });
  return JSON.parse(reply);
}
