// The user's documents, as cards above the examples. Each can be opened, renamed and deleted.

import { showThumbnail } from "../lab/thumbnails.js";
import { all, byId, onClick, setAttribute, setChildren, setText, show } from "../shell/dom.js";
import { page } from "../shell/page.js";
import { currentLanguage, t } from "../shell/texts.js";
import { nameOf, stampOf } from "./entry.js";
import { setUpQuestions } from "./questions.js";

/** @import { Summary } from "./entry.js" */

/**
 * @param {import("./library.js").Library} library
 * @param {import("./autosave.js").Autosaver} autosaver
 * @param {import("./opener.js").Opener} opener
 */
export function setUpShelf(library, autosaver, opener) {
  const gallery = byId("examples", HTMLDialogElement);
  const cards = byId("documents-cards");
  /** @type {Summary[]} */
  let documents = [];
  let showsAll = false;

  const showCards = () => {
    show(byId("documents"), documents.length);
    show(byId("earlier"), documents.length);
    if (!gallery.open) return;
    // The latest fill one row, or two on a phone, so that the examples stay in sight.
    const few = Math.max(4, getComputedStyle(cards).gridTemplateColumns.split(" ").length);
    show(byId("documents-all"), !showsAll && documents.length > few);
    setText(byId("documents-all"), t("page.documents.all", { count: documents.length }));
    setChildren(cards, showsAll ? documents : documents.slice(0, few), createCard, showCard);
  };
  const refresh = async () => {
    autosaver.flush();
    documents = await library.list();
    showCards();
  };
  const questions = setUpQuestions(library, autosaver, refresh);

  const createCard = (/** @type {number} */ index) => {
    const card = /** @type {HTMLElement} */ (byId("document", HTMLTemplateElement).content.children[0].cloneNode(true));
    const [open, rename, remove] = all("button", HTMLButtonElement, card);
    open.addEventListener("click", () => {
      gallery.close();
      if (documents[index].id === autosaver.id) page.run("lesson-leave");
      else opener.open(documents[index].id);
      byId("play").focus({ preventScroll: true });
    });
    rename.addEventListener("click", () => questions.rename(documents[index]));
    remove.addEventListener("click", () => questions.remove(documents[index]));
    return card;
  };

  /** @type {(card: HTMLElement, summary: Summary) => void} */
  const showCard = (card, summary) => {
    const [open, rename, remove] = all("button", HTMLButtonElement, card);
    const [image, heading, count, date] = open.children;
    const name = nameOf(summary);
    const when = new Intl.DateTimeFormat(currentLanguage(), {
      dateStyle: "medium",
      timeStyle: "short",
      hourCycle: "h23",
    });
    setAttribute(open, "aria-pressed", summary.id === autosaver.id);
    setText(heading, name);
    setText(count, page.bridge?.pointCount(summary.count, summary.pictures) ?? "");
    setText(date, when.format(summary.time));
    for (const [button, id] of /** @type {const} */ ([
      [rename, "page.documents.rename-named"],
      [remove, "page.documents.delete-named"],
    ])) {
      setAttribute(button, "aria-label", t(id, { name }));
      setAttribute(button, "title", t(id, { name }));
    }
    showThumbnail(/** @type {HTMLImageElement} */ (image), summary.id, stampOf(summary), async (id) => {
      const entry = await library.read(id);
      return entry && page.bridge?.workThumbnail(entry);
    });
  };

  page.onContents(() => gallery.open && showCards()); // The pictures follow the theme.
  onClick("examples-button", () => {
    showsAll = false;
    refresh();
  });
  onClick("import-button", refresh);
  onClick("earlier", () => {
    byId("import", HTMLDialogElement).close();
    byId("examples-button").click();
    showsAll = true;
  });
  onClick("documents-all", () => {
    const shown = cards.children.length;
    showsAll = true;
    showCards();
    all(".card", HTMLElement, cards)[shown]?.focus();
  });
}
