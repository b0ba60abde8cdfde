// The Data tab: the table of points, the trace, jumps and the generator.
// Go fills the tables only while the tab is open.

import { dismissComplaint, sendFrom } from "../shell/complaint.js";
import { all, byId, make, onClick, setAttribute, setChildren, setText, setTexts, show } from "../shell/dom.js";
import { numberField, setField } from "../shell/fields.js";
import { page } from "../shell/page.js";
import { t } from "../shell/texts.js";
import { paintCells } from "./cells.js";
import { setUpInputs } from "./inputs.js";
import { editOnPad, goToPad } from "./pad.js";
import { setUpPager } from "./pager.js";

/** @typedef {NonNullable<Contents["points"]>} PointTable */

export function setUpData() {
  setUpPoints();
  setUpPictures();
  setUpInputs();
  setUpForms();
  page.onContents(showTrace);
}

function setUpForms() {
  const typed = (/** @type {string} */ id) => byId(id, HTMLInputElement).value;
  /** @type {Record<string, (form: HTMLFormElement) => Command>} */
  const commands = {
    "run-epochs": () => ({ type: "epochs", value: typed("epochs") }),
    "go-to": () => ({ type: "go-to-epoch", value: typed("go-to-epoch") }),
    generator(form) {
      const { shape, ...value } = Object.fromEntries(new FormData(form));
      return { type: "generate", name: String(shape), value };
    },
  };
  for (const [id, command] of Object.entries(commands)) {
    const form = byId(id, HTMLFormElement);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      // Go checks a form of several fields as a whole, so that complaint stands by the control in use.
      const fields = all("input", HTMLElement, form);
      const [source] = fields.length === 1 ? fields : all(":focus, button", HTMLElement, form);
      sendFrom(source, command(form));
    });
    form.addEventListener("input", dismissComplaint);
  }
}

function setUpPoints() {
  setUpPager("points", ({ points }) => points);
  setUpPager("inputs", ({ points }) => points?.inputs);
  onClick("points-add", () => {
    if (page.contents?.pad) {
      page.run("pad-clear");
      goToPad();
      return;
    }
    const x = page.contents?.names.inputs?.map(() => 0);
    if (!page.run({ type: "add", x, label: page.contents?.tool === "negative" ? -1 : 1 })) return;
    page.run({ type: "display", value: { pointsFrom: page.contents?.points?.total, inputsFrom: 0 } });
    page.run({ type: "show-point", index: (page.contents?.points?.total ?? 0) - 1 });
    all("#points tbody tr:last-child input", HTMLInputElement)[0]?.select();
  });
  const { tHead, tBodies } = byId("points", HTMLTableElement);
  let width = 0;
  page.onContents(({ points }) => {
    if (!points || !tHead) return;
    const columns = points.columns ?? [];
    if (width !== columns.length) tBodies[0].replaceChildren();
    width = columns.length;
    const headings = [t("page.points.number"), ...columns, t("page.points.class"), t("page.points.actions")];
    setTexts(tHead.rows[0], headings, "th");
    const createRow = (/** @type {number} */ place) => createPointRow(width, place);
    setChildren(tBodies[0], points.rows, createRow, (row, _, place) => fillPointRow(row, points, place));
  });
}

/** Pictures are listed as pictures, and are drawn and edited on the pad. */
function setUpPictures() {
  const [numbers] = all("#cell-numbers input", HTMLInputElement);
  numbers.addEventListener("change", () => page.run({ type: "display", value: { cellNumbers: numbers.checked } }));
  page.onContents(({ points, pad, display }) => {
    if (!points) return;
    show(byId("cell-numbers"), pad);
    numbers.checked = display.cellNumbers;
  });
}

/**
 * @param {number} width
 * @param {number} place of the row on its page
 */
function createPointRow(width, place) {
  const index = () => (page.contents?.points?.from ?? 0) + place;
  const firstInput = () => page.contents?.points?.inputs.from ?? 0;
  const button = (/** @type {string} */ text, /** @type {() => void} */ onclick) =>
    make("button", { type: "button", className: "square", onclick }, text);
  const shift = (/** @type {number} */ by, /** @type {number} */ which) => {
    const to = index() + by;
    if (to < 0 || to >= (page.contents?.points?.total ?? 0)) return;
    page.run({ type: "reorder", index: index(), value: to });
    all(`#points tbody tr:nth-child(${place + by + 1}) td button`)[which]?.focus(); // The focus follows the point.
  };
  const erase = () => {
    page.run({ type: "erase", index: index() });
    if (!row.isConnected) byId("points-add").focus();
  };
  const bringIntoView = () => page.run({ type: "show-point", index: index() });
  const values = Array.from({ length: width }, (_, column) =>
    numberField((value) => ({ type: "set-input", index: index(), input: firstInput() + column, value }), bringIntoView),
  );
  const relabel = button("", () => page.run({ type: "relabel", index: index() }));
  const actions = [button("↑", () => shift(-1, 1)), button("↓", () => shift(1, 2)), button("×", erase)];
  const cells = [...values, relabel].map((control) => make("td", {}, control));
  const row = make("tr", {}, make("th", { scope: "row" }), ...cells, make("td", {}, ...actions));
  return row;
}

/**
 * @param {HTMLTableRowElement} row
 * @param {PointTable} table
 * @param {number} place
 */
function fillPointRow(row, table, place) {
  const point = table.rows?.[place];
  if (!point) return;
  const number = table.from + place + 1;
  if (point.shades) showPicture(row.cells[0], number, point.shades);
  else if (row.cells[0].children.length) row.cells[0].replaceChildren(String(number));
  else setText(row.cells[0], String(number));
  setAttribute(row, "aria-current", point.current || null);
  all("input", HTMLInputElement, row).forEach((input, j) => {
    setField(input, point.values?.[j] ?? "");
    setAttribute(input, "aria-label", t("page.points.value", { point: number, name: table.columns?.[j] ?? "" }));
  });
  const buttons = all("td button", HTMLButtonElement, row);
  ["relabel", "earlier", "later", "erase"].forEach((action, k) => {
    const name = t(`page.points.${action}`, { point: number, class: point.class });
    setAttribute(buttons[k], "aria-label", name);
    setAttribute(buttons[k], "title", name);
  });
  setText(buttons[0], point.label > 0 ? "●" : "▲");
  setAttribute(buttons[0], "class", `square ${point.label > 0 ? "positive" : "negative"}`);
}

/**
 * @param {HTMLElement} cell that heads a row
 * @param {number} number of the picture
 * @param {string} shades
 */
function showPicture(cell, number, shades) {
  if (!cell.children.length) {
    const parts = [make("span"), make("canvas", { className: "cells" })];
    cell.replaceChildren(make("button", { type: "button", className: "picture" }, ...parts));
  }
  const [button] = all("button", HTMLButtonElement, cell);
  button.onclick = () => editOnPad(number - 1);
  setAttribute(button, "aria-label", t("page.pictures.edit", { picture: number }));
  setText(button.children[0], String(number));
  paintCells(all("canvas", HTMLCanvasElement, cell)[0], page.contents?.pad?.width ?? 1, shades);
}

/** @param {Contents} contents */
function showTrace({ trace, timeline }) {
  const { tHead, tBodies } = byId("trace", HTMLTableElement);
  if (!trace || !tHead) return;
  setTexts(tHead.rows[0], trace.columns, "th");
  const previous = tBodies[0].querySelector("[aria-current]");
  const hadFocus = tBodies[0].contains(document.activeElement);
  setChildren(tBodies[0], trace.rows, createTraceRow, (row, { step, updated, cells }) => {
    setAttribute(row, "data-step", step);
    setAttribute(row, "class", `${updated ? "updated" : ""} ${step > timeline.at ? "ahead" : ""}`);
    setAttribute(row, "aria-current", step === timeline.at ? "step" : null);
    setChildren(row, cells, createTraceCell, (cell, text) => setText(cell.firstElementChild ?? cell, text));
  });
  const [current] = all("[aria-current]", HTMLElement, tBodies[0]);
  if (!current || current === previous) return;
  const scroller = byId("trace-scroller");
  scroller.scrollTop = current.offsetTop - scroller.clientHeight / 2;
  if (hadFocus) current.querySelector("button")?.focus({ preventScroll: true });
}

function createTraceRow() {
  const row = make("tr", { onclick: () => page.run({ type: "seek", value: Number(row.dataset.step) }) });
  return row;
}

/** The first cell holds a button, so that the keyboard can also go to a step. */
const createTraceCell = (/** @type {number} */ column) =>
  column ? make("td") : make("th", { scope: "row" }, make("button", { type: "button", className: "link" }));
