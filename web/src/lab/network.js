// The Neuron tab while hidden units learn: the starts to try, a step in four phases, and every weight as a field.

import {
  all,
  byId,
  enable,
  make,
  onClick,
  setAttribute,
  setChildren,
  setChoices,
  setRows,
  setText,
  show,
} from "../shell/dom.js";
import { bindField, numberField, setField } from "../shell/fields.js";
import { page } from "../shell/page.js";
import { showEquations } from "./equations.js";
import { choose, setUpLayers, showLayers } from "./layers.js";

/** @typedef {import("./layers.js").Network} Network */
/** @typedef {import("./layers.js").Connection} Connection */

/** @type {(network: Network | null | undefined) => Connection[]} the weights that have a field */
const weightsOf = (network) => network?.units?.flatMap(({ weights }) => weights?.filter((w) => w.name) ?? []) ?? [];

export function setUpNetwork() {
  setUpLayers();
  const addUnits = (/** @type {number} */ more) => {
    const network = page.contents?.network;
    if (network && (more > 0 ? !network.full : network.count > 1)) {
      page.run({ type: "hidden", value: network.count + more });
    }
  };
  onClick("fewer-units", () => addUnits(-1));
  onClick("more-units", () => addUnits(1));
  for (const button of all("#phases button", HTMLButtonElement)) {
    button.addEventListener("click", () => {
      if (!page.contents?.network?.phase) return;
      page.run({ type: "phase", value: button.value });
      // Under the drawing pad, or on a phone, what the button changes may be out of sight.
      if (byId("layers").getBoundingClientRect().bottom > innerHeight) byId("phases").scrollIntoView();
    });
  }
  const menu = byId("chosen-weight", HTMLSelectElement);
  menu.addEventListener("change", () => choose(weightsOf(page.contents?.network)[menu.selectedIndex]));
  bindField(byId("near-input", HTMLInputElement), (value) => ({ type: "choose-input", value }));
}

/** @param {Network | null} network */
export function showNetwork(network) {
  setAttribute(byId("neuron-panel"), "data-network", network && "");
  show(byId("network-starts"), network);
  show(byId("network"), network);
  if (!network) return;
  setText(byId("unit-count"), String(network.count));
  enable(byId("fewer-units"), network.count > 1);
  enable(byId("more-units"), !network.full);

  setAttribute(byId("network"), "data-phase", network.phase || null);
  setAttribute(byId("network"), "data-playing", page.contents?.playing || null);
  for (const button of all("#phases button", HTMLButtonElement)) {
    enable(button, Boolean(network.phase));
    setAttribute(button, "aria-pressed", button.value === network.phase);
  }
  setText(byId("network-heading"), network.heading);
  showLayers(network);
  setText(byId("network-lead"), network.lead);
  show(byId("reveal-network"), network.posed);
  showEquations(byId("network-equations"), network.equations);
  showChain(network);
  setText(byId("network-effect"), network.effect);
  showWeights(network);
}

/** @param {Network} network */
function showChain(network) {
  const { chain } = network;
  show(byId("chain"), chain);
  if (!chain) return;
  const weights = weightsOf(network);
  const choices = weights.map(({ name, route }) => ({ value: name, text: `${name} (${route})` }));
  setChoices(byId("chosen-weight", HTMLSelectElement), choices, weights.find((w) => w.chosen)?.name ?? "");
  setRows(byId("factors"), chain.factors);
  showEquations(byId("chain-equations"), chain.equations);
  setText(byId("chain-note"), chain.note);
}

/** @param {Network} network */
function showWeights({ weightsTitle, near, units }) {
  setText(byId("network-weights-title"), weightsTitle);
  show(byId("near"), near);
  setField(byId("near-input", HTMLInputElement), near);
  const createUnit = () => make("fieldset", {}, make("legend", { className: "quiet" }), make("div"));
  setChildren(byId("network-weights"), units, createUnit, ({ children: [legend, cells] }, { title, weights }) => {
    setText(legend, title);
    const typed = weights?.filter((weight) => weight.name);
    setChildren(cells, typed, createCell, showCell);
  });
}

function createCell() {
  const edge = () => ({ unit: Number(cell.dataset.unit), input: Number(cell.dataset.input) });
  const field = numberField((value) => {
    const { unit, input } = edge();
    return { type: "shown-unit", index: unit, input, value };
  });
  field.dataset.control = "weights";
  const cell = make("div", { className: "cell" }, make("small"), make("span"), make("b"), field, make("span"));
  cell.addEventListener("click", ({ target }) => {
    const network = page.contents?.network;
    // Where inputs are folded, a choice may bring others into the fields, which must not happen under the caret.
    if (network?.phase !== "update" || (network.near && target === field)) return;
    choose(edge());
  });
  return cell;
}

/**
 * @param {HTMLElement} cell
 * @param {Connection} weight
 */
function showCell(cell, weight) {
  const [name, before, change, field, standIn] = cell.children;
  setAttribute(cell, "data-unit", weight.unit);
  setAttribute(cell, "data-input", weight.input);
  setAttribute(cell, "data-chosen", weight.chosen || null);
  setText(name, weight.name);
  setText(before, weight.before);
  setText(change, weight.change);
  setAttribute(field, "aria-label", weight.name);
  setField(/** @type {HTMLInputElement} */ (field), weight.value);
  setText(standIn, weight.value); // This stands in for the field where a lesson does not allow typing.
}
