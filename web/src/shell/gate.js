// Takes down the notice that stands in place of the lab until scripts and styles are known to work, and puts up
// another in a browser that is too old. It is built as ES5, which has no const or let, so that any browser runs it.

(() => {
  /** @type {(id: string, shown: boolean) => void} */
  var show = (id, shown) => {
    /** @type {HTMLElement} */ (document.getElementById(id)).hidden = !shown;
  };
  // Each of these came with the oldest release of one browser that can run the page.
  var isRecent =
    "DecompressionStream" in window && // Safari 16.4
    "toSorted" in Array.prototype && // Firefox 115
    CSS.supports("color", "color-mix(in srgb, red, blue)"); // Chrome 111

  show("refusal-policy", document.styleSheets.length === 0);
  show("refusal-browser", !isRecent);
})();
