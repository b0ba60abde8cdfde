// The page's side of the bridge: it sends commands to Go and passes Go's contents to the scripts that show them.
import { byId, setText, show } from "./dom.js";
import { whenReleased } from "./press.js";

/**
 * What the Go program offers; see cmd/internal/page. Values cross as JSON. Once
 * the program has died, every method returns undefined.
 * @typedef {Record<string, (...args: any[]) => any>} Bridge
 */

class Page {
  /** @type {Bridge | null} null until the program runs, and while it restarts */
  bridge = null;
  /** @type {Contents | null} */
  contents = null;
  /** @type {((contents: Contents) => void)[]} */
  #listeners = [];
  /** @type {((restarted: boolean) => unknown)[]} */
  #starters = [];
  /** @type {(Command | string)[]} */
  #waiting = [];
  #started = false;
  #showing = false;
  #outdated = false;

  /** @param {(contents: Contents) => void} listener called whenever the contents change */
  onContents(listener) {
    this.#listeners.push(listener);
  }

  /**
   * @param {(restarted: boolean) => unknown} starter called, in the order of
   * registration and awaited, whenever the program has started
   */
  onReady(starter) {
    this.#starters.push(starter);
  }

  /** @param {Bridge} bridge */
  async connect(bridge) {
    const restarted = this.#started;
    this.#started = true;
    this.bridge = bridge;
    // Go calls this within a frame. Waiting keeps the frame short, and lets listeners call Go.
    bridge.onChange = () => setTimeout(() => this.refresh());
    for (const starter of this.#starters) await starter(restarted);
    for (const command of this.#waiting.splice(0)) this.run(command);
    this.refresh();
  }

  /**
   * Sends a command, or keeps it until the program runs.
   * @param {Command | string} command
   * @returns {string | null} why it was refused
   */
  send(command) {
    if (!this.bridge) {
      this.#waiting.push(command);
      return null;
    }
    const problem = this.bridge.send(JSON.stringify(command) ?? "") ?? null;
    this.refresh();
    return problem;
  }

  /**
   * Sends a command and shows any refusal as a notice.
   * @param {Command | string} command
   */
  run(command) {
    const problem = this.send(command);
    if (problem) this.notify(problem);
    return !problem;
  }

  /** Shows the program's contents, if they have changed. */
  refresh() {
    const json = this.bridge?.contents();
    if (!json) return;
    this.contents = JSON.parse(json);
    this.redraw();
  }

  /** Shows the last contents again, which resets a control whose change was refused. */
  redraw() {
    whenReleased(this.#showContents);
  }

  /** A listener may send a command, which changes the contents again. Those are shown once this pass has ended. */
  #showContents = () => {
    this.#outdated = true;
    if (this.#showing) return;
    this.#showing = true;
    try {
      while (this.#outdated) {
        this.#outdated = false;
        for (const listener of this.#listeners) if (this.contents) listener(this.contents);
      }
    } finally {
      this.#showing = false;
    }
  };

  /** @param {string} text stays until it is closed or replaced; empty removes it */
  notify(text) {
    show(byId("notice"), text);
    setText(byId("notice-text"), text);
  }
}

export const page = new Page();
