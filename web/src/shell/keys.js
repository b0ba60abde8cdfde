// Keyboard shortcuts and their list. What each key does is Go's to say.

import { byId, make, setChildren, setText, setTexts } from "./dom.js";
import { page } from "./page.js";

export function setUpKeys() {
  document.addEventListener("keydown", (event) => handleKey(event, false));
  byId("help-button").addEventListener("click", () => showHelp());
}

/**
 * Whether the control that has the focus needs this key itself.
 * @param {KeyboardEvent} event
 */
function belongsToControl({ target, key }) {
  const control = /** @type {Element} */ (target);
  const is = (/** @type {string} */ selector) => Boolean(control.closest?.(selector));
  if (is("dialog, textarea, select, input:not([type=range], [type=checkbox], [type=radio])")) return true;
  if (key === " " || key === "Enter") return is("button, summary, a, [type=checkbox], [type=radio]");
  return key.startsWith("Arrow") && is("[type=range], [type=radio], .scroller");
}

/**
 * @param {KeyboardEvent} event
 * @param {boolean} inPlot
 */
export function handleKey(event, inPlot) {
  if (event.key === undefined || belongsToControl(event)) return;
  const altGraph = event.getModifierState("AltGraph"); // how many keyboards type [ and ]
  const control = (event.ctrlKey || event.metaKey) && !altGraph;
  const bare = event.key.length === 1 && !control;
  if ((event.altKey && !bare) || (bare && !inPlot && !byId("shortcuts", HTMLInputElement).checked)) return;
  if (event.key === "?") showHelp();
  else if (event.key === "Escape" && page.contents?.display.presenting) page.run("present");
  else if (!page.bridge?.key(JSON.stringify({ name: event.key, control, shift: event.shiftKey, inPlot }))) return;
  event.preventDefault();
  page.refresh();
}

function showHelp() {
  /** @type {KeyHelp[]} */
  const help = JSON.parse(page.bridge?.keyHelp() ?? "[]");
  for (const inPlot of [false, true]) {
    setChildren(
      byId(inPlot ? "plot-keys" : "keys"),
      help.filter((line) => line.inPlot === inPlot),
      () => make("div", {}, make("dt"), make("dd")),
      ({ children: [keys, does] }, line) => {
        setTexts(keys, line.keys, "kbd");
        setText(does, line.does);
      },
    );
  }
  byId("help", HTMLDialogElement).showModal();
}
