// Remembers the last click, so that neither the keys nor a second click go where the user did not aim them.

const CONTROLS = "button, summary, a, input, select";

/** Two presses are a double click if they are this near in time and in place. */
const DOUBLE_CLICK = { milliseconds: 500, pixels: 10 };

/** @type {Element | null | undefined} */
let clicked;
/** @type {{button: Element, x: number, y: number, time: number} | undefined} */
let lastClick;

/**
 * Whether a control has the focus only because of a click, and not because the keyboard went to it.
 * @param {EventTarget | null} control
 */
export const wasClicked = (control) => control === clicked;

/**
 * Whether a press is the second half of a double click on a button that is no longer under the pointer.
 * The times are those of the events, since the first click's work may hold up the second.
 * @param {{x: number, y: number, timeStamp: number}} press in the page's window, and by its clock
 * @param {Element | null} under what the press has hit
 */
export function fallsThrough({ x, y, timeStamp }, under) {
  if (!lastClick || lastClick.button.contains(under)) return false;
  const soon = timeStamp - lastClick.time < DOUBLE_CLICK.milliseconds;
  return soon && Math.hypot(x - lastClick.x, y - lastClick.y) < DOUBLE_CLICK.pixels;
}

export function watchClicks() {
  watchFocus();
  watchDoubleClicks();
}

/** A dialog gives the focus back to the control that opened it, so what happens inside one does not count. */
function watchFocus() {
  const note = (/** @type {Element | null | undefined} */ control) => {
    if (!control?.closest("dialog")) clicked = control;
  };
  addEventListener("pointerdown", ({ target }) => {
    if (!(target instanceof Element) || target.closest("dialog")) return;
    note(target.closest("label")?.control ?? target.closest(CONTROLS));
  });
  // A button may pass the focus on. A click that a key has made has no count.
  addEventListener("click", ({ detail, target }) => {
    if (detail > 0 && target instanceof Element && !target.closest("label")) note(document.activeElement);
  });
  addEventListener("keydown", ({ key }) => key === "Tab" && !document.querySelector("dialog[open]") && note(null));
}

function watchDoubleClicks() {
  let stray = false;
  const swallow = (/** @type {MouseEvent} */ event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  const onPress = (/** @type {MouseEvent} */ event) => {
    stray = event.detail > 1 && fallsThrough(event, /** @type {Element} */ (event.target));
    if (stray) swallow(event);
  };
  const onClick = (/** @type {MouseEvent} */ event) => {
    if (event.detail === 0) return;
    const button = event.target instanceof Element && event.target.closest("button");
    if (stray) swallow(event);
    else lastClick = button ? { button, x: event.clientX, y: event.clientY, time: event.timeStamp } : undefined;
  };
  addEventListener("mousedown", onPress, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
