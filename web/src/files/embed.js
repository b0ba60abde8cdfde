// The lab inside a course page: ?embed=playback,rate lists the data-part elements that show.
import { all, byId, show } from "../shell/dom.js";
import { currentLink } from "./share.js";

const asked = new URLSearchParams(location.search).get("embed");

export const isEmbedded = asked !== null;

export function showEmbedded() {
  const parts = all("[data-part]:not(header)");
  const named = (asked ?? "").split(",").filter((name) => parts.some(({ dataset }) => dataset.part === name));
  const wanted = ["stage", ...(named.length ? named : ["tools", "playback", "rate", "status", "verdict"])];
  for (const part of all("[data-part]"))
    part.toggleAttribute("data-left-out", !wanted.includes(part.dataset.part ?? ""));
  for (const group of all(".side, .transport")) {
    const isEmpty = !group.querySelector(":scope > [data-part]:not([data-left-out], .sentence)");
    group.toggleAttribute("data-left-out", isEmpty);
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
