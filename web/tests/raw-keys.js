// The guard against raw text keys, which every browser test runs under.
import { readdirSync, readFileSync } from "node:fs";

/** The English texts, by id. */
export const TEXTS = readTexts("en");

/** @param {string} language */
export function readTexts(language) {
  const dir = new URL(`../../assets/lang/${language}/`, import.meta.url);
  return Object.assign({}, ...readdirSync(dir).map((name) => JSON.parse(readFileSync(new URL(name, dir)))));
}

/**
 * Runs in a page. It reports an uncaught error for each raw key that a text or an attribute ever holds.
 * @param {string[]} keys the ids of the texts, and their placeholders in braces
 */
function watch(keys) {
  const known = new Set(keys);
  const reported = new Set();
  const check = (text) => {
    // A missing text reads as its id in ⟦ ⟧.
    for (const [word] of text.matchAll(/⟦[^⟧]*⟧|\{[\w-]+\}|[a-z]+(?:\.[\w-]+)+/g)) {
      if (reported.has(word) || !(word.startsWith("⟦") || known.has(word))) continue;
      reported.add(word);
      reportError(new Error(`the raw key ${word} is shown, in: ${text.slice(0, 200)}`));
    }
  };
  const checkAttribute = (element, name) => /^data-t($|-)/.test(name) || check(element.getAttribute(name) ?? "");
  const checkNode = (node) => {
    if (node.nodeType === Node.TEXT_NODE && !node.parentElement?.matches("script, style, noscript")) check(node.data);
    for (const name of node.getAttributeNames?.() ?? []) checkAttribute(node, name);
    node.childNodes.forEach(checkNode);
  };
  new MutationObserver((changes) => {
    for (const { type, target, attributeName, addedNodes } of changes) {
      if (type === "attributes") checkAttribute(target, attributeName);
      else if (type === "characterData") checkNode(target);
      else addedNodes.forEach(checkNode);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
}

const placeholders = new Set(JSON.stringify(Object.values(TEXTS)).match(/\{[\w-]+\}/g));

/** The script that a test's pages run before their own. */
export const RAW_KEY_GUARD = `(${watch})(${JSON.stringify([...Object.keys(TEXTS), ...placeholders])})`;
