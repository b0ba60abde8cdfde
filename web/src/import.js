// Files and text on their way in, and the dialog that previews a table. Go does the reading.
import { all, byId, enable, make, setAttribute, setChildren, setChoices, setText, setTexts, show } from "./dom.js";
import { showProgress } from "./export.js";
import { currentLanguage, t } from "./texts.js";

/**
 * @typedef {import("./page.js").Page} Page
 * @typedef {import("./autosave.js").Autosave} Autosave
 * @typedef {{value: string, text: string}} Choice
 *
 * @typedef {object} Preview see importView in cmd/internal/app
 * @property {string} name
 * @property {number | null} progress
 * @property {string} problem
 * @property {boolean} advanced
 * @property {Record<string, string>} form
 * @property {Record<string, Choice[]>} menus
 * @property {Choice[] | null} columns
 * @property {string[][] | null} rows
 * @property {string[] | null} summary
 * @property {boolean} ready
 */

const dialog = byId("import", HTMLDialogElement);
const menus = all("select", HTMLSelectElement, dialog);

/**
 * @param {Page} page
 * @param {Autosave} autosave
 */
export function setUpImport(page, autosave) {
  const picker = byId("import-file", HTMLInputElement);
  const typed = byId("import-text", HTMLTextAreaElement);
  const receive = receiver(page);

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
  byId("import-confirm").addEventListener("click", () => previewOf(page)?.ready && page.run("import-confirm"));
  dialog.addEventListener("close", () => !dialog.open && previewOf(page) && page.run("import-cancel"));

  acceptDropAndPaste(document, receive);
  page.onReady(() => acceptDropAndPaste(all("iframe", HTMLIFrameElement)[0].contentDocument, receive));

  let shown = "null";
  page.onView(() => {
    setText(byId("import-limits"), transfersOf(page).limits);
    const preview = previewOf(page);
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

/** @param {Page} page */
const transfersOf = (page) => /** @type {{limits: string, import: Preview | null}} */ (page.view?.transfers ?? {});

/** @param {Page} page */
const previewOf = (page) => transfersOf(page).import ?? null;

/**
 * Returns what hands a file, or nameless text, to Go: at once, or when the program has started.
 * @param {Page} page
 */
function receiver(page) {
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

/** @param {Preview | null} preview */
function showPreview(preview) {
  const { form = {}, menus: choices = {}, columns = null } = preview ?? {};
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

/** @param {Autosave} autosave */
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
