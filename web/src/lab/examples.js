// The gallery of examples.

import { nameOf } from "../documents/entry.js";
import { all, byId, make, onClick, setChildren, setText, show } from "../shell/dom.js";
import { page } from "../shell/page.js";
import { goToPad } from "./pad.js";
import { createCard, showCard } from "./thumbnails.js";

export function setUpExamples() {
  const dialog = byId("examples", HTMLDialogElement);
  onClick("examples-button", () => {
    dialog.showModal();
    page.redraw();
  });
  onClick("own-table", () => {
    dialog.close();
    byId("import-button").click();
  });
  onClick("own-pictures", () => {
    dialog.close();
    if (page.run({ type: "new-pictures", value: "7x7" })) goToPad();
  });
  const choose = (/** @type {string} */ id) => {
    const [kind, name] = id.split("/");
    dialog.close();
    page.run({ type: kind === "generator" ? "generate" : "preset", name });
    // Play takes the focus, so that Space plays and does not open the gallery again.
    byId("play").focus({ preventScroll: true });
  };
  const createEntry = () => make("div", {}, make("h3"), createCard(choose));
  page.onContents(({ examples, files }) => {
    setText(byId("example-name"), nameOf(files));
    if (dialog.open) setChildren(byId("gallery"), examples, createEntry, showEntry);
  });
}

/**
 * @param {HTMLElement} entry holds a heading, which only the first card of a group shows, and the card
 * @param {NonNullable<Contents["examples"]>[number]} example
 */
function showEntry(entry, example) {
  const [heading, card] = all("h3, button", HTMLElement, entry);
  setText(heading, example.heading ?? "");
  show(heading, example.heading);
  showCard(card, example);
}
