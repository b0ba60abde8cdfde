// The card of the exercise under way, and its sheet on paper.

import { all, byId, make, onClick, setAttribute, setChildren, setRows, setText, setTexts, show } from "../shell/dom.js";
import { page } from "../shell/page.js";
import { t } from "../shell/texts.js";
import { addressOf } from "./address.js";
import { goToQuestion, showReply } from "./reply.js";

const fields = () => all("#practice-fields input", HTMLInputElement);

export function setUpPractice() {
  byId("practice-form").addEventListener("submit", (event) => {
    event.preventDefault();
    page.run({ type: "practice-check", value: fields().map((field) => field.value) });
  });
  onClick("practice-another", () => {
    const { sheet, maxSeed } = page.contents?.lessons ?? {};
    if (sheet && maxSeed) page.run({ type: "practice", name: sheet.rule, value: (Number(sheet.seed) % maxSeed) + 1 });
  });
  setUpPaper();

  let shown = { exercise: "", at: 0 };
  page.onContents(({ lessons: { sheet }, ruleName }) => {
    const was = shown;
    shown = { exercise: sheet ? `${sheet.seed} ${sheet.rule}` : "", at: sheet?.at ?? 0 };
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
  showTable(byId("practice-table", HTMLTableElement), sheet.symbols, sheet.solved);
}

/**
 * @param {HTMLTableElement} table
 * @param {string[] | null} columns
 * @param {(string[] | null)[] | null} rows
 */
function showTable(table, columns, rows) {
  setTexts(table.rows[0], columns, "th");
  setRows(table.tBodies[0], rows);
}

/** During an exercise the browser prints its table, blank unless the key was asked for. */
function setUpPaper() {
  document.body.append(byId("paper"));
  const printer = (/** @type {boolean} */ value) => () => page.run({ type: "practice-key", value }) && print();
  onClick("practice-print", printer(false));
  onClick("practice-print-key", printer(true));
  addEventListener("afterprint", () => page.contents?.lessons.key && page.run({ type: "practice-key", value: false }));

  page.onContents(({ lessons, ruleName }) => {
    const { sheet, key } = lessons;
    if (!sheet) return;
    setText(byId("paper-title"), `Perceptron Lab · ${sheet.title}${key ? ` · ${t("page.practice.key")}` : ""}`);
    show(byId("paper-name"), !key);
    setTexts(byId("paper-text"), [sheet.given, `${t("page.rule")}: ${ruleName}`, ...(sheet.method ?? [])], "p");
    showTable(byId("paper-table", HTMLTableElement), sheet.columns, key ?? sheet.blank);
    setText(byId("paper-link"), addressOf(lessons));
  });
}
