// The Neuron tab: the diagram with its weights as fields, and the step's arithmetic under it.

import { all, byId, make, onClick, setAttribute, setChildren, setText, setTexts, show } from "../shell/dom.js";
import { numberField, setField, setFields } from "../shell/fields.js";
import { page } from "../shell/page.js";
import { t } from "../shell/texts.js";
import { showAdvice } from "./advice.js";
import { showColumnSum } from "./column-sum.js";
import { showConfusion } from "./confusion.js";
import { showEquations } from "./equations.js";
import { setUpNetwork, showNetwork } from "./network.js";
import { currentTab, openTab } from "./tabs.js";

/** @typedef {Contents["neuron"]} Neuron */
/** @typedef {NonNullable<Neuron["wires"]>[number]} Wire */

/** The user has moved the advice with this text out of the way. */
let unpinned = "";

export function setUpNeuron() {
  setUpNetwork();
  onClick("unpin-advice", () => {
    unpinned = page.contents?.advice.text ?? "";
    byId("neuron-tab").focus({ preventScroll: true });
    page.redraw();
  });
  onClick("why", () => {
    openTab(currentTab() === "proof" ? "neuron" : "proof");
    if (!byId("why").offsetParent) byId("proof-tab").focus();
  });
  // During a step the fields hold the weights from before it. For typing, Go shows one unit's current ones.
  const isWeight = (/** @type {unknown} */ field) =>
    field instanceof HTMLInputElement && field.matches("#wires *, #network-weights *");
  for (const type of ["focusin", "focusout"]) {
    byId("neuron-panel").addEventListener(type, ({ target }) => {
      if (!isWeight(target)) return;
      const typing = type === "focusin";
      if (typing) /** @type {HTMLInputElement} */ (target).select();
      page.send({ type: "display", value: { typing } });
    });
  }
  page.onContents((contents) => {
    // A field that is removed while it has the focus sends no focusout.
    const typing = isWeight(document.activeElement);
    if (contents.display.typing && !typing) page.send({ type: "display", value: { typing } });
    showAbout(contents);
    showNetwork(contents.network);
    if (!contents.network) {
      showDiagram(contents.neuron, contents.playing ? null : contents.timeline.at % 2);
      showGate(contents.neuron);
      showHiddenUnits(contents.neuron);
      showWorking(contents.neuron);
    }
    showBrief(contents);
    showConfusion(contents.confusion);
    showAdvice(byId("advice"), contents.advice);
    pinAdvice(contents);
  });
}

/** @param {Contents} contents */
function pinAdvice({ advice, timeline }) {
  if (timeline.at === 0) unpinned = "";
  setAttribute(byId("advice"), "data-pinned", (!advice.aside && advice.text !== unpinned) || null);
  setAttribute(byId("advice"), "data-covers", timeline.at > 0 || null);
}

/** @param {Contents} contents */
function showAbout({ title, about, preset, status, accuracy, verdict, rule, untouched, timeline, headline }) {
  const embedded = document.documentElement.hasAttribute("data-embedded");
  setText(byId("title"), title);
  show(byId("title"), title);
  // The header names an example already, but an embedded lab has no header.
  byId("title").classList.toggle("unseen", Boolean(preset) && !embedded);
  setText(byId("note"), about);
  // While the run goes on, the headline has all of the status. But an embedded lab may have no headline.
  const tellsStatus = embedded || timeline.at === 0 || headline.ended;
  setTexts(byId("accuracy"), [...(tellsStatus ? [status] : []), ...(accuracy ?? [])], "p");
  setAttribute(byId("neuron-panel"), "data-started", timeline.at > 0 ? "" : null);
  const quiet = untouched && !embedded;
  setAttribute(byId("neuron-panel"), "data-no-terms", quiet ? "" : null);
  setText(byId("rule"), rule);
  setText(byId("verdict-line"), quiet ? "" : verdict.headline);
  setText(byId("why"), t(verdict.kind === "hidden" ? "page.guess" : "page.why"));
  show(byId("why"), verdict.kind && !quiet);
}

/**
 * @param {Neuron} neuron
 * @param {number | null} beat differs from step to step, which starts the animation again; null during play
 */
function showDiagram({ stage, heading, wires, more, sum, output, misclassified, negativeTie, gate }, beat) {
  const diagram = byId("diagram");
  const rows = wires ?? [];
  setAttribute(byId("neuron-panel"), "data-stage", stage);
  setAttribute(diagram, "data-beat", stage === "step" ? beat : null);
  setAttribute(diagram, "data-negative-tie", (negativeTie && !gate) || null);
  setText(byId("predict-heading"), heading);
  const longest = (/** @type {"input" | "weight" | "product"} */ key) =>
    Math.max(0, ...rows.map((w) => (w.folded && key === "weight" ? 4 : w[key].length)));
  const lengths = `--input-length:${longest("input")};--weight-length:${longest("weight")};--sum-length:${sum.length}`;
  setAttribute(diagram, "style", `${lengths};--rows:${rows.length}`);
  // During play the diagram keeps the roomiest shape that it has needed, so that it does not flicker between two.
  const reshape = (/** @type {string} */ shape, /** @type {boolean} */ needed) =>
    (needed || beat !== null) && setAttribute(diagram, shape, needed || null);
  reshape("data-long", longest("product") > 6 || longest("weight") + longest("input") > 8);
  reshape("data-stacked", longest("weight") + longest("input") + sum.length > 12);
  setChildren(byId("wires"), rows, createWire, showWire);
  setChildren(byId("fan"), rows, createCurve, (curve, wire, i) => {
    const y = (i + 0.5) / rows.length;
    setAttribute(curve, "d", `M0 ${y}H0.3C0.7 ${y} 0.6 0.5 1 0.5`);
    setAttribute(curve, "style", lookOf(wire));
  });
  setText(byId("more-wires"), more);
  setText(byId("weighted-sum"), sum);
  setText(byId("output"), output);
  setAttribute(byId("output"), "data-misclassified", misclassified || null);
}

/**
 * Draws the step function or, under a rule with a slope, its curve with a mark at the score.
 * @param {Neuron} neuron
 */
function showGate({ gate }) {
  const place = (/** @type {number[]} */ [x, y]) => [2 + 16 * x, 3 + 14 * y];
  const [x, y] = place(gate?.mark ?? [0, 0]);
  setAttribute(byId("gate-curve"), "d", gate ? `M${gate.curve?.map(place).join("L")}` : "M3 16h7V4h7");
  setAttribute(byId("gate-mark"), "cx", x);
  setAttribute(byId("gate-mark"), "cy", y);
  setAttribute(byId("gate-mark"), "r", gate?.mark ? 2.6 : 0);
  setText(byId("gate-output"), gate?.output ?? "");
  setText(byId("gate-name"), gate?.name ?? t("page.neuron.step"));
  setText(byId("output-name"), t(gate ? "page.neuron.class" : "page.neuron.output"));
}

const createCurve = () => document.createElementNS("http://www.w3.org/2000/svg", "path");

/** A wire has the colour of the class that it pulls towards, and is the thicker the harder it pulls. */
const lookOf = (/** @type {Wire} */ { pull }) =>
  `color:var(--${pull > 0 ? "positive" : pull < 0 ? "negative" : "edge"});--thickness:${2 + 5 * Math.abs(pull)}px`;

function createWire() {
  const field = numberField((value) => ({ type: "shown-weight", index: Number(row.dataset.index), value }));
  field.dataset.control = "weights";
  const times = make("span", {}, "×");
  setAttribute(times, "aria-hidden", true);
  const box = make("label", { className: "weight" }, times, field, make("span"));
  const parts = [make("span", { className: "node" }), make("i"), box, make("span", { className: "product" })];
  const row = make("div", { className: "wire" }, ...parts);
  return row;
}

/**
 * @param {HTMLElement} row
 * @param {Wire} wire
 */
function showWire(row, wire) {
  const [input, stub, box, product] = row.children;
  const [field] = all("input", HTMLInputElement, box);
  setAttribute(row, "data-index", wire.index);
  setAttribute(row, "data-bias", wire.bias || null);
  setAttribute(row, "data-folded", wire.folded || null);
  setText(input, wire.input);
  setAttribute(stub, "style", lookOf(wire));
  setAttribute(box, "data-name", wire.name);
  setAttribute(field, "aria-label", wire.name);
  setField(field, wire.weight);
  setText(box.children[2], wire.weight); // This stands in for the field where a lesson does not allow typing.
  setText(product, wire.product);
}

/** @param {Neuron} neuron */
function showHiddenUnits({ units }) {
  const createUnit = () => make("fieldset", {}, make("legend"), make("div", { className: "fields" }));
  setChildren(byId("units"), units, createUnit, (unit, { text, fields }, index) => {
    const [legend, row] = unit.children;
    setText(legend, text);
    setAttribute(row, "data-control", "weights");
    setFields(row, fields, (input, value) => ({ type: "unit", index, input, value }));
  });
}

/** @param {Neuron} neuron */
function showWorking(neuron) {
  setText(byId("comparison"), neuron.comparison);
  showEquations(byId("equations"), neuron.equations);
  setText(byId("formula"), neuron.formula);
  showEquations(byId("step-size"), neuron.stepSize && [neuron.stepSize]);
  show(byId("rounded"), neuron.stepSize);
  showColumnSum(byId("sum"), neuron.update);
  setText(byId("effect"), neuron.effect);
  setTexts(byId("working-notes"), neuron.notes, "p");
  show(byId("reveal-step"), neuron.stage === "posed");
}

/**
 * Shows the output unit's sum under the plot, for a phone and a presentation.
 * @param {Contents} contents
 */
function showBrief({ neuron, network }) {
  const probing = neuron.stage === "probe";
  setAttribute(byId("brief"), "data-probing", probing || null);
  setText(byId("brief-score"), probing ? `${neuron.calculation} → ${neuron.output}` : neuron.calculation);
  showColumnSum(byId("brief-sum"), neuron.update, byId("brief-folded"));
  // On a phone, a network's phases must not have their last one given away above them.
  byId("brief").toggleAttribute("data-summed", !network && Boolean(byId("brief-sum").querySelector("td")));
  byId("brief").toggleAttribute("data-long", byId("brief-sum").hasAttribute("data-long"));
  byId("brief").toggleAttribute("data-folded", byId("brief-folded").hasChildNodes());
}
