// Chooses what the page opens on, and keeps the user's work through a reload or a crash.

import { all, byId, onClick, show } from "../shell/dom.js";
import { page } from "../shell/page.js";
import { canStore, LARGE_TABLE, store, storedEntries, storeInTab, tabCopy } from "./storage.js";

/** @import { Entry, Work } from "./storage.js" */

/** The link or the preset that the address names. */
const addressSource = () =>
  location.hash.startsWith("#s=") ? location.hash : (new URLSearchParams(location.search).get("preset") ?? "");

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** The user's own work: this tab's, or else the latest. */
const ownWork = () => tabCopy("") ?? storedEntries().find(({ source }) => !source);

export class Autosaver {
  #usesStorage;
  /** @type {Work} the latest work, from which a restarted program carries on */
  #work = { scenario: "", points: "", label: "" };
  #source = "";
  #id = newId();
  #opened = 0;
  /** The timer runs while the work has changes that are not stored. */
  #timer = 0;
  #pointsUnstored = false;
  /** While work is being opened, what Go sends is not an edit and is not stored. */
  #opening = false;
  #failing = false;

  /** @param {boolean} usesStorage false leaves the browser's storage alone */
  constructor(usesStorage) {
    this.#usesStorage = usesStorage;
    addEventListener("hashchange", () => this.#followAddress());
    // Go also sends the work at each frame, but it might crash before the next one.
    page.onContents((contents) => contents.playing || page.bridge?.keep(false));
    if (!usesStorage) return;
    addEventListener("pagehide", () => this.#flush());
    document.addEventListener("visibilitychange", () => document.hidden && this.#flush());
    onClick("autosave-back", () => this.#backToOwnWork());
    for (const strip of all(".strip")) {
      all("header")[0].append(strip);
      strip.querySelector(".dismiss")?.addEventListener("click", () => this.#dismiss(strip));
    }
    this.#showWarningUnless(canStore());
  }

  /**
   * Takes the changed parts of the work from Go. It must not call back into Go.
   * @param {Partial<Work>} change
   * @param {number} opened grows when a file or a link has replaced the work
   */
  take(change, opened) {
    if (opened !== this.#opened && !this.#opening) {
      this.#store();
      this.#id = newId(); // The replaced work keeps its own entry.
    }
    this.#opened = opened;
    this.#work = { ...this.#work, ...change };
    if (this.#opening || !this.#usesStorage) return;
    this.#pointsUnstored ||= change.points !== undefined;
    this.#timer ||= this.#storeLater();
  }

  /**
   * Storing a large table blocks the page, so it waits longer, and waits for a playing run to stop
   * unless the points have changed. Leaving the page stores it at once.
   * @returns {number} the timer
   */
  #storeLater() {
    const size = this.#work.points.length;
    const due = () => {
      if (size > LARGE_TABLE && page.contents?.playing && !this.#pointsUnstored) this.#timer = this.#storeLater();
      else this.#store();
    };
    return setTimeout(due, 400 + size / 500);
  }

  /** Opens what the address asks for, as the user last had it if the page was only reloaded. */
  begin() {
    const source = addressSource();
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const edited = this.#usesStorage && source && arrival?.type !== "navigate" ? tabCopy(source) : undefined;
    const own = this.#usesStorage ? (ownWork() ?? storedEntries()[0]) : undefined;
    const opened =
      (edited && this.#open(source, edited, true)) ||
      (source && this.#open(source, source, true)) ||
      (own && this.#open("", own, true));
    if (!opened) this.#withoutStoring(() => {}); // The welcome scenario is not the user's work until it is edited.
    if (!opened || !this.#usesStorage) return;
    // Only a reload keeps the id. A duplicated tab has the same copy, but needs an entry of its own.
    if (arrival?.type === "reload") this.#id = tabCopy(this.#source)?.id ?? this.#id;
    storeInTab(this.#entry());
    this.#offerOwnWork();
  }

  /** Gives a restarted program the work of the dead one. */
  recover() {
    if (!this.#work.scenario) this.begin();
    else this.#withoutStoring(() => page.bridge?.open(this.#work, true));
  }

  /** Returns the stored work, apart from what is open. */
  earlier() {
    const { scenario, points } = this.#work;
    return storedEntries().filter(
      (entry) => entry.id !== this.#id && (entry.scenario !== scenario || entry.points !== points),
    );
  }

  /** @param {Entry} entry */
  reopen(entry) {
    if (!this.#switchTo("", entry)) return;
    const url = new URL(location.href);
    url.hash = "";
    url.searchParams.delete("preset");
    if (url.href !== location.href) history.replaceState(history.state, "", url);
  }

  #backToOwnWork() {
    const own = ownWork();
    this.#dismiss(byId("autosave-kept"));
    if (own) this.reopen(own);
  }

  /** This runs when a link is pasted into the address bar, or Back leads away from one. */
  #followAddress() {
    const source = addressSource();
    if (source === this.#source || !page.bridge) return;
    this.#switchTo(source, source || (this.#usesStorage && ownWork()) || "welcome");
  }

  /**
   * Opens other work in a running page, in a way that can be undone.
   * @param {string} source
   * @param {string | Entry} what
   */
  #switchTo(source, what) {
    this.#flush();
    page.notify("");
    if (!this.#open(source, what, false)) return false;
    this.#id = newId();
    this.#offerOwnWork();
    if (this.#usesStorage) storeInTab(this.#entry());
    page.refresh();
    return true;
  }

  /**
   * @param {string} source
   * @param {string | Entry} what a link, a preset's name or stored work
   * @param {boolean} afresh leaves nothing to undo
   */
  #open(source, what, afresh) {
    const problem = this.#withoutStoring(() => page.bridge?.open(what, afresh));
    if (problem) page.notify(problem);
    else this.#source = source;
    return !problem;
  }

  /** @param {() => any} open */
  #withoutStoring(open) {
    this.#opening = true;
    const problem = open();
    page.bridge?.keep(true);
    this.#opening = false;
    return problem;
  }

  #offerOwnWork() {
    show(byId("autosave-kept"), this.#usesStorage && this.#source && ownWork());
  }

  /** @returns {Entry} */
  #entry() {
    return { ...this.#work, id: this.#id, source: this.#source, time: Date.now() };
  }

  #flush() {
    page.bridge?.keep(true);
    this.#store();
  }

  #store() {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#pointsUnstored = false;
    const entry = this.#entry();
    storeInTab(entry);
    this.#showWarningUnless(store(entry));
  }

  /** @param {boolean} stored a warning that the user has closed stays closed until this changes */
  #showWarningUnless(stored) {
    if (this.#failing === stored) show(byId("autosave-off"), !stored);
    this.#failing = !stored;
  }

  /** @param {HTMLElement} strip */
  #dismiss(strip) {
    show(strip, false);
    byId("examples-button").focus();
  }
}
