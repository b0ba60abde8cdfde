// Entries in localStorage that have yet to reach the database. A page that is being left cannot wait for
// IndexedDB, so it writes its last changes here. The first release kept all work here, in the same form.

/** @import { Entry } from "./entry.js" */

const UNSAVED = "perceptron.unsaved.";
const RELEASED = "perceptron.work.";
const RELEASED_WRITER = "first-release";

/** @param {Entry} entry */
export const keyOf = ({ id, writer }) => (writer === RELEASED_WRITER ? RELEASED + id : `${UNSAVED}${writer}.${id}`);

/**
 * Writes a line of JSON and then the points, which are too long to encode as JSON quickly.
 * @param {Entry} entry
 * @returns {boolean} whether the storage took it
 */
export function write(entry) {
  const { points, ...rest } = entry;
  try {
    localStorage.setItem(keyOf(entry), `${JSON.stringify(rest)}\n${points}`);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} key
 * @returns {Entry & {source?: string} | undefined} unless the storage is blocked, or holds no whole entry there
 */
function read(key) {
  try {
    const text = localStorage.getItem(key) ?? "";
    const lineEnd = text.indexOf("\n");
    const stored = { ...JSON.parse(text.slice(0, lineEnd)), points: text.slice(lineEnd + 1) };
    const entry = key.startsWith(RELEASED) ? fromRelease(stored) : stored;
    const whole = [entry.name, entry.scenario].every((value) => typeof value === "string");
    return whole && Number.isFinite(+new Date(entry.time)) && keyOf(entry) === key ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** @param {{id: string, source: string, time: number, scenario: string, points: string}} stored */
function fromRelease({ id, source, time, scenario, points }) {
  const { title = "", names } = JSON.parse(scenario);
  const count = Math.floor((0.75 * points.length) / (8 * names.inputs.length + 1));
  const version = { id, draft: false, time, writer: RELEASED_WRITER, serial: time, base: "", pointsId: `${time}` };
  return { ...version, scenario, points, generator: "", name: title, count, source };
}

/** Returns the entries, the oldest first. One of the first release has a source if it began as a link. */
export function entries() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(UNSAVED) || key.startsWith(RELEASED));
    return keys.flatMap((key) => read(key) ?? []).sort((a, b) => a.time - b.time);
  } catch {
    return [];
  }
}

/**
 * Removes an entry, unless its writer has put a later one in its place.
 * @param {Entry} entry
 */
export function remove(entry) {
  const written = read(keyOf(entry));
  if (written && written.serial <= entry.serial) localStorage.removeItem(keyOf(entry));
}
