// A presented network's step, which a presenter's clicker walks through phase by phase.

import { page } from "./page.js";

const PHASES = ["forward", "error", "backward", "update"];

/** Whether a network is being presented. A lesson has a layout and a pace of its own. */
export function presentsNetwork() {
  const contents = page.contents;
  return Boolean(contents?.display.presenting && contents.network && !contents.lessons.card && !contents.lessons.sheet);
}

/**
 * Shows the next or the previous phase. Past either end it turns to the other end, and leaves the key to change the step.
 * @param {string} key
 * @returns {boolean} whether that is all that the key does
 */
export function walkPhase(key) {
  const by = { PageDown: 1, PageUp: -1 }[key];
  if (!by || !presentsNetwork()) return false;
  const from = PHASES.indexOf(page.contents?.network?.phase ?? "");
  const within = from >= 0 && from + by in PHASES;
  if (within || (by > 0 ? page.contents?.canStep : page.contents?.canBack)) {
    page.run({ type: "phase", value: PHASES.at(within ? from + by : Math.min(0, by)) });
  }
  return within;
}
