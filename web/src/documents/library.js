// All the documents of this browser: those in the database, and those that still wait to be written to it.

import * as database from "./database.js";
import * as journal from "./journal.js";

/** @import { Entry, Summary } from "./entry.js" */
/** @typedef {"" | "full" | "off"} Failure */

/** Each open tab may need a draft after a reload. */
const MOST_DRAFTS = 30;

export class Library {
  /** @type {(failure: Failure) => void} called after each attempt to store */
  onOutcome = () => {};
  /** @type {(id: string, copy: string) => void} called when an entry had to be stored as a copy */
  onCopy = () => {};
  /** This is the id of what the first release would have opened: the latest work that did not begin as a link. */
  releasedWork = "";

  /** @type {Map<string, Entry>} An entry stays here until it is committed, so a failing database loses nothing. */
  #waiting = new Map();
  /** @type {WeakSet<Entry>} */
  #inJournal = new WeakSet();
  /** @type {Promise<unknown>} Changes to the database are made one after another. */
  #queue = Promise.resolve();

  /** Moves to the database what earlier visits left in the journal. */
  load() {
    for (const { source, ...entry } of journal.entries()) {
      if (source === "") this.releasedWork = entry.id;
      this.#waiting.set(journal.keyOf(entry), entry);
      this.#inJournal.add(entry);
    }
    return this.#change(async () => {
      await database.removeOldDrafts(MOST_DRAFTS);
      await this.#writeWaiting();
    });
  }

  /** @param {Entry} entry */
  save(entry) {
    this.#waiting.delete(journal.keyOf(entry)); // This keeps the latest entry last.
    this.#waiting.set(journal.keyOf(entry), entry);
    this.#change(() => this.#writeWaiting());
  }

  /**
   * Puts what is not committed in the journal, at once.
   * @returns {boolean} whether all documents would now outlive the page
   */
  secure() {
    const exposed = () => [...this.#waiting.values()].filter((entry) => !this.#inJournal.has(entry));
    for (const entry of exposed()) if (journal.write(entry)) this.#inJournal.add(entry);
    return exposed().every(({ draft }) => draft);
  }

  /** @returns {Promise<Summary[]>} the documents, the latest first */
  async list() {
    await this.#queue;
    const versions = [...(await database.list().catch(() => [])), ...this.#waiting.values()];
    const latest = new Map(versions.map((version) => [version.id, version]));
    return [...latest.values()].filter(({ draft }) => !draft).sort((a, b) => b.time - a.time);
  }

  /** @param {string} id */
  async read(id) {
    await this.#queue;
    const waiting = [...this.#waiting.values()].findLast((entry) => entry.id === id);
    return waiting ?? database.read(id).catch(() => undefined);
  }

  /** @param {string} id */
  remove(id) {
    return this.#change(async () => {
      for (const entry of this.#waiting.values()) if (entry.id === id) this.#forget(entry);
      await database.remove(id);
      await this.#writeWaiting(); // There may be room now.
    });
  }

  /** One entry that does not fit does not hold the others back. */
  async #writeWaiting() {
    const errors = [];
    for (const key of [...this.#waiting.keys()]) {
      const entry = /** @type {Entry} */ (this.#waiting.get(key));
      try {
        const id = await database.write(entry);
        this.#forget(entry);
        if (id !== entry.id) this.onCopy(entry.id, id);
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length) throw errors[0];
  }

  /** @param {Entry} entry */
  #forget(entry) {
    if (this.#waiting.get(journal.keyOf(entry)) === entry) this.#waiting.delete(journal.keyOf(entry));
    journal.remove(entry);
  }

  /** @param {() => Promise<void>} action */
  #change(action) {
    this.#queue = this.#queue.then(action).then(
      () => this.onOutcome(""),
      (error) => this.onOutcome(error?.name === "QuotaExceededError" ? "full" : "off"),
    );
    return this.#queue;
  }
}
