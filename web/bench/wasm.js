// Training and the verdict in wasm; cmd/bench/inpage does the measuring.
import assert from "node:assert/strict";
import { visit } from "./browser.js";
import { programSite } from "./program.js";

/** @type {import("./main.js").Part} */
export const wasm = () => inPage(measureBesideJavaScript);

/** @type {import("./main.js").Part} */
export const wasmWide = () => inPage(async () => JSON.parse((await window.perceptron.ready)("wide")));

/** @type {import("./main.js").Part} */
export const wasmSlope = () => inPage(measureNetworkBesideJavaScript);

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
  const reply = measure("plane", (points, epochs) => {
    const began = performance.now();
    const weights = plainLoop(points, epochs, 1);
    return JSON.stringify({ weights, took: Math.round(1e6 * (performance.now() - began)) });
  });
  return JSON.parse(reply);
}

async function measureNetworkBesideJavaScript() {
  /**
   * @param {Float64Array} points x1, x2 and the target of each
   * @param {Float64Array} hidden w1, w2 and b of each tanh unit
   * @param {Float64Array} output a weight for each of those, and the bias
   */
  function plainLoop(points, hidden, output, epochs, rate) {
    const units = output.length - 1;
    const h = new Float64Array(units);
    for (let epoch = 0; epoch < epochs; epoch++) {
      for (let i = 0; i < points.length; i += 3) {
        const x1 = points[i];
        const x2 = points[i + 1];
        let sum = 0;
        for (let k = 0; k < units; k++) {
          h[k] = Math.tanh(hidden[3 * k] * x1 + hidden[3 * k + 1] * x2 + hidden[3 * k + 2]);
          sum += output[k] * h[k];
        }
        const delta = points[i + 2] - 1 / (1 + Math.exp(-(sum + output[units])));
        for (let k = 0; k < units; k++) {
          const step = rate * (delta * output[k] * (1 - h[k] * h[k]));
          hidden[3 * k] += step * x1;
          hidden[3 * k + 1] += step * x2;
          hidden[3 * k + 2] += step;
          output[k] += rate * delta * h[k];
        }
        output[units] += rate * delta;
      }
    }
  }
  const measure = await window.perceptron.ready;
  const reply = measure("slope", (job) => {
    const { points, units, epochs, rate } = JSON.parse(job);
    const flat = new Float64Array(points.flatMap(({ x, label }) => [...x, Math.max(0, label)]));
    const output = new Float64Array(units.pop());
    const hidden = new Float64Array(units.flat());
    const began = performance.now();
    plainLoop(flat, hidden, output, epochs, rate);
    const took = Math.round(1e6 * (performance.now() - began));
    return JSON.stringify({ weights: [...hidden, ...output], took });
  });
  return JSON.parse(reply);
}
