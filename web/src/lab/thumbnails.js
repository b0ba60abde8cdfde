// Small pictures that Go draws when they are first needed.

import { make, setAttribute, setText, show } from "../shell/dom.js";
import { page } from "../shell/page.js";

/** @type {WeakMap<Element, string>} what each image was last drawn for */
const drawnFor = new WeakMap();

/**
 * @param {HTMLImageElement} image is hidden if Go has nothing to draw
 * @param {string} id as package thumbnail names it
 * @param {number | string} [serial] changes when the picture does
 * @param {(id: string) => Promise<string | undefined>} [draw] returns the SVG of a picture that the package has no id for
 */
export function showThumbnail(image, id, serial = 0, draw = (id) => page.bridge?.thumbnail(id)) {
  const key = `${id} ${serial} ${page.contents?.display.dark}`;
  if (drawnFor.get(image) === key) return;
  drawnFor.set(image, key);
  // Each is drawn in a task of its own, so that a whole gallery does not hold the page up.
  setTimeout(async () => {
    const svg = await draw(id);
    if (drawnFor.get(image) !== key) return;
    show(image, svg);
    if (svg) setAttribute(image, "src", `data:image/svg+xml,${encodeURIComponent(svg)}`);
  });
}

/**
 * Makes a button with a thumbnail, a title and a line, whose data-id says what it stands for.
 * @param {(id: string) => void} choose
 */
export function createCard(choose) {
  const parts = [make("img", { alt: "", width: 240, height: 150 }), make("strong"), make("span")];
  const card = make("button", { type: "button", className: "card" }, ...parts);
  card.addEventListener("click", () => choose(card.dataset.id ?? ""));
  return card;
}

/**
 * @param {HTMLElement} card
 * @param {NonNullable<Contents["examples"]>[number]} entry
 */
export function showCard(card, { id, title, line, chosen }) {
  const [image, heading, words] = card.children;
  setAttribute(card, "data-id", id);
  setAttribute(card, "aria-pressed", chosen);
  showThumbnail(/** @type {HTMLImageElement} */ (image), id);
  setText(heading, title);
  setText(words, line);
}
