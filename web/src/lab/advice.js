// A sentence with buttons that act on it, such as the remedies for a slow run.

import { byId, make, setChildren, setText, show } from "../shell/dom.js";
import { page } from "../shell/page.js";

/** @type {WeakMap<Element, Command>} */
const commands = new WeakMap();

/**
 * @param {HTMLElement} box holds a paragraph and then a row for the buttons
 * @param {Contents["advice"]} advice
 */
export function showAdvice(box, { text, actions }) {
  const [words, row] = box.children;
  show(box, text);
  setText(words, text);
  setChildren(row, actions, createButton, (button, { text, ...command }) => {
    setText(button, text);
    commands.set(button, { ...command, x: command.x ?? undefined });
  });
}

function createButton() {
  const button = make("button", { type: "button", className: "small" });
  button.addEventListener("click", () => {
    page.run(commands.get(button) ?? "");
    // Where the page scrolls, a remedy changes a plot that may be out of sight. The fence is answered in its own box.
    if (!button.closest("#fence") && byId("stage").getBoundingClientRect().top < 0) scrollTo({ top: 0 });
  });
  return button;
}
