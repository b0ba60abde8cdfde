// What the lab says: status, verdict, the step's arithmetic, the weights and messages.

import { byId, createEntry, onClick, setAttribute, setChildren, setText, setTexts, show } from "../shell/dom.js";
import { setFields } from "../shell/fields.js";
import { page } from "../shell/page.js";

export function setUpReadout() {
  onClick("why", () => page.run({ type: "view", value: { proof: !page.contents?.shown.proof } }));
  onClick("use-exact", () => page.run({ type: "arithmetic", value: "exact" }));
  onClick("notice-close", () => page.notify(""));

  page.onContents((contents) => {
    showStatus(contents);
    showVerdict(contents);
    showWorking(contents);
    setFields(byId("weights"), contents.weights, (index, value) => ({ type: "weight", index, value }));
    show(byId("rate-note"), contents.rateNote);
    setText(byId("rate-note-text"), contents.rateNote);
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

/** @param {Contents} contents */
function showStatus(contents) {
  setText(byId("title"), contents.title);
  show(byId("title"), contents.title);
  setText(byId("note"), contents.note);
  setText(byId("counter"), contents.counter);
  setText(byId("status"), contents.status);
  setAttribute(byId("status"), "data-kind", contents.statusKind);
  setTexts(byId("accuracy"), contents.accuracy, "p");
  setText(byId("sentence"), contents.statusKind === "running" ? contents.working.summary : contents.status);
}

/** @param {Contents} contents */
function showVerdict({ verdict, shown }) {
  const explainable = verdict.kind !== "" && verdict.kind !== "hidden";
  setAttribute(byId("verdict"), "data-kind", verdict.kind);
  setText(byId("verdict-headline"), verdict.headline);
  setText(byId("verdict-brief"), verdict.brief);
  show(byId("reveal"), verdict.kind === "hidden");
  show(byId("why"), explainable);
  setAttribute(byId("why"), "aria-expanded", Boolean(shown.proof));
  show(byId("evidence"), explainable && shown.proof);
  setLabelled(byId("facts"), verdict.facts);
  setTexts(byId("reasons"), verdict.reasons, "p");
}

/** @param {Contents} contents */
function showWorking({ working, ruleName }) {
  setText(byId("working-heading"), working.heading);
  setLabelled(byId("working"), working.rows);
  setTexts(byId("working-notes"), working.notes, "p");
  show(byId("reveal-step"), working.hidden);
  show(byId("use-exact"), working.offerExact);
  setText(byId("rule-name"), ruleName);
}

/**
 * @param {Element} list a description list
 * @param {Contents["working"]["rows"]} rows
 */
function setLabelled(list, rows) {
  setChildren(list, rows, createEntry, (entry, { label, lines }) => {
    setText(entry.children[0], label);
    setTexts(entry.children[1], lines, "div");
  });
}
