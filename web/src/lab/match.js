// Find the convention: the dialog in which a student types their book's answer.

import { sendFrom } from "../shell/complaint.js";
import { byId, make, onClick, setChildren, setText, setTexts, show, showProgress } from "../shell/dom.js";
import { page } from "../shell/page.js";

/** @typedef {NonNullable<Contents["match"]["matches"]>[number]} Card */

/** So many matches are in sight, and the rest are folded away. */
const IN_SIGHT = 2;

export function setUpMatch() {
  const dialog = byId("match", HTMLDialogElement);
  const [answer, stop] = [byId("match-answer", HTMLInputElement), byId("match-stop")];

  onClick("match-button", () => {
    dialog.showModal();
    answer.select();
    if (page.contents?.playing) page.run("pause");
    page.redraw();
  });
  byId("match-form").addEventListener("submit", (event) => {
    event.preventDefault();
    sendFrom(answer, { type: "match", value: answer.value });
  });
  stop.addEventListener("click", () => page.run("match-stop"));
  dialog.addEventListener("close", () => page.run("match-dismiss"));

  page.onContents(({ match: { label, progress, headline, matches, near, effort } }) => {
    if (!dialog.open) return;
    if (progress === null && document.activeElement === stop) byId("match-find").focus();
    setText(byId("match-label"), label);
    showProgress(byId("match-progress"), progress);
    show(stop, progress !== null);
    setText(byId("match-headline"), headline);
    showCards("match-first", matches?.slice(0, IN_SIGHT));
    showCards("match-others", matches?.slice(IN_SIGHT));
    show(byId("match-more"), matches?.[IN_SIGHT]);
    showCards("match-near", near);
    show(byId("match-near-heading"), near);
    setTexts(byId("match-effort"), effort, "p");
  });
}

/**
 * @param {string} id of the list
 * @param {Card[] | null | undefined} cards
 */
function showCards(id, cards) {
  setChildren(byId(id), cards, createCard, (card, { index, reasons, outcome, button }) => {
    const [list, result, action] = card.children;
    card.dataset.index = String(index);
    setTexts(list, reasons, "li");
    setText(result, outcome);
    setText(action, button);
    list.id = `match-reasons-${index}`;
    action.setAttribute("aria-describedby", list.id);
  });
}

function createCard() {
  const button = make("button", { type: "button" });
  const card = make("div", {}, make("ul"), make("p", { className: "quiet" }), button);
  button.addEventListener("click", () => {
    const command = { type: "match-apply", index: Number(card.dataset.index) };
    if (sendFrom(button, command)) byId("match", HTMLDialogElement).close();
  });
  return card;
}
