// What the cards of lessons and exercises share: showing a reply, and moving to the next question.

import { all, make, setAttribute, show } from "../shell/dom.js";
import { t } from "../shell/texts.js";

/**
 * Shows a reply. Each one gets new nodes, so that a screen reader speaks it even if the words are the same.
 * @param {HTMLElement} element
 * @param {{reply: string, replies: number, tone: string}} source
 * @returns {boolean} whether it is a new reply
 */
export function showReply(element, { reply, replies, tone }) {
  const fresh = Boolean(reply) && (element.hidden !== false || element.dataset.serial !== String(replies));
  const verdict = tone ? `${t(`page.lessons.${tone}`)} ` : "";
  show(element, reply);
  setAttribute(element, "data-serial", replies);
  setAttribute(element, "data-tone", tone);
  if (fresh || element.textContent !== verdict + reply) {
    const words = make("span", {}, reply);
    words.dataset.prose = "marks";
    element.replaceChildren(make("strong", {}, verdict), words);
  }
  return fresh;
}

/**
 * Brings the plot and a new question into sight together.
 * @param {HTMLElement} question
 */
export function goToQuestion(question) {
  question.focus({ preventScroll: true });
  scrollToPlot();
}

export function scrollToPlot() {
  all(".side")[0].scrollTo(0, 0);
  // scrollIntoView would also scroll a course page that embeds this one.
  scrollTo(0, scrollY + all(".bench")[0].getBoundingClientRect().top);
}
