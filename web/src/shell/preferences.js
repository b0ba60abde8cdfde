// Language, theme, motion and presentation: how the reader wants the lab shown.

import { byId, setAttribute, setChoices } from "./dom.js";
import { page } from "./page.js";
import { currentLanguage, matchLanguage, showLanguage } from "./texts.js";

/**
 * Reads a preference or, given a value, stores it. With storage blocked, it lasts for this visit.
 * @param {string} name
 * @param {string} [value]
 */
function preference(name, value) {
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
  const narrow = matchMedia("(width < 36rem)"); // a phone has room only for the code
  const name = (/** @type {string} */ code) => TEXTS[code]["language.name"];
  const speak = (/** @type {string} */ code) => {
    showLanguage(code);
    const choices = Object.keys(TEXTS).map((value) => ({
      value,
      text: narrow.matches ? value.toUpperCase() : name(value),
    }));
    setChoices(select, choices, code);
  };
  narrow.addEventListener("change", () => speak(currentLanguage()));
  const address = () => new URL(location.href);
  speak(matchLanguage([address().searchParams.get("lang"), preference("language"), ...navigator.languages]));
  for (const option of select.options) Object.assign(option, { lang: option.value, ariaLabel: name(option.value) });

  page.onReady(() => page.send({ type: "language", name: currentLanguage() }));
  page.onContents((contents) => contents.language === currentLanguage() || speak(contents.language));
  select.addEventListener("change", () => {
    speak(select.value);
    preference("language", select.value);
    page.notify("");
    page.run({ type: "language", name: select.value });
    const url = address();
    if (!url.searchParams.has("lang")) return;
    url.searchParams.set("lang", select.value); // or a reload would undo the choice
    history.replaceState(history.state, "", url);
  });
}

function setUpTheme() {
  const theme = byId("theme", HTMLSelectElement);
  const queries = [matchMedia("(prefers-color-scheme: dark)"), matchMedia("(prefers-reduced-motion: reduce)")];
  const apply = () => {
    setAttribute(document.documentElement, "data-theme", theme.value || null);
    const dark = theme.value ? theme.value === "dark" : queries[0].matches;
    page.send({ type: "display", value: { dark, still: queries[1].matches } });
  };
  theme.value = preference("theme") ?? "";
  setAttribute(document.documentElement, "data-theme", theme.value || null);
  theme.addEventListener("change", () => {
    preference("theme", theme.value);
    apply();
  });
  for (const query of queries) query.addEventListener("change", apply);
  page.onReady(apply);
}

function setUpPresenting() {
  const root = document.documentElement;
  page.onContents(({ display: { presenting } }) => {
    if (presenting === root.hasAttribute("data-presenting")) return;
    root.toggleAttribute("data-presenting", presenting);
    setAttribute(byId("present"), "aria-pressed", presenting);
    // Where full screen is refused, large type and thick lines still serve.
    if (presenting) root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  });
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement && page.contents?.display.presenting) page.run("present");
  });
}
