// The lab inside a course page: ?embed=playback,rate lists the parts that show. An element shows if one of
// the names in its data-part is on that list.
import { all, byId, show } from "../shell/dom.js";
import { currentLink } from "./share.js";

const asked = new URLSearchParams(location.search).get("embed");

export const isEmbedded = asked !== null;

export function showEmbedded() {
  const parts = all("[data-part]");
  const namesOf = (/** @type {HTMLElement} */ part) => part.dataset.part?.split(" ") ?? [];
  const known = parts.flatMap(namesOf).filter((name) => name !== "header");
  const named = (asked ?? "").split(",").filter((name) => known.includes(name));
  const wanted = ["stage", ...(named.length ? named : ["tools", "playback", "rate", "status", "verdict"])];
  for (const part of parts) part.toggleAttribute("data-left-out", !namesOf(part).some((name) => wanted.includes(name)));
  for (const group of all(".side, .headline, .transport, .rewind, #neuron-panel")) {
    const shown = "[data-part]:not([data-left-out], [data-left-out] *)";
    group.toggleAttribute("data-left-out", !group.querySelector(shown));
  }
  document.documentElement.toggleAttribute("data-embedded", true);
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
