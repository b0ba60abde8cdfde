// Check my working: the dialog in which a student pastes their own table of steps.

import { sendFrom } from "../shell/complaint.js";
import { all, byId, make, onClick, setRows, setText, setTexts, show } from "../shell/dom.js";
import { page } from "../shell/page.js";

const IDLE = { busy: false, problem: "", report: null, excerpt: null, canShow: false };

export function setUpCheck() {
  const dialog = byId("check", HTMLDialogElement);
  const table = byId("check-table", HTMLTextAreaElement);
  const run = () => (table.value.trim() ? page.run({ type: "check", value: table.value }) : table.focus());

  onClick("check-button", () => {
    dialog.showModal();
    if (page.contents?.playing) page.run("pause");
    run();
  });
  onClick("check-run", run);
  onClick("check-apply", () => sendFrom(byId("check-apply"), "check-apply") && byId("check-run").focus());
  onClick("check-show", () => {
    if (!sendFrom(byId("check-show"), "check-show")) return;
    dialog.close();
    byId("neuron-tab").click();
    byId("neuron-tab").focus();
  });
  table.addEventListener("input", () => page.run("check-dismiss"));
  dialog.addEventListener("close", () => !dialog.open && page.run("check-dismiss"));
  // Anywhere else on the page, a pasted table is taken for points.
  dialog.addEventListener("paste", (event) => {
    event.stopPropagation();
    if (event.target === table) return;
    event.preventDefault();
    table.value = event.clipboardData?.getData("text/plain") || table.value;
    run();
  });

  let shown = "";
  page.onContents(({ check }) => {
    const json = JSON.stringify(check);
    if (json === shown) return;
    shown = json;
    showCheck(check ?? IDLE);
  });
}

/** @param {NonNullable<Contents["check"]>} check */
function showCheck({ busy, problem, report, excerpt, canShow }) {
  show(byId("check-progress"), busy);
  setText(byId("check-problem"), problem);
  setText(byId("check-verdict"), report?.verdict ?? "");
  show(byId("check-convention"), report?.convention);
  setText(byId("check-convention-verdict"), report?.convention?.verdict ?? "");
  setTexts(byId("check-reasons"), report?.convention?.sentences, "li");
  setText(byId("check-slip"), report?.first?.explanation ?? "");
  show(byId("check-step"), report?.first?.step);
  setTexts(byId("check-arithmetic"), report?.first?.arithmetic, "p");
  show(byId("check-show"), canShow);
  setTexts(byId("check-notes"), report?.notes, "p");
  show(byId("check-reading-heading"), report);
  setText(byId("check-reading"), report?.reading?.join(" ") ?? "");
  showExcerpt(excerpt);
  if (report) byId("check-verdict").scrollIntoView();
}

/** @param {NonNullable<Contents["check"]>["excerpt"]} excerpt */
function showExcerpt(excerpt) {
  const body = byId("check-rows");
  show(byId("check-excerpt"), excerpt);
  setTexts(byId("check-headings"), excerpt?.headings, "th");
  body.replaceChildren();
  setRows(body, excerpt?.rows);
  if (!excerpt) return;
  const cell = all("tr", HTMLTableRowElement, body)[excerpt.row].cells[excerpt.column];
  cell.replaceChildren(make("mark", {}, cell.textContent ?? ""));
  cell.scrollIntoView({ block: "nearest", inline: "center" });
}
