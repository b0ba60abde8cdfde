// Measures what a screen shows. These functions run in the page.

/** Lists the controls and the words that are in the window. A word has two letters or more. */
export function census() {
  const seen = (element) => {
    const box = element.getBoundingClientRect();
    return element.checkVisibility({ visibilityProperty: true }) && box.width > 1 && box.top < innerHeight;
  };
  const controls = [...document.querySelectorAll("button, input, select, textarea, a[href], summary, iframe")];
  const words = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement, textContent } = texts.currentNode;
    if (seen(parentElement)) words.push(...(textContent.match(/\p{L}[\p{L}'-]+/gu) ?? []));
  }
  return { controls: controls.filter(seen).map((control) => control.id || control.textContent), words };
}

/** Lists the texts and controls that overlap, or that are cut off where no scrolling reaches them. */
export function flaws() {
  const found = [];
  const name = (element) => `${element.closest("[id]")?.id} “${element.textContent.trim().slice(0, 30)}”`;
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen, h1, .lead, svg");
  const root = document.querySelector("dialog[open]") ?? document.body;

  const boxes = [];
  for (const element of root.querySelectorAll("button:not(.term, .link), input, select, iframe, img")) {
    if (shown(element)) boxes.push({ element, box: element.getBoundingClientRect() });
  }
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    if (!texts.currentNode.textContent.trim() || !shown(element)) continue;
    if (getComputedStyle(element).textOverflow === "ellipsis") continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    // A line's box is taller than its letters, and may reach into the next line's.
    for (const { x, y, width, height } of range.getClientRects()) {
      boxes.push({ element, box: new DOMRect(x, y + height / 6, width, (height * 2) / 3) });
    }
  }

  const outside = (box, frame, from, to) => box[from] < frame[from] - 1 || box[to] > frame[to] + 1;
  for (const item of boxes) {
    // Only boxes that scroll together can be compared: a bar that stays in place is meant to cover the rest.
    item.layer = null;
    for (let parent = item.element; parent && !item.layer; parent = parent.parentElement) {
      const style = getComputedStyle(parent);
      const frame = parent.getBoundingClientRect();
      const holds = style.overflow === "hidden" || parent.matches("button:not(.term, .link), .headline, .node");
      const sideways = outside(item.box, frame, "left", "right");
      if (holds && (sideways || outside(item.box, frame, "top", "bottom")))
        found.push(`${name(item.element)} is cut off`);
      if (sideways && parent.matches(".side, dialog, body")) found.push(`${name(item.element)} is too wide`);
      if (/auto|scroll/.test(style.overflowY) || /fixed|sticky/.test(style.position)) item.layer = parent;
    }
  }
  const siblings = (a, b) => a.element.parentElement === b.element.parentElement;
  boxes.forEach((a, i) => {
    for (const b of boxes.slice(0, i)) {
      if (a.layer !== b.layer || a.element.contains(b.element) || b.element.contains(a.element)) continue;
      // A card's own buttons lie on it. They are still compared with its picture and its texts.
      if (b.element.matches(".card") && a.element.matches(".card ~ button") && siblings(a, b)) continue;
      const shared = (from, to) => Math.min(a.box[to], b.box[to]) - Math.max(a.box[from], b.box[from]);
      if (shared("left", "right") > 1 && shared("top", "bottom") > 1)
        found.push(`${name(a.element)} covers ${name(b.element)}`);
    }
  });
  if (document.documentElement.scrollWidth > innerWidth) found.push("the page scrolls sideways");
  return [...new Set(found)];
}
