// A network's diagram: three columns of nodes, and the edges between them.

import { all, byId, make, setAttribute, setChildren, setText } from "../shell/dom.js";
import { page } from "../shell/page.js";

/** @typedef {NonNullable<Contents["network"]>} Network */
/** @typedef {NonNullable<NonNullable<Network["units"]>[number]["weights"]>[number]} Connection */
/** @typedef {Connection & {from: number, to: number}} Edge Its ends are heights, from 0 at the top to 1. */

/** A press chooses the nearest edge within so many pixels, so that a finger need not hit a thin line. */
const REACH = 24;

/** @type {Edge[][]} the edges of each of the two gaps between the columns */
const gaps = [[], []];

/** @type {(weight: {unit: number, input: number}) => unknown} */
export const choose = ({ unit, input }) => page.run({ type: "choose-weight", index: unit, input });

/** @type {(edge: Edge, across: number) => number} */
const heightAt = ({ from, to }, across) => from + (to - from) * across;

export function setUpLayers() {
  all("#layers .edges").forEach((gap, i) => {
    /** @returns {number} the index of the edge under the pointer, or −1 */
    const pointedAt = (/** @type {MouseEvent} */ { clientX, clientY, target }) => {
      if (!page.contents?.network?.phase) return -1;
      const label = [...gap.children[1].children].indexOf(/** @type {Element} */ (target));
      if (label >= 0) return label;
      const { left, top, width, height } = gap.getBoundingClientRect();
      const distances = gaps[i].map((edge) => {
        const above = top + height * heightAt(edge, (clientX - left) / width) - clientY;
        return edge.name ? Math.abs(above) / Math.hypot(1, ((edge.to - edge.from) * height) / width) : Infinity;
      });
      return distances.indexOf(Math.min(REACH, ...distances));
    };
    const highlight = (/** @type {number} */ index) => {
      const edge = gaps[i][index];
      setAttribute(gap, "title", edge ? `${edge.name} = ${edge.value}` : null);
      for (const [j, line] of [...gap.children[0].children].entries()) {
        setAttribute(line, "data-pointed", j === index || null);
      }
    };
    gap.addEventListener("pointermove", (event) => event.pointerType === "mouse" && highlight(pointedAt(event)));
    gap.addEventListener("pointerleave", () => highlight(-1));
    gap.addEventListener("click", (event) => {
      const edge = gaps[i][pointedAt(event)];
      if (edge) choose(edge);
    });
  });
}

/** @param {Network} network */
export function showLayers({ columns, units, description, outcome, misclassified }) {
  const layers = byId("layers");
  const counts = columns.map((nodes) => nodes?.length ?? 0);
  setAttribute(layers, "aria-label", description);
  setAttribute(layers, "style", `--rows:${Math.max(...counts)}`);
  setAttribute(layers, "data-misclassified", misclassified || null);
  const createNode = () => make("span", { className: "node" }, make("small"), make("span"));
  all(".layer", HTMLElement, layers).forEach((layer, i) => {
    setChildren(layer, columns[i], createNode, (node, { kind, name, value }) => {
      setAttribute(node, "data-kind", kind);
      setAttribute(node, "data-idle", !value || null);
      setText(node.children[0], name);
      setText(node.children[1], value);
    });
  });
  setText(byId("outcome"), outcome?.join("\n") ?? "");
  all(".edges", HTMLElement, layers).forEach((gap, i) => {
    const targets = (i === 0 ? units?.slice(0, -1) : units?.slice(-1)) ?? [];
    gaps[i] = targets.flatMap(({ weights }, k) =>
      (weights ?? []).map((weight, j) => ({ ...weight, from: (j + 0.5) / counts[i], to: (k + 0.5) / counts[i + 1] })),
    );
    // Labels stand at the end where fewer edges meet, and the edges are further apart.
    showEdges(gap, gaps[i], targets.length > 2 ? 0.78 : 0.27);
  });
}

/**
 * An edge has the colour of its weight's sign, is dashed if that is negative, and is the thicker the larger it is.
 * @param {Element} gap
 * @param {Edge[]} edges
 * @param {number} across how far along its edge a label stands, from 0 to 1
 */
function showEdges({ children: [lines, labels] }, edges, across) {
  const createLine = () => document.createElementNS("http://www.w3.org/2000/svg", "line");
  setChildren(lines, edges, createLine, (line, { from, to, pull, onPath }) => {
    setAttribute(line, "y1", `${100 * from}%`);
    setAttribute(line, "x2", "100%");
    setAttribute(line, "y2", `${100 * to}%`);
    setAttribute(line, "class", pull > 0 ? "positive" : pull < 0 ? "negative" : "");
    setAttribute(line, "style", `--thickness:${1 + 4 * Math.abs(pull)}px`);
    setAttribute(line, "data-on-path", onPath || null);
  });
  const createLabel = () => make("span");
  setChildren(labels, edges, createLabel, (label, edge) => {
    setText(label, edge.label);
    setAttribute(label, "style", `--across:${100 * across}%;top:${100 * heightAt(edge, across)}%`);
    setAttribute(label, "data-chosen", edge.chosen || null);
  });
}
