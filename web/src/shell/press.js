// Keeps the page still while a control is held down. A text that grew meanwhile
// would move the control from under the pointer, and the click would be lost.

const CONTROLS = "button, summary, a, label.check";

/** A press that becomes a drag sends no mouseup, so the wait needs a limit. */
const LONGEST_PRESS_MS = 1500;

/** @type {Set<() => void> | null} null unless a control is held down */
let postponed = null;
let timer = 0;

/** @param {() => void} change runs now, or else once when the held control is released */
export function whenReleased(change) {
  if (postponed) postponed.add(change);
  else change();
}

function release() {
  clearTimeout(timer);
  const changes = postponed ?? [];
  postponed = null;
  for (const change of changes) change();
}

/** This uses mouse events and not pointer events, because a tap also moves the focus between mousedown and mouseup. */
export function watchPresses() {
  const press = (/** @type {MouseEvent} */ { button, target }) => {
    release();
    if (button !== 0 || !(target instanceof Element && target.closest(CONTROLS))) return;
    postponed = new Set();
    timer = setTimeout(release, LONGEST_PRESS_MS);
  };
  document.addEventListener("mousedown", press, { capture: true });
  document.addEventListener("mouseup", release, { capture: true });
}
