// Buttons and a slider that turn the pages of a long list. Go sends only the page on show.

import { byId, enable, make, setAttribute, setSlider, setText, show } from "../shell/dom.js";
import { page } from "../shell/page.js";
import { t } from "../shell/texts.js";

/** @typedef {Contents["weightsPage"]} Page */

/** With more pages than this, buttons alone would be slow. */
const FEW_PAGES = 4;

/**
 * Fills an empty element with a pager.
 * @param {"points" | "inputs" | "weights"} list names the element, the texts and the display's first item on show
 * @param {(contents: Contents) => Page | null | undefined} pageOf
 * @param {HTMLElement} [pager]
 */
export function setUpPager(list, pageOf, pager = byId(`${list}-pager`)) {
  const turnTo = (/** @type {(shown: Page) => number} */ from) => {
    const shown = page.contents && pageOf(page.contents);
    if (shown) page.run({ type: "display", value: { [`${list}From`]: from(shown) } });
  };
  const button = (/** @type {string} */ text, /** @type {number} */ by) =>
    make("button", { type: "button", className: "square", onclick: () => turnTo((p) => p.from + by * p.size) }, text);
  const [previous, range, next] = [button("‹", -1), make("span"), button("›", 1)];
  const slider = make("input", { type: "range", oninput: () => turnTo(({ size }) => slider.valueAsNumber * size) });
  pager.append(previous, range, next, slider);
  page.onContents((contents) => {
    const shown = pageOf(contents);
    const pages = shown ? Math.ceil(shown.total / shown.size) : 0;
    show(pager, pages > 1);
    if (!shown || pages <= 1) return;
    const at = shown.from / shown.size;
    setText(range, t(`page.${list}.range`, { range: shown.range }));
    setAttribute(previous, "aria-label", t(`page.${list}.previous`));
    setAttribute(next, "aria-label", t(`page.${list}.next`));
    enable(previous, at > 0);
    enable(next, at < pages - 1);
    show(slider, pages > FEW_PAGES);
    setAttribute(slider, "max", pages - 1);
    setAttribute(slider, "aria-label", t(`page.${list}`));
    setSlider(slider, { at, text: shown.range });
  });
}
