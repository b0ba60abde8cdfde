// Passes strokes and keys on the pad to Go, which decides what they ink.

import { all, byId, setAttribute } from "../shell/dom.js";
import { page } from "../shell/page.js";
import { shadeOf } from "./cells.js";

const grid = byId("pad-cells");

/** A stroke takes a new point once the pointer has gone this share of the pad's side. */
const LEAST_MOVE = 0.01;

/**
 * @param {() => boolean} isErasing
 * @param {() => void} onStrokeEnd
 */
export function setUpPadInput(isErasing, onStrokeEnd) {
  /** @type {{pointer: number, name: string, gesture: string, x: number[], unsent: boolean} | null} */
  let stroke = null;
  const send = () => {
    if (!stroke?.unsent) return;
    stroke.unsent = false;
    if (!page.run({ type: "pad-stroke", name: stroke.name, gesture: stroke.gesture, x: stroke.x })) stroke = null;
  };
  const extend = (/** @type {PointerEvent} */ { pointerId, clientX, clientY }) => {
    if (stroke?.pointer !== pointerId) return;
    const box = grid.getBoundingClientRect();
    const [x, y] = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    const [lastX, lastY] = stroke.x.slice(-2);
    if (Math.hypot(x - lastX, y - lastY) < LEAST_MOVE) return;
    stroke.x.push(x, y);
    // A fast pointer moves several times in a frame, and one answer a frame is enough.
    if (!stroke.unsent) requestAnimationFrame(send);
    stroke.unsent = true;
  };
  grid.addEventListener("pointerdown", (event) => {
    if (stroke || (event.button !== 0 && event.button !== 2)) return; // A second finger does not draw.
    const name = isErasing() || event.button === 2 ? "erase" : "";
    stroke = { pointer: event.pointerId, name, gesture: `pad ${event.timeStamp}`, x: [], unsent: false };
    grid.setPointerCapture(event.pointerId);
    // Whoever draws with a pointer expects Space to play, and not to press the last button or to ink a cell.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    extend(event);
  });
  grid.addEventListener("pointermove", extend);
  grid.addEventListener("lostpointercapture", ({ pointerId }) => {
    if (stroke?.pointer !== pointerId) return;
    send();
    stroke = null;
    onStrokeEnd();
  });
  for (const type of ["mousedown", "contextmenu"]) grid.addEventListener(type, (event) => event.preventDefault());
  grid.addEventListener("keydown", handleKey);
}

/** The keyboard is at this cell. */
let cursor = 0;

export function showCursor() {
  const cells = all("[role=gridcell]", HTMLElement, grid);
  if (cursor >= cells.length) cursor = 0;
  for (const cell of all("[data-cursor]", HTMLElement, grid)) setAttribute(cell, "data-cursor", null);
  setAttribute(cells[cursor], "data-cursor", "");
  setAttribute(grid, "aria-activedescendant", cells[cursor].id);
}

/** @param {KeyboardEvent} event */
function handleKey(event) {
  const pad = page.contents?.pad;
  if (!pad || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const ink = (/** @type {boolean} */ value) => page.run({ type: "pad-cell", index: cursor, value });
  const column = cursor % pad.width;
  const move = {
    ArrowLeft: column > 0 ? -1 : 0,
    ArrowRight: column < pad.width - 1 ? 1 : 0,
    ArrowUp: cursor >= pad.width ? -pad.width : 0,
    ArrowDown: cursor + pad.width < pad.shades.length ? pad.width : 0,
    Home: -column,
    End: pad.width - 1 - column,
  }[event.key];
  if (move !== undefined) {
    const draws = event.shiftKey && event.key.startsWith("Arrow");
    if (draws) ink(true);
    cursor += move;
    if (draws) ink(true);
    showCursor();
  } else if (event.key === " " || event.key === "Enter") ink(shadeOf(pad.shades, cursor) < 0.5);
  else if (event.key === "Delete" || event.key === "Backspace") ink(false);
  else return;
  event.preventDefault();
}
