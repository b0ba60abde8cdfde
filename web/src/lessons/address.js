// The addresses of lessons and exercises.

import { bareAddress } from "../shell/address.js";
import { setText } from "../shell/dom.js";
import { page } from "../shell/page.js";
import { t } from "../shell/texts.js";

/** @returns {Command | null} what starts the lesson or the exercise that the address names */
export function commandInAddress() {
  const asked = new URLSearchParams(location.search);
  const lesson = asked.get("lesson");
  if (lesson !== null) return { type: "lesson", name: lesson };
  return asked.has("exercise") ? { type: "practice", value: Object.fromEntries(asked) } : null;
}

/**
 * Returns the address of the lesson or the exercise under way. A lesson from a teacher's file has none.
 * @param {Contents["lessons"]} lessons
 * @param {string} [base] by default, the bare page
 */
export function addressOf({ card, sheet, parameters }, base = bareAddress()) {
  const url = new URL(base);
  for (const name of ["lesson", ...(parameters ?? [])]) {
    const value = name === "lesson" ? card?.builtIn && card.id : sheet?.parameters?.[name];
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
