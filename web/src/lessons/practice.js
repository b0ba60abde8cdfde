// The card of the exercise under way.

import { all, byId, make, onClick, setAttribute, setChildren, setRows, setText, setTexts, show } from "../shell/dom.js";
import { page } from "../shell/page.js";
import { goToQuestion, showReply } from "./reply.js";

const fields = () => all("#practice-fields input", HTMLInputElement);

export function setUpPractice() {
  byId("practice-form").addEventListener("submit", (event) => {
    event.preventDefault();
    page.run({ type: "practice-check", value: fields().map((field) => field.value) });
  });
  onClick("practice-another", () => {
    const { sheet, maxSeed } = page.contents?.lessons ?? {};
    const exercise = (Number(sheet?.parameters?.exercise) % Number(maxSeed)) + 1;
    page.run({ type: "practice", value: { ...sheet?.parameters, exercise } });
  });
  onClick("practice-print", () => page.run({ type: "practice-key", value: false }) && print());

  let shown = { exercise: "", at: 0 };
  page.onContents(({ lessons: { sheet }, ruleName }) => {
    const was = shown;
    shown = { exercise: sheet ? JSON.stringify(sheet.parameters) : "", at: sheet?.at ?? 0 };
    show(byId("practice"), sheet);
    if (!sheet) return;

    showSheet(sheet, ruleName);
    for (const line of all("#practice-question p")) setAttribute(line, "data-prose", "marks");
    const replied = showReply(byId("practice-reply"), sheet);
    if (shown.exercise !== was.exercise || shown.at !== was.at) byId("practice-form", HTMLFormElement).reset();
    if (shown.exercise !== was.exercise || shown.at < was.at) goToQuestion(byId("practice-question"));
    else if (replied) {
      const field = fields()[sheet.field];
      (sheet.finished ? byId("practice-another") : field)?.focus({ preventScroll: true });
      field?.select();
      byId("practice-reply").scrollIntoView({ block: "nearest" });
    }
  });
}

/**
 * @param {NonNullable<Contents["lessons"]["sheet"]>} sheet
 * @param {string} ruleName
 */
function showSheet(sheet, ruleName) {
  setText(byId("practice-title"), sheet.title);
  setText(byId("practice-place"), sheet.place);
  setText(byId("practice-rule-name"), ruleName);
  setTexts(byId("practice-question"), sheet.question, "p");
  setTexts(byId("practice-method"), sheet.method, "p");
  setTexts(byId("practice-update"), sheet.update, "p");
  const createLabel = () =>
    make("label", {}, make("span"), make("input", { type: "text", className: "number", autocomplete: "off" }));
  setChildren(byId("practice-fields"), sheet.fields, createLabel, ({ children: [name, input] }, text, i) => {
    setText(name, text);
    setAttribute(input, "aria-invalid", (sheet.tone === "wrong" && i === sheet.field) || null);
    setAttribute(input, "aria-describedby", i === 0 ? "practice-question" : null);
  });
  show(byId("practice-form"), !sheet.finished);
  show(byId("practice-again"), sheet.at > 0);
  show(byId("practice-rows"), sheet.solved?.length);
  const table = byId("practice-table", HTMLTableElement);
  setTexts(table.rows[0], sheet.symbols, "th");
  setRows(table.tBodies[0], sheet.solved);
}
