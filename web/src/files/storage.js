// Where autosaved work is stored. localStorage holds recent work, and only one tab writes each entry.
// sessionStorage holds a copy of the tab's own entry, which a reload opens.

/**
 * @typedef {object} Work see Work in cmd/internal/app
 * @property {string} scenario
 * @property {string} points
 * @property {string} label
 *
 * @typedef {Work & {id: string, source: string, time: number}} Entry source is the link or
 * the preset that the page was opened on, or empty for the user's own work
 */

const PREFIX = "perceptron.work.";
/** The limit applies to each kind, so that work on links never pushes out the user's own. */
const MOST_ENTRIES = 6;
/** Browsers store about 5.2 million characters for a site. */
const MOST_CHARACTERS = 5_000_000;
/** About 4,000 points take this many characters. */
export const LARGE_TABLE = 100_000;

/** @param {string} source */
const kindOf = (source) => (source ? "linked" : "own");

/**
 * An entry is a line of JSON and then the points, which are too long to encode as JSON at each change.
 * @param {Entry} entry
 */
const format = ({ points, ...rest }) => `${JSON.stringify(rest)}\n${points}`;

/**
 * @param {() => string | null} read
 * @returns {Entry | undefined} unless the storage is blocked, or holds no entry there
 */
function parse(read) {
  try {
    const text = read() ?? "";
    const lineEnd = text.indexOf("\n");
    const entry = { ...JSON.parse(text.slice(0, lineEnd)), points: text.slice(lineEnd + 1) };
    const texts = [entry.id, entry.source, entry.label, entry.scenario];
    const whole = texts.every((value) => typeof value === "string") && Number.isFinite(+new Date(entry.time));
    return whole ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** @param {() => void} write */
function succeeds(write) {
  try {
    write();
    return true;
  } catch {
    return false;
  }
}

/** Reports whether localStorage can be written at all. */
export const canStore = () =>
  succeeds(() => {
    localStorage.setItem(PREFIX, "");
    localStorage.removeItem(PREFIX);
  });

function storedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/** @returns {Entry[]} the newest first */
export function storedEntries() {
  const entries = storedKeys().flatMap((key) => parse(() => localStorage.getItem(key)) ?? []);
  return entries.sort((a, b) => b.time - a.time);
}

/** @param {string} source */
export function tabCopy(source) {
  const entry = parse(() => sessionStorage.getItem(PREFIX + kindOf(source)));
  return entry?.source === source ? entry : undefined;
}

/** @param {Entry} entry */
export function storeInTab(entry) {
  const key = PREFIX + kindOf(entry.source);
  // If the write fails, the older copy must go, or a reload would open it as the latest.
  if (!succeeds(() => sessionStorage.setItem(key, format(entry)))) succeeds(() => sessionStorage.removeItem(key));
}

/**
 * @param {Entry} entry
 * @returns {boolean} whether it is stored
 */
export function store(entry) {
  const text = format(entry);
  const write = () => succeeds(() => localStorage.setItem(PREFIX + entry.id, text));
  const drop = (/** @type {Entry} */ { id }) => localStorage.removeItem(PREFIX + id);
  const known = storedKeys().includes(PREFIX + entry.id);
  const stored = write();
  if (stored && known) return true;

  const others = storedEntries().filter(({ id }) => id !== entry.id);
  const alike = others.filter(({ source }) => kindOf(source) === kindOf(entry.source));
  if (stored) {
    alike.slice(MOST_ENTRIES - 1).forEach(drop);
    return true;
  }
  // If large tables fill the storage, the oldest are dropped. Work on a link never displaces the user's own.
  const size = (/** @type {Entry[]} */ entries) => entries.reduce((sum, other) => sum + format(other).length, 0);
  const large = (entry.source ? alike : others).filter(({ points }) => points.length > LARGE_TABLE).reverse();
  const excess = size(others) + text.length - MOST_CHARACTERS;
  const needed = large.findIndex((_, i) => size(large.slice(0, i + 1)) >= excess) + 1;
  if (excess <= 0 || needed === 0) return false;
  large.slice(0, needed).forEach(drop);
  alike.slice(MOST_ENTRIES - 1).forEach(drop);
  return write();
}
