// The Proof tab: one sentence and one picture, and then the figures.

import { byId, createEntry, setChildren, setText, setTexts, show } from "../shell/dom.js";
import { page } from "../shell/page.js";
import { showAdvice } from "./advice.js";
import { currentTab } from "./tabs.js";
import { showThumbnail } from "./thumbnails.js";

export function setUpProof() {
  page.onContents(({ verdict, advice, fence, language }) => {
    if (currentTab() !== "proof") return;
    setText(byId("verdict-headline"), verdict.headline);
    show(byId("reveal"), verdict.kind === "hidden");
    showThumbnail(byId("proof-picture", HTMLImageElement), "proof", `${verdict.serial} ${language}`);
    setText(byId("verdict-lead"), verdict.lead);
    show(byId("demands"), verdict.demands);
    setLabelled(byId("demand-rows"), verdict.demands);
    setText(byId("clash"), verdict.clash);
    setText(byId("verdict-brief"), verdict.brief);
    showAdvice(byId("remedies"), advice);
    showAdvice(byId("fence"), fence);
    show(byId("figures"), verdict.facts ?? verdict.reasons);
    setLabelled(byId("facts"), verdict.facts);
    setTexts(byId("reasons"), verdict.reasons, "p");
  });
}

/**
 * @param {Element} list a description list
 * @param {Contents["verdict"]["facts"]} rows
 */
function setLabelled(list, rows) {
  setChildren(list, rows, createEntry, ({ children: [term, details] }, { label, lines }) => {
    setText(term, label);
    if (!term.hasAttribute("data-prose")) term.setAttribute("data-prose", "marks");
    setTexts(details, lines, "div");
  });
}
