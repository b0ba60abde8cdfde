// Chooses the work to open: when the page loads, when its address changes, and when the user asks for a document.

import { replaceAddress } from "../shell/address.js";
import { byId, show } from "../shell/dom.js";
import { page } from "../shell/page.js";
import { t } from "../shell/texts.js";
import { copyId } from "./entry.js";
import { addressSource, isOpenElsewhere, lastPlace, tabPlace } from "./place.js";

/** @import { Autosaver, Found } from "./autosave.js" */
/** @import { Library } from "./library.js" */

export class Opener {
  #autosaver;
  #library;
  /** The address named this link or preset when it was last read. */
  #source = "";
  /** This document was open before a link in the address took its place. */
  #beforeLink = "";
  /** @type {{asked?: Found, last?: Found}} */
  #prepared = {};

  /**
   * @param {Autosaver} autosaver
   * @param {Library} [library]
   */
  constructor(autosaver, library) {
    this.#autosaver = autosaver;
    this.#library = library;
    addEventListener("hashchange", () => this.#followAddress());
  }

  /** Reads what begin may need, so that begin does not wait while the page takes commands. */
  async prepare() {
    if (!this.#library) return;
    const source = addressSource();
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const [tab, last] = [tabPlace(source), lastPlace()];
    // Following a link opens the link. Reloading it opens what the tab has made of it.
    const resumes = !source || (tab?.source === source && arrival?.type !== "navigate");
    const idsAt = (/** @type {typeof tab} */ place) => (place ? [copyId(place), place.id] : []);
    const asked = resumes ? await this.#find(...idsAt(tab)) : undefined;
    const latest = async () => this.#find(...idsAt(last), this.#library?.releasedWork, await this.#latestOther());
    this.#prepared = { asked, last: asked ? undefined : await latest() };
  }

  /** Opens the tab's own work after a reload, or else what the address names, or else the work last open. */
  begin() {
    this.#source = addressSource();
    const { asked, last } = this.#prepared;
    this.#prepared = {};
    this.#autosaver.start();
    [asked, this.#source, last].some((what) => what && this.#autosaver.open(what, true));
    this.#offerOwnWork();
  }

  /**
   * Opens a document in a way that can be undone.
   * @param {string} [id] by default, the latest one that is not open
   */
  async open(id) {
    this.#autosaver.flush();
    const found = await this.#find(id ?? (await this.#latestOther()));
    if (!found) return page.notify(t("page.documents.gone"));
    const url = new URL(location.href);
    url.hash = "";
    url.searchParams.delete("preset");
    replaceAddress(url);
    this.#source = "";
    this.#switchTo(found);
    show(byId("autosave-kept"), false);
  }

  /** This runs when a link is pasted into the address bar, or Back leads away from one. */
  async #followAddress() {
    const source = addressSource();
    if (source === this.#source || !page.bridge) return;
    this.#autosaver.flush();
    if (!this.#source) this.#beforeLink = this.#autosaver.id;
    this.#source = source;
    this.#switchTo(source || (await this.#find(this.#beforeLink, await this.#latestOther())) || "welcome");
    this.#offerOwnWork();
  }

  /** @param {string | Found} what */
  #switchTo(what) {
    page.notify("");
    this.#autosaver.open(what, false);
    page.refresh();
  }

  /**
   * Returns the first of these documents that exists.
   * @param {(string | undefined)[]} ids
   * @returns {Promise<Found | undefined>}
   */
  async #find(...ids) {
    for (const id of ids) {
      const entry = id && (await this.#library?.read(id));
      if (entry) return { ...entry, borrowed: await isOpenElsewhere(entry.id) };
    }
  }

  async #latestOther() {
    return (await this.#library?.list())?.find(({ id }) => id !== this.#autosaver.id)?.id;
  }

  async #offerOwnWork() {
    const elsewhere = this.#source || this.#autosaver.isDraft;
    show(byId("autosave-kept"), elsewhere && (await this.#latestOther()));
  }
}
