// The addresses of lessons and exercises.

import { bareAddress } from "../shell/address.js";
import { setText } from "../shell/dom.js";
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
 * Returns the address of the lesson or the exercise under way. A lesson from a teacher's file has none.
 * @param {Contents["lessons"]} lessons
 * @param {string} [base] by default, the bare page
 */
export function addressOf({ card, sheet }, base = bareAddress()) {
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
