// Follows the work that Go holds, and saves each piece of it as a document.

import { page } from "../shell/page.js";
import { t } from "../shell/texts.js";
import { newId, nextChange, stampOf, VISIT } from "./entry.js";
import { addressSource, holdOpen, setLastPlace, setTabPlace } from "./place.js";

/** @import { Entry, Work } from "./entry.js" */
/** @import { Library } from "./library.js" */

/**
 * @typedef {object} Piece a piece of work in this tab, and the document that it is saved as
 * @property {string} id
 * @property {string} base as in an entry
 * @property {boolean} draft as in an entry
 * @property {boolean} [borrowed] another tab had the document open first, so the first change makes a copy
 * @property {boolean} [copy] the user has yet to be told that this is such a copy
 *
 * @typedef {Entry & {borrowed: boolean}} Found a stored entry that is to be opened
 */

const SAVE_DELAY_MS = 400;

/** @returns {Piece} */
const newPiece = () => ({ id: newId(), base: "", draft: true });

export class Autosaver {
  #library;
  /** @type {Work & {pointsId: string}} the latest work, from which a restarted program carries on */
  #work = { scenario: "", points: "", generator: "", name: "", count: 0, pointsId: "" };
  #piece = newPiece();
  /** @type {Map<number, Piece>} Undo can return to each of these. The keys are Go's numbers. */
  #pieces = new Map();
  /** The timer runs while the work has changes that the library has not been given. */
  #timer = 0;
  /** While work is being opened, what Go sends is not a change. */
  #opening = false;

  /** @param {Library} [library] without one, the work is kept only for a restart of the program */
  constructor(library) {
    this.#library = library;
    // Go also sends the work at each frame, but it might crash before the next one.
    page.onContents((contents) => contents.playing || page.bridge?.keep(false));
    if (!library) return;
    library.onCopy = (id, copy) => this.#followCopy(id, copy);
    const secure = () => {
      this.flush();
      return library.secure();
    };
    document.addEventListener("visibilitychange", () => document.hidden && secure());
    addEventListener("pagehide", secure);
    addEventListener("beforeunload", (event) => secure() || event.preventDefault());
  }

  /** The id of the open document. */
  get id() {
    return this.#piece.id;
  }

  /** Whether a program has sent its work. */
  get hasWork() {
    return this.#work.scenario !== "";
  }

  /** Whether the open work is only an example. */
  get isDraft() {
    return this.#piece.draft;
  }

  /**
   * Takes the changed parts of the work from Go. It must not call back into Go.
   * @param {Partial<Work>} change
   * @param {number} number of the piece of work
   * @param {boolean} made by the user, and so more than a draft
   */
  take(change, number, made) {
    const piece = this.#pieces.get(number) ?? (this.#opening ? this.#piece : newPiece());
    if (piece !== this.#piece) this.#save();
    this.#pieces.set(number, piece);
    this.#piece = piece;
    this.#work = { ...this.#work, ...change };
    if (change.points !== undefined) this.#work.pointsId = newId();
    if (this.#opening || !this.#library) return;
    if (piece.borrowed) Object.assign(piece, newPiece(), { borrowed: false, copy: true });
    piece.draft &&= !made;
    this.#timer ||= setTimeout(() => this.#save(), SAVE_DELAY_MS);
  }

  /**
   * Opens other work, which is not saved until it changes.
   * @param {string | Found} what a link, a preset's name or a stored entry
   * @param {boolean} afresh leaves nothing to undo
   * @returns {boolean} whether it opened. If not, a notice says why
   */
  open(what, afresh) {
    this.flush();
    const found = typeof what === "string" ? undefined : what;
    const piece = found
      ? { id: found.id, base: stampOf(found), draft: found.draft, borrowed: found.borrowed }
      : newPiece();
    if (!this.#load(what, piece, afresh)) return false;
    if (found) this.#work.pointsId = found.pointsId;
    this.#markPlace(Boolean(found));
    return true;
  }

  /** Takes note of the work that the program starts with. It is not the user's until it changes. */
  start() {
    this.#opening = true;
    page.bridge?.keep(true);
    this.#opening = false;
  }

  /** Gives a restarted program the work of the dead one. */
  recover() {
    this.#pieces.clear();
    this.#load(this.#work, this.#piece, true);
  }

  /** Gives the library all changes so far. */
  flush() {
    page.bridge?.keep(true);
    this.#save();
  }

  /**
   * Lets go of a document that is being deleted. If Undo brings its work back, that is a new document.
   * @param {string} id
   */
  forget(id) {
    if (id === this.id) this.open("welcome", true);
    for (const [number, piece] of this.#pieces) if (piece.id === id) this.#pieces.delete(number);
  }

  /**
   * @param {string | Work} what
   * @param {Piece} piece
   * @param {boolean} afresh
   */
  #load(what, piece, afresh) {
    const { generator, drawing } = typeof what === "string" ? {} : what;
    const problem = page.bridge?.open(
      what,
      JSON.stringify({ afresh, generator, drawing, made: !piece.draft && !piece.borrowed }),
    );
    if (problem) {
      page.notify(problem);
      return false;
    }
    this.#piece = piece;
    this.start();
    return true;
  }

  #save() {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    const { id, base, draft, copy } = this.#piece;
    this.#library?.save({ ...this.#work, id, base, draft, time: Date.now(), ...nextChange() });
    this.#markPlace(true);
    if (copy && !draft) this.#announceCopy();
  }

  /** @param {boolean} stored whether a later visit can return to the work */
  #markPlace(stored) {
    if (!this.#library) return;
    const place = { id: this.id, writer: VISIT, source: addressSource() };
    setTabPlace(place);
    if (stored) setLastPlace(place);
    holdOpen(this.#piece.borrowed ? "" : this.id);
  }

  /**
   * @param {string} id
   * @param {string} copy
   */
  #followCopy(id, copy) {
    const wasOpen = id === this.id;
    for (const piece of this.#pieces.values()) if (piece.id === id) piece.id = copy;
    if (!wasOpen) return;
    this.#markPlace(true);
    if (!this.isDraft) this.#announceCopy();
  }

  #announceCopy() {
    this.#piece.copy = false;
    page.notify(t("page.documents.copy"));
  }
}
