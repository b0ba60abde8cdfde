// The card of the lesson under way.

import { dismissComplaint, hasComplaint, sendFrom } from "../shell/complaint.js";
import { byId, make, setAttribute, setChildren, setText, show } from "../shell/dom.js";
import { setFields } from "../shell/fields.js";
import { page } from "../shell/page.js";
import { t } from "../shell/texts.js";
import { goToQuestion, scrollToPlot, showReply } from "./reply.js";

export function setUpCard() {
  const section = byId("lesson");
  const number = byId("lesson-number", HTMLInputElement);
  const next = byId("lesson-next");
  byId("lesson-form").addEventListener("submit", (event) => {
    event.preventDefault();
    // If this press has ended a weight's entry and that was refused, the old weights are not the answer.
    if (hasComplaint(byId("lesson-weights")) || hasComplaint(byId("neuron-panel"))) return;
    sendFrom(number.hidden ? byId("lesson-check") : number, { type: "lesson-check", value: number.value });
  });
  // Enter in a weight's field sets that weight; it must not submit the answer.
  byId("lesson-weights").addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  next.addEventListener("click", () => {
    const lessons = page.contents?.lessons;
    if (!lessons?.card?.canNext) return;
    if (!lessons.card.last) page.run("lesson-next");
    else page.run(lessons.following ? { type: "lesson", name: lessons.following } : "lesson-leave");
  });

  let shownStep = "";
  page.onContents((contents) => {
    const { card, following } = contents.lessons;
    const step = card ? `${card.builtIn} ${card.id} ${card.at}` : "";
    const isNewStep = step !== shownStep;
    const focused = section.contains(document.activeElement);
    shownStep = step;
    show(section, card);
    const guessing = card && !card.passed && card.kind !== "task";
    setAttribute(document.documentElement, "data-guessing", guessing ? "" : null);
    if (!card) return;

    showQuestion(card, contents.weights);
    setText(next, t(`page.lessons.${card.last ? (following ? "following" : "finish") : "next"}`));
    show(next, card.canNext);
    next.classList.toggle("primary", card.passed);
    const replied = showReply(byId("lesson-reply"), card);
    if (isNewStep) {
      number.value = "";
      dismissComplaint();
      goToQuestion(byId("lesson-text"));
    } else if (replied) {
      if (card.passed && focused) next.focus({ preventScroll: true });
      scrollToPlot(); // The plot plays out the answer.
      byId("lesson-moves").scrollIntoView({ block: "nearest" });
    }
  });
}

/**
 * @param {NonNullable<Contents["lessons"]["card"]>} card
 * @param {Contents["weights"]} weights
 */
function showQuestion(card, weights) {
  for (const part of /** @type {const} */ (["title", "place", "say", "ask", "credit", "spoilt"])) {
    setText(byId(`lesson-${part}`), card[part]);
    show(byId(`lesson-${part}`), card[part]);
  }
  // A task has many controls already, so only its question offers definitions.
  setAttribute(byId("lesson-say"), "data-prose", card.kind === "task" ? "marks" : "");
  const dashes = Array.from({ length: card.steps }, (_, i) => i <= card.section);
  const createDash = () => make("i");
  setChildren(byId("lesson-steps"), dashes, createDash, (dash, seen) => dash.classList.toggle("seen", seen));
  /** @param {string} type */
  const sender = (type) => (/** @type {number} */ index) =>
    make("button", { type: "button", onclick: () => page.run({ type, index }) });
  setChildren(byId("lesson-choices"), card.choices, sender("lesson-choose"), (button, { text, state }) => {
    setText(button, text);
    setAttribute(button, "data-prose", "marks");
    setAttribute(button, "data-state", state);
    show(button, !card.passed || state === "right");
  });
  setChildren(byId("lesson-buttons"), card.buttons, sender("lesson-press"), setText);
  setFields(byId("lesson-weights"), weights, (index, value) => ({ type: "shown-weight", index, value }));
  setAttribute(byId("lesson"), "data-kind", card.kind);
  setAttribute(byId("lesson"), "data-passed", card.passed || null);
  show(byId("lesson-choices"), card.kind === "choice");
  show(byId("lesson-buttons"), card.buttons?.length && (card.kind === "explanation" || !card.passed));
  show(byId("lesson-form"), card.kind !== "choice" && !card.passed);
  show(byId("lesson-number"), card.kind === "number");
  show(byId("lesson-show"), card.canShow);
  show(byId("lesson-back"), card.at > 0);
  show(byId("lesson-again"), (card.kind === "task" && !card.passed) || card.spoilt);
}
