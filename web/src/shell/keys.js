// Passes key presses to Go, which knows the shortcuts, and lists them in the Help dialog.

import { wasClicked, watchClicks } from "./clicks.js";
import { dismissComplaint, watchComplaints } from "./complaint.js";
import { byId, createEntry, onClick, setChildren, setText, setTexts } from "./dom.js";
import { page } from "./page.js";
import { walkPhase } from "./walk.js";

const TEXT_FIELD = "input:not([type=range], [type=checkbox], [type=radio])";

/** @type {[selector: string, keys: RegExp][]} the keys that work each kind of control */
const OWN_KEYS = [
  ["dialog, textarea, select", /./],
  [TEXT_FIELD, /^(?!Page)/],
  ["button, summary, a, [type=checkbox], [type=radio]", /^( |Enter)$/],
  ["[type=range], [type=radio], .scroller", /^(Arrow|Page|Home|End)/],
  ["[role=grid]", /^( $|Enter|Arrow|Home|End|Delete|Backspace)/],
  ["[role=tab]", /^(Arrow|Home|End)/],
];

/** A presenter's clicker sends these. They never work a control that has only been clicked. */
const CLICKER_KEYS = /^( $|Arrow|Page)/;

export function setUpKeys() {
  watchClicks();
  watchComplaints();
  // This comes before the controls' own listeners, which leave alone a key whose default has been prevented.
  document.addEventListener("keydown", (event) => handleKey(event, false), { capture: true });
  onClick("help-button", showHelp);
}

/**
 * @param {KeyboardEvent} event
 * @param {boolean} inPlot
 */
export function handleKey(event, inPlot) {
  const { key, target } = event;
  if (key === undefined) return;
  const is = (/** @type {string} */ selector) => Boolean(/** @type {Element} */ (target).closest?.(selector));
  const worksControl = OWN_KEYS.some(([selector, keys]) => keys.test(key) && is(selector));
  const inUse = !wasClicked(target) || is(`${TEXT_FIELD}, textarea`);
  if (worksControl && inUse) return;
  const shortcutsOn = inPlot || byId("shortcuts", HTMLInputElement).checked;
  const altGraph = event.getModifierState("AltGraph"); // Many keyboards need it to type [ and ].
  const control = (event.ctrlKey || event.metaKey) && !altGraph;
  const character = key.length === 1 && !control;
  if (character ? !shortcutsOn : event.altKey) return;
  // A menu would also jump to the choice that begins with a letter.
  const withheld = worksControl && (CLICKER_KEYS.test(key) || character);
  if (withheld) event.preventDefault();
  if (!actOn({ name: key, control, shift: event.shiftKey, inPlot })) return;
  event.preventDefault();
  dismissComplaint();
  page.refresh();
}

/**
 * @param {{name: string, control: boolean, shift: boolean, inPlot: boolean}} key
 * @returns {boolean} whether it is a shortcut
 */
function actOn(key) {
  if (walkPhase(key.name) || page.bridge?.key(JSON.stringify(key))) return true;
  if (key.name === "?") showHelp();
  else if (key.name === "Escape" && page.contents?.display.presenting) page.run("present");
  else return false;
  return true;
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
