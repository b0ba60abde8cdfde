// What the lab says round the plot: the headline, the captions, and messages.

import { byId, onClick, setText } from "../shell/dom.js";
import { page } from "../shell/page.js";

export function setUpHeadline() {
  onClick("notice-close", () => page.notify(""));
  page.onReady(() => page.send({ type: "display", value: { captionsApart: true } }));
  page.onContents(({ headline, captions }) => {
    setText(byId("headline"), headline.text);
    setText(byId("detail"), headline.detail);
    setText(byId("captions"), captions?.join("\n") ?? "");
  });
  onMessage("notice", (text) => page.notify(text));
  // Each message is a new node, so that a screen reader speaks it even if the words are the same.
  onMessage("announcement", (text) => byId("announcer").replaceChildren(text));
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
