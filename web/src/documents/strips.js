// The notes under the header: the way back to one's own work, and that autosave has failed.

import { all, byId, onClick, setAttribute, setText, show } from "../shell/dom.js";
import { page } from "../shell/page.js";
import { t } from "../shell/texts.js";

/**
 * @param {import("./library.js").Library} library
 * @param {import("./opener.js").Opener} opener
 */
export function setUpStrips(library, opener) {
  const dismiss = (/** @type {HTMLElement} */ strip) => {
    show(strip, false);
    byId("examples-button").focus();
  };
  for (const strip of all(".strip")) {
    all("header")[0].append(strip);
    strip.querySelector(".dismiss")?.addEventListener("click", () => dismiss(strip));
  }
  onClick("autosave-back", () => {
    dismiss(byId("autosave-kept"));
    opener.open();
  });
  onClick("autosave-file", () => page.run({ type: "export", name: "scenario" }));

  let shown = "";
  library.onOutcome = (failure) => {
    if (failure === shown) return; // A warning that the user has closed stays closed until something changes.
    shown = failure;
    show(byId("autosave-off"), failure);
    reword(byId("autosave-failure"), `page.autosave.${failure || "off"}`);
    reword(byId("documents-note"), failure ? `page.autosave.${failure}` : "page.documents.note");
    // Work that is not stored must not be called saved.
    reword(byId("autosave-kept-text"), failure ? "page.autosave.held" : "page.autosave.kept");
  };
}

/**
 * @param {HTMLElement} element
 * @param {string} id of its text, also after a change of language
 */
function reword(element, id) {
  setAttribute(element, "data-t", id);
  setText(element, t(id));
}
