// The preview of a table that is being imported.

import {
  all,
  byId,
  enable,
  make,
  setAttribute,
  setChildren,
  setChoices,
  setRows,
  setText,
  setTexts,
  show,
  showProgress,
} from "../shell/dom.js";

export const menus = all("select", HTMLSelectElement, byId("import"));

const createTick = () => make("label", { className: "check" }, make("input", { type: "checkbox" }), make("span"));

/** @param {Contents["files"]["import"]} preview null shows the ways to open a file instead */
export function showPreview(preview) {
  const inputs = preview?.form.inputs ?? [];
  const form = { ...preview?.form, x1: inputs[0], x2: inputs[1] };
  const choices = preview?.menus ?? {};
  const columns = preview?.columns;
  setText(byId("import-name"), preview?.name ?? "");
  showProgress(byId("import-progress"), preview?.progress ?? null);
  setText(byId("import-problem"), preview?.problem ?? "");
  setTexts(byId("import-summary"), preview?.summary, "p");
  show(byId("import-start"), !preview);
  show(byId("import-actions"), preview);
  show(byId("import-preview"), columns);
  show(byId("import-menus"), columns);
  show(byId("import-advanced"), choices.encoding);
  show(byId("import-confirm"), choices.encoding);
  enable(byId("import-confirm"), Boolean(preview?.ready));
  if (!preview || preview.advanced) byId("import-advanced", HTMLDetailsElement).open = Boolean(preview);
  for (const menu of menus) setChoices(menu, choices[menu.name] ?? [], Reflect.get(form, menu.name) ?? "");
  for (const axis of all("#import-menus [data-axis]")) show(axis, choices.x1);
  show(byId("import-grid"), choices.grid);
  setText(byId("import-ticked"), preview?.ticked ?? "");
  const used = new Set([...inputs, form.label]);
  setChildren(byId("import-inputs"), choices.inputs, createTick, (label, { value, text }) => {
    const box = /** @type {HTMLInputElement} */ (label.children[0]);
    setAttribute(box, "value", value);
    box.checked = used.has(value);
    setText(label.children[1], text);
  });

  const headings = columns?.map(({ text }) => text);
  setTexts(byId("import-columns"), headings, "th");
  setRows(byId("import-rows"), preview?.rows);
  for (const cell of all("#import-preview :is(th, td)", HTMLTableCellElement)) {
    setAttribute(cell, "data-used", used.has(columns?.[cell.cellIndex].value) || null);
  }
}
