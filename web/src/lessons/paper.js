// What the browser prints while an exercise is under way or a homework is ready.

import { bareAddress } from "../shell/address.js";
import { byId, setAttribute } from "../shell/dom.js";
import { page } from "../shell/page.js";

export function setUpPaper() {
  // Go writes the same document as for the command line, with all its text escaped. In a shadow root it keeps its own style.
  const paper = document.body.appendChild(byId("paper")).attachShadow({ mode: "open" });
  addEventListener("beforeprint", () => {
    const html = page.bridge?.paper(bareAddress()) ?? "";
    paper.innerHTML = html;
    setAttribute(document.documentElement, "data-paper", html ? "" : null);
  });
}
