// Says why an entry was refused, in a bubble beside the field or the button that it came from.
// The bubble floats, so it is in sight wherever the field is, and moves nothing under the pointer.

import { make, setAttribute, setText } from "./dom.js";
import { page } from "./page.js";
import { currentLanguage } from "./texts.js";

/** The bubble keeps so many pixels from its field and from the window's edges. */
const GAP = 6;

const bubble = make("p", { id: "complaint", className: "problem complaint" });
bubble.setAttribute("role", "alert");

/** @type {{source: Element, wording: () => string} | null} */
let current = null;

/**
 * Sends a command that was made from an entry, and complains if Go refuses it.
 * @param {Element} source the field, or the button if the entry is a file or a whole form
 * @param {Command | string} command
 * @returns {boolean} whether it was accepted
 */
export function sendFrom(source, command) {
  if (!page.send(command)) {
    if (current?.source === source) dismissComplaint();
    return true;
  }
  complain(source, lastRefusal());
  return false;
}

/** Returns the wording of what Go last refused. */
export function lastRefusal() {
  /** @type {Record<string, string>} */
  const wordings = JSON.parse(page.bridge?.refusal() ?? "{}");
  return () => wordings[currentLanguage()];
}

/**
 * Shows a complaint in place of the last one.
 * @param {Element} source
 * @param {() => string} wording is called again when the language changes
 */
export function complain(source, wording) {
  dismissComplaint();
  current = { source, wording };
  setText(bubble, wording());
  (source.closest("dialog") ?? document.body).append(bubble); // A dialog covers all that is outside it.
  describe(source, true);
  place(source);
}

export function dismissComplaint() {
  if (current) describe(current.source, false);
  current = null;
  bubble.remove();
}

/** @param {Element} part of the page */
export const hasComplaint = (part) => part.contains(current?.source ?? null);

/**
 * Ties the bubble to its source for a screen reader, or unties it. The source's other descriptions stay.
 * @param {Element} source
 * @param {boolean} tied
 */
function describe(source, tied) {
  const others = (source.getAttribute("aria-describedby") ?? "").split(" ").filter((id) => id && id !== bubble.id);
  setAttribute(source, "aria-describedby", (tied ? [bubble.id, ...others] : others).join(" ") || null);
  if (source.matches("input, select, textarea")) setAttribute(source, "aria-invalid", tied || null);
}

/**
 * Puts the bubble over its source if there is room, because the next field and a phone's keyboard are under it.
 * It stays where it is if the press that ended the entry has also hidden the field.
 * @param {Element} source
 */
function place(source) {
  const [box] = source.getClientRects();
  if (!box) return;
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const { clientWidth, clientHeight } = document.documentElement;
  const above = box.top - height - GAP;
  let [left, top] = [box.left, above >= GAP ? above : box.bottom + GAP];
  // The rule's formula stands over the settings, and a complaint about one may name those under it.
  const settings = source.closest("#settings-panel")?.getBoundingClientRect();
  if (settings && settings.left > width + 2 * GAP) [left, top] = [settings.left - width - GAP, box.top];
  else if (settings && source.matches("select")) top = box.bottom + GAP;
  bubble.style.left = `${Math.max(GAP, Math.min(left, clientWidth - width - GAP))}px`;
  bubble.style.top = `${Math.max(GAP, Math.min(top, clientHeight - height - GAP))}px`;
}

function follow() {
  if (!current) return;
  setText(bubble, current.wording());
  if (current.source.isConnected) place(current.source);
  else dismissComplaint();
}

/**
 * A complaint goes when its entry is typed again, or when the user turns to something other than a field or the
 * language. A press or a key is heard here before it ends an entry, so it never dismisses what it has caused.
 */
export function watchComplaints() {
  const dismissUnlessTyping = (/** @type {Event} */ { target }) => {
    const keeps = "[type=text], textarea, #more-button, #language";
    if (!(target instanceof Element && target.closest(keeps))) dismissComplaint();
  };
  const early = { capture: true };
  addEventListener("mousedown", dismissUnlessTyping, early);
  addEventListener(
    "keydown",
    (event) => {
      if (event.key === "Escape") dismissComplaint();
      else if (event.key !== "Tab" && event.key !== "Shift") dismissUnlessTyping(event);
    },
    early,
  );
  addEventListener("input", ({ target }) => target === current?.source && dismissComplaint(), early);
  addEventListener("close", ({ target }) => target === bubble.parentElement && dismissComplaint(), early);
  addEventListener("scroll", follow, early);
  addEventListener("resize", follow);
  // The field may move as the other listeners show the contents.
  page.onContents(() => current && queueMicrotask(follow));
}
