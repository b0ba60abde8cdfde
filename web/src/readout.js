// What the lab says: status, verdict, the step's arithmetic, the weights and messages.
import { byId, setAttribute, setRows, setText, setTexts, show } from "./dom.js";
import { setFields } from "./fields.js";

/** @param {import("./page.js").Page} page */
export function setUpReadout(page) {
  byId("why").addEventListener("click", () => page.run({ type: "view", value: { proof: !page.view?.shown.proof } }));
  byId("use-exact").addEventListener("click", () => page.run({ type: "arithmetic", value: "exact" }));
  byId("notice-close").addEventListener("click", () => page.notify(""));

  page.onView((view) => {
    showStatus(view);
    showVerdict(view);
    showWorking(view);
    setFields(page, byId("weights"), view.weights, (index, value) => ({ type: "weight", index, value }));
    show(byId("rate-note"), view.rateNote);
    setText(byId("rate-note-text"), view.rateNote);
  });
  relay(page, "notice", (text) => page.notify(text));
  // A new node each time, so that the same words are spoken again.
  relay(page, "announcement", (text) => byId("announcer").replaceChildren(text));
}

/**
 * Passes on each new message once.
 * @param {import("./page.js").Page} page
 * @param {"notice" | "announcement"} kind
 * @param {(text: string) => void} say
 */
function relay(page, kind, say) {
  let said = 0;
  page.onView(({ [kind]: { serial, text } }) => {
    if (serial !== said && text) say(text);
    said = serial;
  });
}

/** @param {View} view */
function showStatus(view) {
  setText(byId("title"), view.title);
  show(byId("title"), view.title);
  setText(byId("note"), view.note);
  setText(byId("counter"), view.counter);
  setText(byId("status"), view.status);
  setAttribute(byId("status"), "data-kind", view.statusKind);
  setTexts(byId("accuracy"), view.accuracy, "p");
  setText(byId("sentence"), view.statusKind === "running" ? view.working.summary : view.status);
}

/** @param {View} view */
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

/** @param {View} view */
function showWorking({ working, ruleName }) {
  setText(byId("working-heading"), working.heading);
  setRows(byId("working"), working.rows);
  setTexts(byId("working-notes"), working.notes, "p");
  show(byId("reveal-step"), working.hidden);
  show(byId("use-exact"), working.offerExact);
  setText(byId("rule-name"), ruleName);
}
