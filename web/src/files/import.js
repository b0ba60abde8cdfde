// The Open dialog, dropping and pasting. They hand files and text to Go, which reads them.

import { sendFrom } from "../shell/complaint.js";
import { all, byId, onClick, setText } from "../shell/dom.js";
import { page } from "../shell/page.js";
import { t } from "../shell/texts.js";
import { menus, showPreview } from "./preview.js";

const dialog = byId("import", HTMLDialogElement);

export function setUpImport() {
  const picker = byId("import-file", HTMLInputElement);
  const typed = byId("import-text", HTMLTextAreaElement);
  const receive = receiver();

  onClick("import-button", () => dialog.showModal());
  onClick("import-choose", () => picker.click());
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) receive(picker.files[0]);
    picker.value = ""; // Otherwise choosing the same file again would fire no event.
  });
  onClick("import-read", () => (typed.value.trim() ? receive(new Blob([typed.value])) : typed.focus()));
  for (const menu of menus) {
    menu.addEventListener("change", () =>
      sendFrom(menu, { type: "import-choose", name: menu.name, value: menu.value }),
    );
  }
  const chooseInputs = (/** @type {string} */ value) => page.run({ type: "import-choose", name: "inputs", value });
  onClick("import-all", () => chooseInputs("all"));
  onClick("import-none", () => chooseInputs(""));
  byId("import-inputs").addEventListener("change", () => {
    const ticked = all("#import-inputs :checked", HTMLInputElement).map(({ value }) => value);
    chooseInputs(ticked.join(" "));
  });
  onClick("import-confirm", () => currentPreview()?.ready && sendFrom(byId("import-confirm"), "import-confirm"));
  dialog.addEventListener("close", () => !dialog.open && currentPreview() && page.run("import-cancel"));

  acceptDropAndPaste(document, receive);
  page.onReady(() => acceptDropAndPaste(all("iframe", HTMLIFrameElement)[0].contentDocument, receive));

  let shown = "null";
  page.onContents(({ files: { limits, import: preview } }) => {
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

const currentPreview = () => page.contents?.files.import;

/** Returns a function that hands a file or pasted text to Go, as soon as the program runs. */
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
    event.stopPropagation(); // Ebiten listens for drops too.
    receive(blob);
  };
  const textOf = (/** @type {DataTransfer | null} */ data) => {
    const text = data?.getData("text/plain");
    return text?.trim() ? new Blob([text]) : undefined;
  };
  const allowDrop = (/** @type {DragEvent} */ event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  };
  target?.addEventListener("dragover", allowDrop, { capture: true });
  target?.addEventListener("drop", (event) => take(event, event.dataTransfer?.files[0]), { capture: true });
  // A spreadsheet also puts a picture of its cells on the clipboard, so text comes first.
  target?.addEventListener("paste", (event) => {
    if (!inField(event)) take(event, textOf(event.clipboardData) ?? event.clipboardData?.files[0]);
  });
}
