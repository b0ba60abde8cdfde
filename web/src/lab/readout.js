// What the lab says: status, verdict, the step's arithmetic, the weights and messages.

import { byId, setAttribute, setRows, setText, setTexts, show } from "../shell/dom.js";
import { setFields } from "../shell/fields.js";
import { page } from "../shell/page.js";

export function setUpReadout() {
  byId("why").addEventListener("click", () =>
    page.run({ type: "view", value: { proof: !page.contents?.shown.proof } }),
  );
  byId("use-exact").addEventListener("click", () => page.run({ type: "arithmetic", value: "exact" }));
  byId("notice-close").addEventListener("click", () => page.notify(""));

  page.onContents((contents) => {
    showStatus(contents);
    showVerdict(contents);
    showWorking(contents);
    setFields(byId("weights"), contents.weights, (index, value) => ({ type: "weight", index, value }));
    show(byId("rate-note"), contents.rateNote);
    setText(byId("rate-note-text"), contents.rateNote);
  });
  relay("notice", (text) => page.notify(text));
  // A new node each time, so that the same words are spoken again.
  relay("announcement", (text) => byId("announcer").replaceChildren(text));
}

/**
 * Passes on each new message once.
 * @param {"notice" | "announcement"} kind
 * @param {(text: string) => void} say
 */
function relay(kind, say) {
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
  setRows(byId("facts"), shown.proof ? verdict.facts : null);
  setTexts(byId("reasons"), shown.proof ? verdict.reasons : null, "p");
}

/** @param {Contents} contents */
function showWorking({ working, ruleName }) {
  setText(byId("working-heading"), working.heading);
  setRows(byId("working"), working.rows);
  setTexts(byId("working-notes"), working.notes, "p");
  show(byId("reveal-step"), working.hidden);
  show(byId("use-exact"), working.offerExact);
  setText(byId("rule-name"), ruleName);
}
