// What the page opens on, and keeping the user's work through a reload or a crash.

import { all, byId, show } from "../shell/dom.js";
import { page } from "../shell/page.js";
import { canStore, keepInTab, LARGE_TABLE, shelf, shelve, tabCopy } from "./storage.js";

/**
 * @typedef {import("./storage.js").Work} Work
 * @typedef {import("./storage.js").Entry} Entry
 */

/** The link or the preset that the address names. */
const addressSource = () =>
  location.hash.startsWith("#s=") ? location.hash : (new URLSearchParams(location.search).get("preset") ?? "");

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** The user's own work: this tab's, or else the latest. */
const ownWork = () => tabCopy("") ?? shelf().find(({ source }) => !source);

export class Autosave {
  #stores;
  /** @type {Work} the latest, which outlives the program */
  #work = { scenario: "", points: "", label: "" };
  #source = "";
  #id = newId();
  #opened = 0;
  /** Set while the work has changes that are not stored. */
  #timer = 0;
  #pointsUnstored = false;
  /** Set while work is being opened, which is no change by the user. */
  #opening = false;
  #failing = false;

  /** @param {boolean} stores false leaves the browser's storage alone */
  constructor(stores) {
    this.#stores = stores;
    addEventListener("hashchange", () => this.#followAddress());
    // Frames do this too, but the program may not live to the next one.
    page.onContents((contents) => contents.playing || page.bridge?.keep(false));
    if (!stores) return;
    addEventListener("pagehide", () => this.#flush());
    document.addEventListener("visibilitychange", () => document.hidden && this.#flush());
    byId("autosave-back").addEventListener("click", () => this.#backToOwn());
    for (const strip of all(".strip")) {
      all("header")[0].append(strip);
      strip.querySelector(".dismiss")?.addEventListener("click", () => this.#dismiss(strip));
    }
    this.#report(canStore());
  }

  /**
   * Takes the work from Go, which must not be called meanwhile.
   * @param {Partial<Work>} change
   * @param {number} opened grows when a file or a link has replaced the work
   */
  take(change, opened) {
    if (opened !== this.#opened && !this.#opening) {
      this.#store();
      this.#id = newId(); // what was replaced stays on the shelf
    }
    this.#opened = opened;
    this.#work = { ...this.#work, ...change };
    if (this.#opening || !this.#stores) return;
    this.#pointsUnstored ||= change.points !== undefined;
    this.#timer ||= this.#storeLater();
  }

  /**
   * Storing a large table holds up the page, so it is done less often, and not merely because a run
   * plays on. Leaving the page stores it at once.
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
    const edited = this.#stores && source && arrival?.type !== "navigate" ? tabCopy(source) : undefined;
    const own = this.#stores ? (ownWork() ?? shelf()[0]) : undefined;
    const opened =
      (edited && this.#open(source, edited, true)) ||
      (source && this.#open(source, source, true)) ||
      (own && this.#open("", own, true));
    if (!opened) this.#quietly(() => {}); // the opening scene is not yet the user's work
    if (!opened || !this.#stores) return;
    // A duplicated tab has its twin's copy, and must not write to its twin's entry.
    if (arrival?.type === "reload") this.#id = tabCopy(this.#source)?.id ?? this.#id;
    keepInTab(this.#entry());
    this.#offerOwn();
  }

  /** Gives a restarted program the work of the dead one. */
  recover() {
    if (!this.#work.scenario) this.begin();
    else this.#quietly(() => page.bridge?.open(this.#work, true));
  }

  /** The work on the shelf, other than what is open. */
  earlier() {
    const { scenario, points } = this.#work;
    return shelf().filter((entry) => entry.id !== this.#id && (entry.scenario !== scenario || entry.points !== points));
  }

  /** @param {Entry} entry */
  reopen(entry) {
    if (!this.#switchTo("", entry)) return;
    const url = new URL(location.href);
    url.hash = "";
    url.searchParams.delete("preset");
    if (url.href !== location.href) history.replaceState(history.state, "", url);
  }

  #backToOwn() {
    const own = ownWork();
    this.#dismiss(byId("autosave-kept"));
    if (own) this.reopen(own);
  }

  /** A link was pasted into the address bar, or Back has led away from one. */
  #followAddress() {
    const source = addressSource();
    if (source === this.#source || !page.bridge) return;
    this.#switchTo(source, source || (this.#stores && ownWork()) || "welcome");
  }

  /**
   * Opens other work in a running page, where that can be undone.
   * @param {string} source
   * @param {string | Entry} what
   */
  #switchTo(source, what) {
    this.#flush();
    page.notify("");
    if (!this.#open(source, what, false)) return false;
    this.#id = newId();
    this.#offerOwn();
    if (this.#stores) keepInTab(this.#entry());
    page.refresh();
    return true;
  }

  /**
   * @param {string} source
   * @param {string | Entry} what a link, a preset's name or stored work
   * @param {boolean} afresh leaves nothing to undo
   */
  #open(source, what, afresh) {
    const problem = this.#quietly(() => page.bridge?.open(what, afresh));
    if (problem) page.notify(problem);
    else this.#source = source;
    return !problem;
  }

  /** @param {() => any} open */
  #quietly(open) {
    this.#opening = true;
    const problem = open();
    page.bridge?.keep(true);
    this.#opening = false;
    return problem;
  }

  #offerOwn() {
    show(byId("autosave-kept"), this.#stores && this.#source && ownWork());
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
    keepInTab(entry);
    this.#report(shelve(entry));
  }

  /** @param {boolean} stored */
  #report(stored) {
    if (this.#failing === stored) show(byId("autosave-off"), !stored);
    this.#failing = !stored;
  }

  /** @param {HTMLElement} strip */
  #dismiss(strip) {
    show(strip, false);
    byId("import-button").focus();
  }
}
