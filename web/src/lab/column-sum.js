// An update as a column sum: the weights before, the correction, and the weights after.

import { make, setAttribute, setChildren, setText } from "../shell/dom.js";

/** More columns than this do not fit side by side, so each weight then gets a row. */
const MOST_COLUMNS = 4;

/**
 * @param {HTMLElement} table
 * @param {Contents["neuron"]["update"]} update its first row and its first column are headings
 */
export function showColumnSum(table, update) {
  const given = (update ?? []).map((row) => row ?? []);
  const turned = given.length > 0 && given[0].length - 1 > MOST_COLUMNS;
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
