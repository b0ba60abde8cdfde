// The page's fixed labels, which it can show in any language before the program arrives.
import { all, setAttribute, setText } from "./dom.js";

let language = "en";
let pictures = false;

export const currentLanguage = () => language;

/**
 * As in Go, the text "ID.picture" takes the place of ID while the examples are pictures.
 * @param {string} id
 * @param {Record<string, string | number>} [values] for its {placeholders}
 */
export function t(id, values = {}) {
  const text = ((pictures && TEXTS[`${id}.picture`]) || TEXTS[id])?.[LANGUAGES.indexOf(language)] ?? `⟦${id}⟧`;
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => String(values[name] ?? placeholder));
}

/** @param {boolean} now whether the examples are pictures */
export function speakOfPictures(now) {
  if (now === pictures) return;
  pictures = now;
  showLanguage(language);
}

/** @param {readonly (string | null)[]} wanted language tags, the best first */
export function matchLanguage(wanted) {
  const candidates = wanted.flatMap((tag) => (tag ? [tag, tag.toLowerCase().split("-")[0]] : []));
  return candidates.find((code) => LANGUAGES.includes(code)) ?? "en";
}

/**
 * Rewrites each element with data-t, and each attribute NAME that has a data-t-NAME.
 * @param {string} code
 */
export function showLanguage(code) {
  language = code;
  setAttribute(document.documentElement, "lang", code);
  for (const element of all("body *")) {
    for (const { name, value: id } of [...element.attributes]) {
      // TEXTS lacks the other ids. Their English text is a placeholder until Go sends its own.
      if (!/^data-t($|-)/.test(name) || !id.startsWith("page.")) continue;
      if (name === "data-t") setText(element, t(id));
      else setAttribute(element, name.slice("data-t-".length), t(id));
    }
  }
}
