// The preview of a table that is being imported.

import {
  all,
  byId,
  enable,
  setAttribute,
  setChoices,
  setRows,
  setText,
  setTexts,
  show,
  showProgress,
} from "../shell/dom.js";

export const menus = all("select", HTMLSelectElement, byId("import"));

/** @param {Contents["files"]["import"]} preview null shows the ways to open a file instead */
export function showPreview(preview) {
  /** @type {Record<string, string>} */
  const form = preview?.form ?? {};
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
  for (const menu of menus) setChoices(menu, choices[menu.name] ?? [], form[menu.name] ?? "");

  const headings = columns?.map(({ text }) => text);
  setTexts(byId("import-columns"), headings, "th");
  setRows(byId("import-rows"), preview?.rows);
  for (const cell of all("#import-preview :is(th, td)", HTMLTableCellElement)) {
    const used = [form.x1, form.x2, form.label].includes(columns?.[cell.cellIndex].value ?? "");
    setAttribute(cell, "data-used", used || null);
  }
}
