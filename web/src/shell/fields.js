// Fields for numbers. Go parses what is typed. If it refuses, the old value returns and the reason shows beside it.

import { make, setAttribute, setChildren, setText, setValue } from "./dom.js";
import { page } from "./page.js";
import { whenReleased } from "./press.js";

/** These fields hold text that is not sent yet, so new contents must not overwrite them. */
const beingTyped = new WeakSet();

/** @type {HTMLElement | undefined} */
let complaint;

/**
 * Shows why an entry was refused, after the nearest [data-field], in place of the last such message.
 * @param {Element} source
 * @param {string | null} problem null only removes the last message
 */
export function complain(source, problem) {
  whenReleased(() => {
    complaint?.remove();
    if (!problem) return;
    complaint = make("p", { className: "problem", role: "alert" }, problem);
    (source.closest("[data-field]") ?? source).after(complaint);
    // The message has been read once the user presses a button. The next task leaves out the press that caused it.
    const shown = complaint;
    const dismiss = (/** @type {Event} */ { target }) => {
      if (!(target instanceof Element && target.closest("button"))) return;
      shown.remove();
      document.removeEventListener("click", dismiss, { capture: true });
    };
    setTimeout(() => document.addEventListener("click", dismiss, { capture: true }));
  });
}

/**
 * Sends what is typed when the user presses Enter or leaves the field. Escape discards it.
 * @param {HTMLInputElement} input
 * @param {(typed: string) => Command} command
 */
export function bindField(input, command) {
  const endEntry = (/** @type {boolean} */ accepted) => {
    if (!beingTyped.delete(input)) return;
    if (accepted) complain(input, page.send(command(input.value)));
    page.redraw();
  };
  input.addEventListener("input", () => beingTyped.add(input));
  input.addEventListener("change", () => endEntry(true));
  input.addEventListener("blur", () => endEntry(true));
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" || event.key === "Escape") endEntry(event.key === "Enter");
  });
  return input;
}

/**
 * @param {HTMLInputElement} input
 * @param {string} value
 */
export function setField(input, value) {
  if (!beingTyped.has(input)) setValue(input, value);
}

/**
 * Makes a field for a number that may be negative. A phone's decimal keypad has no minus, so it is plain text.
 * @param {(typed: string) => Command} command
 */
export const numberField = (command) =>
  bindField(make("input", { type: "text", className: "number", autocomplete: "off" }), command);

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
