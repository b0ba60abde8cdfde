// The side's five tabs. The Proof tab also draws the proof on the plot, and opens when something else asks for that.

import { all, byId, onClick, setAttribute, show } from "../shell/dom.js";
import { page } from "../shell/page.js";
import { presentsNetwork } from "../shell/walk.js";

let current = "neuron";
let proofWasDrawn = false;
/** Whether the proof stays on the plot when its tab is left. */
let proofIsPinned = false;

export const currentTab = () => current;

/** @param {string} name */
export function openTab(name) {
  const left = current;
  current = name;
  for (const tab of all("[role=tab]")) {
    const chosen = tab.id === `${name}-tab`;
    setAttribute(tab, "aria-selected", chosen);
    tab.tabIndex = chosen ? 0 : -1;
    show(byId(tab.getAttribute("aria-controls") ?? ""), chosen);
  }
  const drawProof = name === "proof" || proofIsPinned;
  if (name === "proof" || left === "proof") page.send({ type: "view", value: { proof: drawProof } });
  askForTables();
  page.redraw();
}

/** @param {boolean} pinned */
export function pinProof(pinned) {
  proofIsPinned = pinned;
  page.run({ type: "view", value: { proof: pinned } });
}

/** Go fills the tables of points and steps only while they are on show. */
function askForTables() {
  page.send({ type: "display", value: { points: current === "data", trace: current === "data" } });
}

export function setUpTabs() {
  const nameOf = (/** @type {Element} */ tab) => tab.id.replace("-tab", "");
  for (const tab of all("[role=tab]")) tab.addEventListener("click", () => openTab(nameOf(tab)));
  byId("tabs").addEventListener("keydown", (event) => {
    const tabs = all("[role=tab]").filter((tab) => tab.offsetParent);
    const at = tabs.findIndex((tab) => nameOf(tab) === current);
    const to = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    const next = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!next || event.defaultPrevented) return;
    event.preventDefault();
    openTab(nameOf(next));
    next.focus();
  });
  page.onReady(askForTables);
  page.onContents(({ shown }) => followProof(Boolean(shown.proof)));
  setUpDrawer();
}

/** @param {boolean} drawn whether the plot now shows the proof */
function followProof(drawn) {
  const changed = drawn !== proofWasDrawn;
  proofWasDrawn = drawn;
  if (!drawn) proofIsPinned = false;
  if (!changed || drawn === (current === "proof") || proofIsPinned) return;
  openTab(drawn ? "proof" : "neuron");
}

/**
 * In presentation mode the side is a drawer. With a network it is always in sight, and shut it shows only the step.
 * @param {boolean} open
 */
function setDrawer(open) {
  setAttribute(byId("drawer-button"), "aria-expanded", open);
  setAttribute(document.documentElement, "data-drawer", open ? "" : null);
  if (!open && presentsNetwork() && current !== "neuron") openTab("neuron");
}

export function closeDrawer() {
  if (!document.documentElement.hasAttribute("data-drawer")) return;
  setDrawer(false);
  byId("drawer-button").focus();
}

function setUpDrawer() {
  onClick("drawer-button", () => {
    const open = !document.documentElement.hasAttribute("data-drawer");
    setDrawer(open);
    if (open) openTab("views");
  });
  page.onContents(({ display }) => {
    const root = document.documentElement;
    root.toggleAttribute("data-walking", presentsNetwork());
    if (!display.presenting) setDrawer(false);
    // Leaving the Proof tab would take the proof off the plot.
    else if (presentsNetwork() && !root.hasAttribute("data-drawer")) setDrawer(current === "proof");
  });
}
