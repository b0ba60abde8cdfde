// Marks up running text. Each element with data-prose gets its ●, ▲ and ◯ in their colours. Unless it is
// data-prose="marks", the first use of each term of the glossary becomes a button that shows its definition.

import { all, byId, make, setText, setTexts } from "./dom.js";
import { page } from "./page.js";

/** @type {Record<string, string>} */
const MARKS = { "●": "positive", "▲": "negative", "◯": "mistake" };

/** @type {{pattern: RegExp, definition: string}[]} */
let glossary = [];
let glossaryLanguage = "";

/** @type {WeakMap<Element, string>} what each element was last marked up from */
const markedAs = new WeakMap();

export function setUpProse() {
  page.onContents(({ language }) => {
    if (language !== glossaryLanguage) fetchGlossary(language);
    markUp();
  });
  markUp();
  const close = () => setText(byId("definition"), "");
  document.addEventListener("click", ({ target }) => target instanceof Element && !target.closest(".term") && close());
  document.addEventListener("keydown", (event) => event.key === "Escape" && close());
  document.addEventListener("scroll", close, { capture: true });
  addEventListener("blur", close);
}

/** @param {string} language */
function fetchGlossary(language) {
  /** @type {Term[]} */
  const terms = JSON.parse(page.bridge?.glossary() ?? "[]");
  glossaryLanguage = language;
  glossary = terms.map(({ forms, definition }) => ({
    pattern: new RegExp(`(?<![\\p{L}-])(?:${forms})(?![\\p{L}-])`, "iu"),
    definition,
  }));
  const definitions = terms.map((term) => term.definition);
  setTexts(byId("glossary"), definitions, "li");
}

function markUp() {
  // While the run plays, its texts change too fast for a term to be pressed.
  const unused = new Set(page.contents?.playing ? [] : glossary);
  for (const element of all("[data-prose]:not([hidden], [hidden] *), [data-prose-list]:not([hidden] *) > *")) {
    const text = element.textContent ?? "";
    const takesTerms = !element.closest('[data-prose="marks"], [data-no-terms]');
    const terms = takesTerms ? [...unused].filter(({ pattern }) => pattern.test(text)) : [];
    for (const term of terms) unused.delete(term);
    const source = [text, ...terms.map((term) => term.definition)].join("\n");
    const isPlain = terms.length === 0 && !/[●▲◯]/.test(text);
    const isMarked = element.childElementCount > 0;
    if (isMarked ? markedAs.get(element) === source : isPlain) continue;
    markedAs.set(element, source);
    element.replaceChildren(...withTerms(text, terms));
  }
}

/**
 * @param {string} text
 * @param {typeof glossary} terms
 * @returns {(Node | string)[]}
 */
function withTerms(text, terms) {
  // Of two terms that overlap, such as "weighted sum" and "sum", the longer one is taken.
  const matches = terms.flatMap((term) => {
    const match = term.pattern.exec(text);
    return match ? [{ term, at: match.index, words: match[0] }] : [];
  });
  const [first] = matches.sort((a, b) => a.at - b.at || b.words.length - a.words.length);
  if (!first) return withMarks(text);
  const button = make("button", { type: "button", className: "term" }, first.words);
  button.addEventListener("click", () => define(button, first.term.definition));
  const others = terms.filter((term) => term !== first.term);
  // A line may break on either side of a button, so the punctuation that touches it is bound to it.
  const [before, after] = [text.slice(0, first.at), text.slice(first.at + first.words.length)];
  const opening = /[^ \n]{0,8}$/u.exec(before)?.[0] ?? "";
  const closing = /^(?:['’]s|[^\p{L} \n]){0,4}/u.exec(after)?.[0] ?? "";
  return [
    ...withMarks(before.slice(0, before.length - opening.length)),
    make("span", { className: "unbroken" }, ...withMarks(opening), button, ...withMarks(closing)),
    ...withTerms(after.slice(closing.length), others),
  ];
}

/** @param {string} text */
const withMarks = (text) =>
  text.split(/([●▲◯])/).map((piece) => (MARKS[piece] ? make("span", { className: MARKS[piece] }, piece) : piece));

/**
 * Shows a definition under its term or, at the foot of the window, over it. A second press hides it.
 * @param {HTMLElement} button
 * @param {string} definition
 */
function define(button, definition) {
  const bubble = byId("definition");
  bubble.textContent = bubble.textContent === definition ? "" : definition;
  const { left, top, bottom } = button.getBoundingClientRect();
  const fitsBelow = bottom + bubble.offsetHeight + 12 < innerHeight;
  bubble.style.left = `${Math.max(8, Math.min(left, innerWidth - bubble.offsetWidth - 8))}px`;
  bubble.style.top = `${fitsBelow ? bottom + 6 : top - bubble.offsetHeight - 6}px`;
}
