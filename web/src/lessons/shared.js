// What lessons and exercises have in common: their addresses, and the reply to an answer.

import { all, make, setAttribute, setText, show } from "../shell/dom.js";
import { page } from "../shell/page.js";
import { t } from "../shell/texts.js";

/** @returns {Command | null} what starts the lesson or the exercise that the address names */
export function commandInAddress() {
  const asked = new URLSearchParams(location.search);
  const [lesson, exercise] = [asked.get("lesson"), asked.get("exercise")];
  if (lesson !== null) return { type: "lesson", name: lesson };
  return exercise === null ? null : { type: "practice", value: exercise, name: asked.get("rule") ?? "" };
}

/**
 * An address that names what is under way. A teacher's file has no address.
 * @param {Contents["lessons"]} lessons
 * @param {string} [base] by default, the bare page
 */
export function addressOf({ card, sheet }, base = location.origin + location.pathname) {
  const url = new URL(base);
  const wanted = { lesson: card?.builtIn && card.id, exercise: sheet?.seed, rule: sheet?.rule };
  for (const [name, value] of Object.entries(wanted)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  return url.href;
}

/** @param {HTMLElement} button */
export async function copyLink(button) {
  if (!page.contents) return;
  const link = addressOf(page.contents.lessons);
  try {
    await navigator.clipboard.writeText(link);
    setText(button, t("page.lessons.copied"));
    button.addEventListener("blur", () => setText(button, t("page.lessons.link")), { once: true });
  } catch {
    page.notify(t("page.lessons.copy-by-hand", { link }));
  }
}

/**
 * Shows a reply, in new nodes each time so that the same words are spoken again.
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
  if (fresh || element.textContent !== verdict + reply) element.replaceChildren(make("strong", {}, verdict), reply);
  return fresh;
}

/**
 * Brings the plot and a new question into sight together.
 * @param {HTMLElement} question
 */
export function turnTo(question) {
  question.focus({ preventScroll: true });
  scrollToPlot();
}

export function scrollToPlot() {
  all(".side")[0].scrollTo(0, 0);
  // Not scrollIntoView, which would also scroll a course page that embeds this one.
  scrollTo(0, scrollY + all(".bench")[0].getBoundingClientRect().top - 4);
}
