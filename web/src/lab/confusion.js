// The confusion matrix of the points that are held out for testing.

import { byId, make, setChildren, setText, show } from "../shell/dom.js";

/** @param {Contents["confusion"]} rows its first row and its first column are headings */
export function showConfusion(rows) {
  const table = byId("confusion");
  const createRow = () => make("tr");
  show(table, rows);
  setChildren(table, rows, createRow, (row, cells, i) => {
    const createCell = (/** @type {number} */ j) => (i && j ? make("td") : make("th", { scope: i ? "row" : "col" }));
    setChildren(row, cells, createCell, setText);
  });
}
