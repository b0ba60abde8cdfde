// Keeps each piece of the user's work as a document in the browser.

import { download } from "../files/export.js";
import { page } from "../shell/page.js";
import { Autosaver } from "./autosave.js";
import { Library } from "./library.js";
import { Opener } from "./opener.js";
import { setUpShelf } from "./shelf.js";
import { setUpStrips } from "./strips.js";

/** If the database has not answered after so long, the page opens without it. */
const PATIENCE_MS = 10_000;

/**
 * @param {boolean} usesStorage false leaves the browser's storage alone
 * @returns {() => Promise<unknown>} reads the work to open. Wait for it before the page is connected to Go
 */
export function setUpDocuments(usesStorage) {
  const library = usesStorage ? new Library() : undefined;
  const autosaver = new Autosaver(library);
  const opener = new Opener(autosaver, library);
  if (library) {
    setUpStrips(library, opener);
    setUpShelf(library, autosaver, opener);
    library.load();
  }
  page.onReady(() => {
    page.bridge?.deliverTo(download, autosaver.take.bind(autosaver));
    if (autosaver.hasWork) autosaver.recover();
    else opener.begin();
  });
  return async () =>
    autosaver.hasWork || Promise.race([opener.prepare(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}
