// What the lab says round the plot: the headline, the captions, and messages.

import { byId, onClick, setText } from "../shell/dom.js";
import { page } from "../shell/page.js";
import { t } from "../shell/texts.js";

export function setUpHeadline() {
  onClick("notice-close", () => page.notify(""));
  const touch = matchMedia("(pointer: coarse)").matches;
  if (touch) {
    byId("detail").dataset.t = "page.detail.touch"; // This stands until the program has arrived.
    setText(byId("detail"), t("page.detail.touch"));
  }
  page.onReady(() => page.send({ type: "display", value: { captionsApart: true, touch } }));
  page.onContents(({ headline, captions }) => {
    setText(byId("headline"), headline.text);
    setText(byId("detail"), headline.detail);
    showCaptions(captions ?? []);
  });
  addEventListener("resize", () => showCaptions(page.contents?.captions ?? []));
  onMessage("notice", (text) => page.notify(text));
  // Each message is a new node, so that a screen reader speaks it even if the words are the same.
  onMessage("announcement", (text) => byId("announcer").replaceChildren(text));
  page.onContents(({ announcement }) => announcement.text || setText(byId("announcer"), ""));
}

let captionsShown = "";

/**
 * Shows as many whole captions as fit. The most important come first.
 * @param {string[]} captions
 */
function showCaptions(captions) {
  const strip = byId("captions");
  const wanted = [innerWidth, document.documentElement.hasAttribute("data-presenting"), ...captions].join();
  if (wanted === captionsShown) return; // Measuring makes the browser lay the page out, so it is done only for a change.
  captionsShown = wanted;
  setText(strip, captions.join("\n"));
  for (let count = captions.length - 1; count > 0 && strip.scrollHeight > strip.clientHeight + 2; count--) {
    setText(strip, captions.slice(0, count).join("\n"));
  }
}

/**
 * Calls say once for each new message of a kind.
 * @param {"notice" | "announcement"} kind
 * @param {(text: string) => void} say
 */
function onMessage(kind, say) {
  let said = 0;
  page.onContents(({ [kind]: { serial, text } }) => {
    if (serial !== said && text) say(text);
    said = serial;
  });
}
