// An update as a column sum: the weights before, the correction, and the weights after.

import { make, setAttribute, setChildren, setText } from "../shell/dom.js";

/** More columns than this do not fit side by side, so each weight then gets a row. */
const MOST_COLUMNS = 4;

/** Nor do that many fit if their numbers are longer than this, all together. */
const MOST_CHARACTERS = 20;

/** Fewer columns fit up to this length. */
const FEWER_CHARACTERS = 32;

/** Numbers that are longer than this, all together, are set in smaller type. */
const LONG_CHARACTERS = 24;

/** A presentation's foot holds a row of so many characters, with two for each gap. */
const FOOT_CHARACTERS = 50;

/** @param {string[][]} rows */
const widthsOf = (rows) => rows[0].map((_, j) => Math.max(...rows.map((row) => row[j].length)));

/** @type {(rows: string[][]) => number} the width of the columns of numbers, all together */
const charactersOf = (rows) => widthsOf(rows.map((row) => row.slice(1))).reduce((a, b) => a + b, 0);

/**
 * Keeps the columns that fit in a presentation's foot, and folds the rest into one.
 * @param {string[][]} rows
 */
function fold(rows) {
  const widths = widthsOf(rows);
  const kept = widths.filter((_, j) => widths.slice(0, j + 1).reduce((a, b) => a + b + 2) <= FOOT_CHARACTERS).length;
  return rows.map((row) => (kept < row.length ? [...row.slice(0, kept), "…"] : row));
}

/** @param {string[][]} rows */
function fitsSideBySide(rows) {
  const columns = rows[0].length - 1;
  return (
    columns <= MOST_COLUMNS && charactersOf(rows) <= (columns === MOST_COLUMNS ? MOST_CHARACTERS : FEWER_CHARACTERS)
  );
}

/**
 * @param {HTMLElement} table
 * @param {Contents["neuron"]["update"]} update its first row and its first column are headings
 * @param {HTMLElement} [folded] shows the sum side by side, if the table must give each weight a row
 */
export function showColumnSum(table, update, folded) {
  const given = (update ?? []).map((row) => row ?? []);
  const turned = given.length > 0 && !fitsSideBySide(given);
  const rows = turned ? given[0].map((_, j) => given.map((row) => row[j])) : given;
  setAttribute(table, "data-turned", turned || null);
  setAttribute(table, "data-long", (given.length > 0 && charactersOf(given) > LONG_CHARACTERS) || null);
  setAttribute(table, "style", `--columns:${(given[0]?.length ?? 1) - 1}`);
  showRows(table, rows);
  if (folded) showRows(folded, turned ? fold(given) : []);
}

/**
 * @param {HTMLElement} table
 * @param {string[][]} rows
 */
function showRows(table, rows) {
  setChildren(
    table,
    rows,
    () => make("tr"),
    (row, cells, i) => {
      const createCell = (/** @type {number} */ j) => make((i === 0) !== (j === 0) ? "th" : "td");
      setChildren(row, cells, createCell, setText);
    },
  );
}
