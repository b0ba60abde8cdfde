// Leaves out the controls that a lesson's step does not need.

import { currentTab, openTab } from "../lab/tabs.js";
import { all, byId, setAttribute } from "../shell/dom.js";
import { page } from "../shell/page.js";

const OFFERED = "[data-control]:not([data-left-out])";
const wide = matchMedia("(width >= 56rem) and (height >= 30rem)");

/** This must run after an embedded page has left its own parts out. */
export function setUpLessonControls() {
  const notEmbedded = new Set(all("[data-left-out]"));
  /** @type {(element: HTMLElement, leftOut: boolean) => void} */
  const leaveOut = (element, leftOut) =>
    setAttribute(element, "data-left-out", leftOut || notEmbedded.has(element) ? "" : null);

  let wasLimited = false;
  wide.addEventListener("change", () => page.redraw());
  page.onContents(({ lessons: { allowed }, shown }) => {
    if (!allowed && !wasLimited) return;
    wasLimited = Boolean(allowed);
    const offers = (/** @type {string} */ name) => !allowed || Boolean(allowed.controls?.includes(name));
    for (const element of all("[data-control]")) leaveOut(element, !offers(element.dataset.control ?? ""));
    for (const group of all(".buttons, .rewind")) leaveOut(group, !group.querySelector(OFFERED));

    const tabs = all("[role=tab]:not([data-left-out])").map((tab) => tab.dataset.control ?? "");
    leaveOut(byId("tabs"), tabs.length < 2);
    // Leaving the Proof tab would take the proof off the plot, where the step may have put it.
    if (tabs.length && !tabs.includes(currentTab()) && !shown.proof) openTab(tabs[0]);

    // Weights are typed in the neuron if it stands beside the plot, and otherwise on the card.
    const inNeuron =
      offers("weights") && wide.matches && Boolean(byId("wires").offsetParent ?? byId("network").offsetParent);
    leaveOut(byId("lesson-weights"), inNeuron || !offers("weights"));
    if (allowed && !inNeuron) for (const field of all("#wires input")) leaveOut(field, true);
    // The card defines the terms, so the neuron needs no buttons for them.
    for (const part of all("#neuron-panel > *")) setAttribute(part, "data-no-terms", allowed ? "" : null);
  });
}
