// The Export dialog, and handing a finished file to the browser.

import { all, byId, make, onClick, setAttribute, setText, show, showProgress } from "../shell/dom.js";
import { page } from "../shell/page.js";

export function setUpExport() {
  const dialog = byId("export", HTMLDialogElement);
  const [soFar, whole, updatesOnly, dark] = ["so-far", "whole", "updates", "dark"].map((name) =>
    byId(`export-${name}`, HTMLInputElement),
  );
  const cancel = byId("export-cancel");
  /** @type {HTMLElement | undefined} */
  let lastClicked; // The focus returns to it when Cancel disappears.

  onClick("export-button", () => {
    dialog.showModal();
    (page.contents?.files.export.started ? soFar : whole).checked = true;
    if (page.contents?.playing) page.run("pause"); // The export must be of the step on show.
    page.redraw();
  });
  for (const button of all("[data-export]")) {
    button.addEventListener("click", () => {
      lastClicked = button;
      const value = { whole: whole.checked, updatesOnly: updatesOnly.checked, dark: dark.checked };
      page.run({ type: "export", name: button.dataset.export, value });
    });
  }
  cancel.addEventListener("click", () => page.run("export-cancel"));
  dialog.addEventListener("close", () => page.run("export-dismiss"));

  page.onContents((contents) => {
    if (!dialog.open) return;
    const { progress, outcome, failed, started, whole: wholeText } = contents.files.export;
    if (progress === null && document.activeElement === cancel) lastClicked?.focus();
    showProgress(byId("export-progress"), progress);
    show(cancel, progress !== null);
    setAttribute(soFar, "disabled", started ? null : "");
    setText(byId("export-whole-text"), wholeText);
    setText(byId("export-outcome"), outcome);
    setAttribute(byId("export-outcome"), "class", failed ? "problem" : null);
  });
}

/**
 * @param {string} name
 * @param {string} type
 * @param {BlobPart} bytes
 */
export function download(name, type, bytes) {
  // Go calls this within a frame, which the download should not prolong.
  setTimeout(() => {
    const href = URL.createObjectURL(new Blob([bytes], { type }));
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}
