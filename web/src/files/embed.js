// The lab inside a course page: ?embed=playback,rate lists the parts that show. An element shows if one of
// the names in its data-part is on that list.
import { setUpPager } from "../lab/pager.js";
import { weightCommand } from "../lab/settings.js";
import { all, byId, show } from "../shell/dom.js";
import { setFields } from "../shell/fields.js";
import { page } from "../shell/page.js";
import { currentLink } from "./share.js";

const asked = new URLSearchParams(location.search).get("embed");

export const isEmbedded = asked !== null;

export function showEmbedded() {
  const wanted = chooseParts();
  document.documentElement.setAttribute("data-embedded", wanted.join(" "));
  // With nothing in the Neuron tab, the other tabs start closed.
  if (byId("neuron-panel").hasAttribute("data-left-out")) {
    leaveOut(byId("neuron-tab"), true);
    byId("views-tab").tabIndex = 0;
  }
  page.onContents(({ timeline, neuron, weights }) => {
    // The headline is a hint before the first step, and the run's status after it.
    leaveOut(byId("headline"), !wanted.includes("hint") && !(wanted.includes("status") && timeline.at > 0));
    // The weights have a row of their own unless the diagram shows them all.
    const row = wanted.includes("weights") && (!wanted.includes("arithmetic") || neuron.more) ? weights : null;
    show(byId("embed-weights"), row);
    setFields(byId("embed-weights"), row, weightCommand);
  });
  setUpPager("weights", ({ weightsPage }) => weightsPage, byId("embed-weights-pager"));
  setUpFoot();
}

/** @type {(element: Element, out: boolean) => void} */
const leaveOut = (element, out) => element.toggleAttribute("data-left-out", out);

/** Leaves out the parts that were not asked for, and returns the names of the others. */
function chooseParts() {
  const parts = all("[data-part]");
  const namesOf = (/** @type {HTMLElement} */ part) => part.dataset.part?.split(" ") ?? [];
  const known = parts.flatMap(namesOf).filter((name) => name !== "header");
  const named = (asked ?? "").split(",").filter((name) => known.includes(name));
  const wanted = ["stage", ...(named.length ? named : ["tools", "playback", "rate", "status", "verdict"])];
  for (const part of parts) leaveOut(part, !namesOf(part).some((name) => wanted.includes(name)));
  // The advice and the proof only go with other parts, so they alone do not keep a group.
  const shown = "[data-part]:not([data-left-out], [data-left-out] *, #advice, #proof-panel)";
  for (const group of all(".side, .headline, .transport, .rewind, #neuron-panel")) {
    leaveOut(group, !group.querySelector(shown));
  }
  return wanted;
}

function setUpFoot() {
  show(byId("embed-foot"), true);

  // The full lab opens on the scenario as it is now or, if that is too much for a link, as it began.
  const full = byId("embed-full", HTMLAnchorElement);
  const began = new URL(location.href);
  began.searchParams.delete("embed");
  full.href = began.href;
  for (const type of ["pointerdown", "focus", "click"]) {
    full.addEventListener(type, () => {
      const { link } = currentLink();
      const url = new URL(began);
      if (link) url.hash = new URL(link).hash;
      full.href = url.href;
    });
  }
}
