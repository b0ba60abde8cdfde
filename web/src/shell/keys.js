// Passes key presses to Go, which knows the shortcuts, and lists them in the Help dialog.

import { byId, createEntry, onClick, setChildren, setText, setTexts } from "./dom.js";
import { page } from "./page.js";

export function setUpKeys() {
  document.addEventListener("keydown", (event) => handleKey(event, false));
  onClick("help-button", showHelp);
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
  const altGraph = event.getModifierState("AltGraph"); // Many keyboards need it to type [ and ].
  const control = (event.ctrlKey || event.metaKey) && !altGraph;
  const character = event.key.length === 1 && !control;
  if (event.altKey && !character) return;
  if (character && !inPlot && !byId("shortcuts", HTMLInputElement).checked) return;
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
    const lines = help.filter((line) => line.inPlot === inPlot);
    setChildren(byId(inPlot ? "plot-keys" : "keys"), lines, createEntry, ({ children: [keys, does] }, line) => {
      setTexts(keys, line.keys, "kbd");
      setText(does, line.does);
    });
  }
  byId("help", HTMLDialogElement).showModal();
}
