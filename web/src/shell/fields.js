// Fields for numbers. Go parses what is typed. If it refuses, the old value returns and the reason shows beside it.

import { wasClicked } from "./clicks.js";
import { sendFrom } from "./complaint.js";
import { make, setAttribute, setChildren, setText, setValue } from "./dom.js";
import { page } from "./page.js";

/** These fields hold text that is not sent yet, so new contents must not overwrite them. */
const beingTyped = new WeakSet();

/**
 * Sends what is typed when the user presses Enter or leaves the field. Escape discards it.
 * @param {HTMLInputElement} input
 * @param {(typed: string) => Command} command
 * @param {() => void} [onAccepted]
 */
export function bindField(input, command, onAccepted) {
  /** @returns {boolean} false if the entry was refused */
  const endEntry = (/** @type {boolean} */ wanted) => {
    const entered = beingTyped.delete(input) && wanted;
    const refused = entered && !sendFrom(input, command(input.value));
    if (entered && !refused) onAccepted?.();
    page.redraw();
    return !refused;
  };
  input.addEventListener("input", () => beingTyped.add(input));
  input.addEventListener("blur", () => endEntry(true));
  input.addEventListener("change", () => endEntry(true));
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    input.select();
    // Someone who came by a click has finished here, and the next key is a shortcut.
    if (endEntry(event.key === "Enter") && wasClicked(input)) input.blur();
  });
  return input;
}

/**
 * Shows a value, unless the user is editing the field. Text that is all selected follows the run and stays
 * selected, so the first key replaces it. A caret or a smaller selection holds the text still.
 * @param {HTMLInputElement} input
 * @param {string} value
 */
export function setField(input, value) {
  if (beingTyped.has(input) || input.value === value) return;
  const focused = input === document.activeElement;
  if (focused && (input.selectionStart !== 0 || input.selectionEnd !== input.value.length)) return;
  setValue(input, value);
  if (focused) input.select();
}

/**
 * Makes a field for a number that may be negative. A phone's decimal keypad has no minus, so it is plain text.
 * @param {(typed: string) => Command} command
 * @param {() => void} [onAccepted]
 */
export const numberField = (command, onAccepted) =>
  bindField(make("input", { type: "text", className: "number", autocomplete: "off" }), command, onAccepted);

/**
 * Shows a row of named numbers.
 * @param {Element} parent
 * @param {Contents["weights"]} fields
 * @param {(index: number, typed: string) => Command} command
 */
export function setFields(parent, fields, command) {
  const createLabel = (/** @type {number} */ index) => {
    const input = numberField((typed) => command(index, typed));
    return make("label", {}, make("span"), input);
  };
  setChildren(parent, fields, createLabel, (label, { name, value }) => {
    const input = /** @type {HTMLInputElement} */ (label.children[1]);
    setText(label.children[0], name);
    setField(input, value);
    setAttribute(input, "data-long", value.length > 8 || null);
  });
}
