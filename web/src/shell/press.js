// Keeps the page still while a control is held down. A text that grew meanwhile
// would move the control from under the pointer, and the click would be lost.

const CLICKED = "button, summary, a, label.check";

/** Bounds the wait, since a press that becomes a drag has no release. */
const LONGEST_PRESS_MS = 1500;

/** @type {Set<() => void> | null} null unless a control is held down */
let postponed = null;
let timer = 0;

/** @param {() => void} change is made now or, once, when the control is released */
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

/** Mouse events, because a tap too moves the focus between those two. */
export function watchPresses() {
  const press = (/** @type {MouseEvent} */ { button, target }) => {
    release();
    if (button !== 0 || !(target instanceof Element && target.closest(CLICKED))) return;
    postponed = new Set();
    timer = setTimeout(release, LONGEST_PRESS_MS);
  };
  document.addEventListener("mousedown", press, { capture: true });
  document.addEventListener("mouseup", release, { capture: true });
}
