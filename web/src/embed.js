// The lab inside a course page: ?embed=playback,rate lists the data-part elements that show.
import { all, byId, make, show } from "./dom.js";
import { linkTo } from "./share.js";

const asked = new URLSearchParams(location.search).get("embed");

export const isEmbedded = asked !== null;

/** What each part adds to the frame's height, in pixels, where they stand below each other. */
const HEIGHTS = {
  tools: 40,
  playback: 45,
  rate: 20,
  speed: 20,
  timeline: 20,
  status: 130,
  arithmetic: 240,
  weights: 60,
  panels: 200,
};

/**
 * @param {string} link
 * @param {string[]} parts
 * @param {string} [title]
 */
export function embedSnippet(link, parts, title) {
  const url = new URL(link);
  const names = parts.join() || "stage";
  url.search = `embed=${names}`;
  const height = names.split(",").reduce((sum, name) => sum + (Reflect.get(HEIGHTS, name) ?? 0), 400);
  const frame = make("iframe", { src: url.href, title: title || "Perceptron Lab", width: "100%", height: `${height}` });
  frame.setAttribute("loading", "lazy");
  frame.setAttribute("style", "border: 0");
  return frame.outerHTML;
}

/** @param {import("./page.js").Page} page */
export function showEmbedded(page) {
  const parts = all("[data-part]:not(header)");
  const named = (asked ?? "").split(",").filter((name) => parts.some(({ dataset }) => dataset.part === name));
  const wanted = ["stage", ...(named.length ? named : ["tools", "playback", "rate", "status", "verdict"])];
  for (const part of all("[data-part]"))
    part.toggleAttribute("data-left-out", !wanted.includes(part.dataset.part ?? ""));
  for (const group of all(".side, .transport")) {
    group.toggleAttribute(
      "data-left-out",
      !group.querySelector(":scope > [data-part]:not([data-left-out], .sentence)"),
    );
  }
  document.documentElement.toggleAttribute("data-embedded", true);
  show(byId("embed-foot"), true);

  // The full lab opens on the scene as it is now or, if that is too much for a link, as it began.
  const full = byId("embed-full", HTMLAnchorElement);
  const began = new URL(location.href);
  began.searchParams.delete("embed");
  full.href = began.href;
  for (const type of ["pointerdown", "focus", "click"]) {
    full.addEventListener(type, () => {
      const { link } = linkTo(page);
      const url = new URL(began);
      if (link) url.hash = new URL(link).hash;
      full.href = url.href;
    });
  }
}
