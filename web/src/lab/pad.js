// The pad to draw on, with its answer and its buttons, and the choice of digits above it.

import {
  all,
  byId,
  enable,
  make,
  onClick,
  setAttribute,
  setChildren,
  setChoices,
  setText,
  show,
} from "../shell/dom.js";
import { bindField, setField } from "../shell/fields.js";
import { page } from "../shell/page.js";
import { t } from "../shell/texts.js";
import { paintCells, shadeOf } from "./cells.js";
import { setUpPadInput, showCursor } from "./pad-input.js";
import { currentTab, openTab } from "./tabs.js";

/** @typedef {NonNullable<Contents["pad"]>} Pad */

const digitMenus = all("#digits select", HTMLSelectElement);
const [sizeField] = all("#pad-size input", HTMLInputElement);

/** Brings the pad into sight, and gives it the keyboard. */
export function goToPad() {
  openTab("neuron");
  byId("pad-cells").focus({ preventScroll: true });
  byId("pad-desk").scrollIntoView({ block: "nearest" });
}

/** @param {number} index */
export function editOnPad(index) {
  setErasing(false);
  if (page.run({ type: "pad-edit", index })) goToPad();
}

const isErasing = () => byId("pad-eraser").getAttribute("aria-pressed") === "true";
const setErasing = (/** @type {boolean} */ on) => setAttribute(byId("pad-eraser"), "aria-pressed", on);

/** A screen reader hears the answer after each of the user's changes, and not at every step of a run. */
const speakAnswer = () => setText(byId("pad-spoken"), answerInFull());
const answerInFull = () => [page.contents?.pad?.answer, ...(page.contents?.pad?.notes ?? [])].join(". ");

export function setUpPad() {
  setUpPadInput(isErasing, speakAnswer);
  setUpButtons();
  for (const menu of digitMenus) menu.addEventListener("change", () => page.run({ type: "digits", value: menu.value }));
  bindField(sizeField, (value) => ({ type: "new-pictures", value }));
  page.onContents(({ pad, language, playing, lessons: { allowed } }) => {
    const withoutNeuron = allowed && !allowed.controls?.includes("neuron");
    show(byId("pad"), pad && (currentTab() === "neuron" || withoutNeuron));
    if (!pad || byId("pad").hidden) return;
    show(byId("digits"), pad.digits);
    for (const [k, menu] of (pad.digits ?? []).entries()) setChoices(digitMenus[k], menu.choices ?? [], menu.value);
    showDrawing(pad, language);
    showControls(pad);
    show(byId("pad-size"), pad.resizable && !allowed); // Other data would end the lesson.
    setField(sizeField, `${pad.width}×${pad.height}`);
    if (!playing && byId("pad").contains(document.activeElement)) speakAnswer();
    else if (byId("pad-spoken").textContent !== answerInFull()) setText(byId("pad-spoken"), "");
  });
}

function setUpButtons() {
  /** @type {(id: string, command: Command | string) => void} */
  const sendIfEnabled = (id, command) => onClick(id, () => byId(id).hasAttribute("aria-disabled") || page.run(command));
  sendIfEnabled("pad-positive", { type: "pad-add", label: 1 });
  sendIfEnabled("pad-negative", { type: "pad-add", label: -1 });
  sendIfEnabled("pad-save", "pad-save");
  onClick("pad-eraser", () => setErasing(!isErasing() && !page.contents?.pad?.empty));
  onClick("pad-clear", () => page.run("pad-clear"));
  onClick("pad-cancel", () => page.run("pad-clear") && goToPad());
  const chosen = () => page.contents?.pad?.chosen?.index ?? -1;
  onClick("pad-edit", () => editOnPad(chosen()));
  onClick("pad-relabel", () => page.run({ type: "relabel", index: chosen() }));
  onClick("pad-remove", () => {
    page.run({ type: "erase", index: chosen() });
    byId("pad-clear").focus({ preventScroll: true }); // The pressed button has gone with the picture.
  });
}

let drawn = "";

/**
 * @param {Pad} pad
 * @param {string} language
 */
function showDrawing({ width, height, shades, freehand, lines }, language) {
  const path = (lines ?? []).map((line) => `M${line?.map(({ X, Y }) => `${X} ${Y}`).join("L")}h0`).join("");
  const key = [language, width, freehand, shades, path].join();
  if (key === drawn) return;
  drawn = key;
  setAttribute(byId("pad-desk"), "style", `--across:${width};--down:${height}`);
  setAttribute(byId("pad-desk"), "data-freehand", freehand || null);
  setAttribute(byId("pad-lines"), "d", path);
  paintCells(all("#pad-seen canvas", HTMLCanvasElement)[0], width, shades);
  const withRole = (/** @type {string} */ role) => () => {
    const element = make("div");
    setAttribute(element, "role", role);
    return element;
  };
  setChildren(byId("pad-cells"), Array.from({ length: height }), withRole("row"), (cells, _, row) =>
    setChildren(cells, Array.from({ length: width }), withRole("gridcell"), (cell, _, column) => {
      const shade = shadeOf(shades, row * width + column);
      setAttribute(cell, "id", `pad-cell-${row * width + column}`);
      setAttribute(cell, "aria-label", t("page.pad.cell", { row: row + 1, column: column + 1 }));
      setAttribute(cell, "aria-selected", shade >= 0.5);
      setAttribute(cell, "style", `--shade:${shade}`);
    }),
  );
  showCursor();
}

/** @param {Pad} pad */
function showControls({ heading, answer, notes, empty, add, save, chosen }) {
  setText(byId("pad-heading"), heading);
  setText(byId("pad-answer"), answer);
  setText(byId("pad-notes"), (notes ?? []).join(" "));
  for (const [id, button] of Object.entries({ "pad-positive": add[0], "pad-negative": add[1], "pad-save": save })) {
    show(byId(id), button);
    setText(byId(id), button?.text ?? "");
    enable(byId(id), Boolean(button?.enabled));
  }
  show(byId("pad-cancel"), save);
  // With nothing left to rub out, the next stroke is meant to draw.
  if (empty) setErasing(false);
  enable(byId("pad-eraser"), !empty);
  enable(byId("pad-clear"), !empty || Boolean(save));
  show(byId("pad-chosen"), chosen);
  setText(byId("pad-chosen-name"), chosen?.name ?? "");
  setText(byId("pad-relabel"), chosen?.relabel ?? "");
}
