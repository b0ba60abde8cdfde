// Typed numbers. Go parses them; a bad entry keeps the old value, and the reason appears beside it.

import { make, setAttribute, setChildren, setText, setValue } from "./dom.js";
import { page } from "./page.js";
import { whenReleased } from "./press.js";

/** Fields with text that is not sent yet, which the view must not overwrite. */
const beingTyped = new WeakSet();

/** @type {HTMLElement | undefined} */
let complaint;

/**
 * Says why an entry was refused, after the nearest [data-field]. Null withdraws the last complaint.
 * @param {Element} source
 * @param {string | null} problem
 */
export function complain(source, problem) {
  whenReleased(() => {
    complaint?.remove();
    if (!problem) return;
    complaint = make("p", { className: "problem", role: "alert" }, problem);
    (source.closest("[data-field]") ?? source).after(complaint);
  });
}

/**
 * @param {HTMLInputElement} input
 * @param {(typed: string) => Command} command
 */
export function bindField(input, command) {
  const settle = (/** @type {boolean} */ sending) => {
    if (!beingTyped.delete(input)) return;
    if (sending) complain(input, page.send(command(input.value)));
    page.redraw();
  };
  input.addEventListener("input", () => beingTyped.add(input));
  input.addEventListener("change", () => settle(true));
  input.addEventListener("blur", () => settle(true));
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" || event.key === "Escape") settle(event.key === "Enter");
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
  setChildren(
    parent,
    fields,
    (i) =>
      make(
        "label",
        {},
        make("span"),
        numberField((typed) => command(i, typed)),
      ),
    (label, { name, value }) => {
      const input = /** @type {HTMLInputElement} */ (label.children[1]);
      setText(label.children[0], name);
      setField(input, value);
      setAttribute(input, "data-long", value.length > 8 || null);
    },
  );
}
