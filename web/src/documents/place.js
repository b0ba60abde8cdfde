// Which document is open: in this tab, in any tab most lately, and in the other tabs now.

import { preference } from "../shell/preferences.js";

/** @typedef {{id: string, writer: string, source: string}} Place source is the link or the preset in the address */

const KEY = "perceptron.open";

/** Returns the link or the preset that the address names. */
export const addressSource = () =>
  location.hash.startsWith("#s=") ? location.hash : (new URLSearchParams(location.search).get("preset") ?? "");

/** @param {() => string | null | undefined} read */
function parse(read) {
  try {
    return /** @type {Place | null} */ (JSON.parse(read() ?? "null"));
  } catch {
    return null;
  }
}

/**
 * Returns this tab's place. The first line of the first release's copy in the tab is a place too.
 * @param {string} source
 */
export const tabPlace = (source) =>
  parse(() => sessionStorage.getItem(KEY)) ??
  parse(() => sessionStorage.getItem(`perceptron.work.${source ? "linked" : "own"}`)?.split("\n", 1)[0]);

export const lastPlace = () => parse(() => preference("open"));

/** @param {Place} place */
export function setTabPlace(place) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(place));
  } catch {} // A reload then opens the last place.
}

/** @param {Place} place */
export const setLastPlace = (place) => preference("open", JSON.stringify(place));

// A tab holds a lock on its document. A page that came by plain HTTP has no locks, and there the
// database alone keeps the tabs' changes apart.

/**
 * @template T
 * @param {(locks: LockManager) => Promise<T>} use
 */
async function withLocks(use) {
  try {
    return await use(navigator.locks);
  } catch {
    return undefined;
  }
}

let held = { id: "", release() {} };

/** @param {string} id empty holds nothing */
export function holdOpen(id) {
  if (id === held.id) return;
  held.release();
  const released = new Promise((resolve) => {
    held = { id, release: () => resolve(null) };
  });
  if (id) withLocks((locks) => locks.request(`${KEY} ${id}`, { mode: "shared" }, () => released));
}

/** @param {string} id */
export async function isOpenElsewhere(id) {
  const state = await withLocks((locks) => locks.query());
  return id !== held.id && Boolean(state?.held?.some(({ name }) => name === `${KEY} ${id}`));
}
