// Language, theme, motion and presentation: how the reader wants the lab shown.

import { replaceAddress } from "./address.js";
import { byId, setAttribute, setChoices } from "./dom.js";
import { page } from "./page.js";
import { currentLanguage, matchLanguage, showLanguage, speakOfPictures } from "./texts.js";

/**
 * Reads a preference or, given a value, stores it. It returns null if storage is blocked.
 * @param {string} name
 * @param {string} [value]
 */
export function preference(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(`perceptron.${name}`, value);
    return localStorage.getItem(`perceptron.${name}`);
  } catch {
    return null;
  }
}

export function setUpPreferences() {
  setUpLanguage();
  setUpTheme();
  setUpPresenting();
  const shortcuts = byId("shortcuts", HTMLInputElement);
  shortcuts.checked = preference("shortcuts") !== "false";
  shortcuts.addEventListener("change", () => preference("shortcuts", String(shortcuts.checked)));
}

function setUpLanguage() {
  const select = byId("language", HTMLSelectElement);
  const choices = LANGUAGES.map((value, i) => ({ value, text: TEXTS["language.name"][i] }));
  const useLanguage = (/** @type {string} */ code) => {
    showLanguage(code);
    setChoices(select, choices, code);
  };
  const asked = new URLSearchParams(location.search).get("lang");
  useLanguage(matchLanguage([asked, preference("language"), ...navigator.languages]));
  for (const option of select.options) option.lang = option.value;

  page.onReady(() => page.send({ type: "language", name: currentLanguage() }));
  page.onContents((contents) => contents.language === currentLanguage() || useLanguage(contents.language));
  page.onContents(({ pad }) => speakOfPictures(Boolean(pad)));
  select.addEventListener("change", () => {
    useLanguage(select.value);
    preference("language", select.value);
    page.notify("");
    page.run({ type: "language", name: select.value });
    const url = new URL(location.href);
    if (!url.searchParams.has("lang")) return;
    url.searchParams.set("lang", select.value); // Otherwise a reload would undo the choice.
    replaceAddress(url);
  });
}

function setUpTheme() {
  const theme = byId("theme", HTMLSelectElement);
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");
  const apply = () => {
    const dark = theme.value ? theme.value === "dark" : prefersDark.matches;
    setAttribute(document.documentElement, "data-theme", dark ? "dark" : "light");
    if (page.bridge) page.send({ type: "display", value: { dark, still: prefersStill.matches } });
  };
  theme.value = preference("theme") ?? "";
  apply();
  theme.addEventListener("change", () => {
    preference("theme", theme.value);
    apply();
  });
  for (const query of [prefersDark, prefersStill]) query.addEventListener("change", apply);
  page.onReady(apply);
}

function setUpPresenting() {
  const root = document.documentElement;
  page.onContents(({ display: { presenting } }) => {
    if (presenting === root.hasAttribute("data-presenting")) return;
    root.toggleAttribute("data-presenting", presenting);
    // Where full screen is refused, large type and thick lines still help.
    if (presenting) root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  });
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement && page.contents?.display.presenting) page.run("present");
  });
}
