// Files and text on their way in, and the dialog that previews a table. Go does the reading.

import {
  all,
  byId,
  enable,
  make,
  setAttribute,
  setChildren,
  setChoices,
  setText,
  setTexts,
  show,
} from "../shell/dom.js";
import { page } from "../shell/page.js";
import { currentLanguage, t } from "../shell/texts.js";
import { showProgress } from "./export.js";

/** @typedef {Contents["transfers"]["import"]} Preview */

const dialog = byId("import", HTMLDialogElement);
const menus = all("select", HTMLSelectElement, dialog);

/** @param {import("./autosave.js").Autosave} autosave */
export function setUpImport(autosave) {
  const picker = byId("import-file", HTMLInputElement);
  const typed = byId("import-text", HTMLTextAreaElement);
  const receive = receiver();

  byId("import-button").addEventListener("click", () => {
    listEarlierWork(autosave);
    dialog.showModal();
  });
  byId("import-choose").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) receive(picker.files[0]);
    picker.value = ""; // so that the same file, once mended, can be chosen again
  });
  byId("import-read").addEventListener("click", () =>
    typed.value.trim() ? receive(new Blob([typed.value])) : typed.focus(),
  );
  for (const menu of menus) {
    menu.addEventListener("change", () => page.run({ type: "import-choose", name: menu.name, value: menu.value }));
  }
  byId("import-confirm").addEventListener("click", () => currentPreview()?.ready && page.run("import-confirm"));
  dialog.addEventListener("close", () => !dialog.open && currentPreview() && page.run("import-cancel"));

  acceptDropAndPaste(document, receive);
  page.onReady(() => acceptDropAndPaste(all("iframe", HTMLIFrameElement)[0].contentDocument, receive));

  let shown = "null";
  page.onContents(({ transfers: { limits, import: preview } }) => {
    setText(byId("import-limits"), limits);
    const json = JSON.stringify(preview);
    if (json === shown) return;
    shown = json;
    showPreview(preview);
    if (!preview) dialog.close();
    else if (!dialog.open) {
      for (const other of all("dialog[open]", HTMLDialogElement)) other.close();
      dialog.showModal();
    }
    if (dialog.open && !dialog.querySelector(":focus")?.getClientRects().length) byId("import-choose").focus();
  });
}

const currentPreview = () => page.contents?.transfers.import;

/** Returns what hands a file, or nameless text, to Go: at once, or when the program has started. */
function receiver() {
  /** @type {(Blob & {name?: string}) | null} */
  let waiting = null;
  const deliver = async () => {
    const blob = waiting;
    if (!blob || !page.bridge) return;
    try {
      const bytes = page.bridge.admit(blob.name ?? "", blob.size) && (await blob.arrayBuffer());
      if (blob !== waiting || !page.bridge) return;
      if (bytes) page.bridge.receive(blob.name ?? "", bytes);
    } catch {
      dialog.close();
      page.notify(t("page.import.unreadable"));
    }
    waiting = null;
    page.refresh();
  };
  page.onReady(deliver);
  return (/** @type {Blob} */ blob) => {
    waiting = blob;
    deliver();
  };
}

/**
 * @param {Document | null} target
 * @param {(blob: Blob) => void} receive
 */
function acceptDropAndPaste(target, receive) {
  const inField = (/** @type {Event} */ event) =>
    Boolean(/** @type {Element} */ (event.target).closest?.("textarea, input[type=text]"));
  /** @type {(event: Event, blob: Blob | undefined) => void} */
  const take = (event, blob) => {
    if (!blob) return;
    event.preventDefault();
    event.stopPropagation(); // Ebiten listens for drops too
    receive(blob);
  };
  const textOf = (/** @type {DataTransfer | null} */ data) => {
    const text = data?.getData("text/plain");
    return text?.trim() ? new Blob([text]) : undefined;
  };
  const options = { capture: true };
  target?.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    options,
  );
  target?.addEventListener("drop", (event) => take(event, event.dataTransfer?.files[0]), options);
  // A spreadsheet also puts a picture of its cells on the clipboard, so text comes first.
  target?.addEventListener("paste", (event) => {
    if (!inField(event)) take(event, textOf(event.clipboardData) ?? event.clipboardData?.files[0]);
  });
}

/** @param {Preview} preview */
function showPreview(preview) {
  /** @type {Record<string, string>} */
  const form = preview?.form ?? {};
  const choices = preview?.menus ?? {};
  const columns = preview?.columns;
  setText(byId("import-name"), preview?.name ?? "");
  showProgress(byId("import-progress"), preview?.progress ?? null);
  setText(byId("import-problem"), preview?.problem ?? "");
  setTexts(byId("import-summary"), preview?.summary ?? null, "p");
  show(byId("import-start"), !preview);
  show(byId("import-actions"), preview);
  show(byId("import-preview"), columns);
  show(byId("import-menus"), columns);
  show(byId("import-advanced"), choices.encoding);
  show(byId("import-confirm"), choices.encoding);
  enable(byId("import-confirm"), Boolean(preview?.ready));
  if (!preview || preview.advanced) byId("import-advanced", HTMLDetailsElement).open = Boolean(preview);
  for (const menu of menus) setChoices(menu, choices[menu.name] ?? [], form[menu.name] ?? "");

  /** @type {(row: Element, texts: string[] | null, tag: "th" | "td") => void} */
  const showRow = (row, texts, tag) =>
    setChildren(
      row,
      texts,
      () => make(tag),
      (cell, text, j) => {
        setText(cell, text);
        setAttribute(cell, "data-used", [form.x1, form.x2, form.label].includes(columns?.[j].value ?? "") || null);
      },
    );
  showRow(byId("import-columns"), columns?.map(({ text }) => text) ?? null, "th");
  setChildren(
    byId("import-rows"),
    preview?.rows ?? null,
    () => make("tr"),
    (row, cells) => showRow(row, cells, "td"),
  );
}

/** @param {import("./autosave.js").Autosave} autosave */
function listEarlierWork(autosave) {
  const when = new Intl.DateTimeFormat(currentLanguage(), { dateStyle: "medium", timeStyle: "short" });
  const items = autosave.earlier().map((entry) => {
    const onclick = () => {
      dialog.close();
      autosave.reopen(entry);
    };
    const button = make("button", { type: "button", className: "link", onclick }, entry.label);
    return make("li", {}, button, make("span", { className: "quiet" }, when.format(entry.time)));
  });
  byId("earlier-list").replaceChildren(...items);
  show(byId("earlier"), items.length);
}
