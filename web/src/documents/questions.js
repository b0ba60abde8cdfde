// The dialogs that ask for a document's new name, and whether to delete it.

import { complain, lastRefusal } from "../shell/complaint.js";
import { all, byId, onClick, setText } from "../shell/dom.js";
import { page } from "../shell/page.js";
import { t } from "../shell/texts.js";
import { nameOf, nextChange, stampOf } from "./entry.js";

/** @import { Summary } from "./entry.js" */

/**
 * @param {import("./library.js").Library} library
 * @param {import("./autosave.js").Autosaver} autosaver
 * @param {() => Promise<void>} refresh shows the documents again
 */
export function setUpQuestions(library, autosaver, refresh) {
  const [renaming, deleting] = ["rename", "delete"].map((id) => byId(id, HTMLDialogElement));
  const field = byId("rename-name", HTMLInputElement);
  let id = "";

  /**
   * A document's name is its scenario's title, so its files and links have it too.
   * @param {string} name
   * @returns {Promise<(() => string) | null>} why it was refused
   */
  const rename = async (name) => {
    if (id === autosaver.id) return page.send({ type: "rename", value: name }) ? lastRefusal() : null;
    const entry = await library.read(id);
    if (!entry || !page.bridge) return () => t("page.documents.gone");
    const { scenario, problem } = page.bridge.retitle(entry, name);
    if (!problem) library.save({ ...entry, name, scenario, base: stampOf(entry), ...nextChange() });
    return problem ? lastRefusal() : null;
  };

  byId("rename-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const name = field.value.trim();
    const problem = name ? await rename(name) : () => t("page.documents.no-name");
    if (problem) return complain(field, problem);
    renaming.close();
    return refresh();
  });
  onClick("rename-cancel", () => renaming.close());

  onClick("delete-confirm", async () => {
    autosaver.forget(id);
    page.refresh();
    library.remove(id);
    await refresh();
    // The button that had the focus is gone, or now deletes another document.
    all("#examples .card")[0].focus();
  });

  return {
    /** @param {Summary} summary */
    rename(summary) {
      id = summary.id;
      field.value = nameOf(summary);
      renaming.showModal();
      field.select();
    },
    /** @param {Summary} summary */
    remove(summary) {
      id = summary.id;
      setText(byId("delete-heading"), t("page.documents.delete-question", { name: nameOf(summary) }));
      deleting.showModal();
    },
  };
}
