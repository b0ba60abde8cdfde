// An update as a column sum: the weights before, the correction, and the weights after.

import { make, setAttribute, setChildren, setText } from "../shell/dom.js";

/** More columns than this do not fit side by side, so each weight then gets a row. */
const MOST_COLUMNS = 4;

/** Nor do that many fit if their numbers are longer than this, all together. */
const MOST_CHARACTERS = 20;

/** @param {string[][]} rows */
function fitsSideBySide(rows) {
  const widths = rows[0].map((_, j) => Math.max(...rows.map((row) => row[j].length))).slice(1);
  return widths.length === MOST_COLUMNS
    ? widths.reduce((a, b) => a + b) <= MOST_CHARACTERS
    : widths.length < MOST_COLUMNS;
}

/**
 * @param {HTMLElement} table
 * @param {Contents["neuron"]["update"]} update its first row and its first column are headings
 */
export function showColumnSum(table, update) {
  const given = (update ?? []).map((row) => row ?? []);
  const turned = given.length > 0 && !fitsSideBySide(given);
  const rows = turned ? given[0].map((_, j) => given.map((row) => row[j])) : given;
  setAttribute(table, "data-turned", turned || null);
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
