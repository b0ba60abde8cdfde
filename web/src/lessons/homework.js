// The part of the lessons' menu that starts an exercise and prints homework.

import { dismissComplaint, sendFrom } from "../shell/complaint.js";
import { all, byId, setAttribute, setText, show, showProgress } from "../shell/dom.js";
import { page } from "../shell/page.js";
import { t } from "../shell/texts.js";

/** @param {(source: Element, command: Command) => void} start sends a command that closes the menu */
export function setUpHomework(start) {
  const dialog = byId("lessons", HTMLDialogElement);
  const [seed, sheets, ownPoints] = ["practice-seed", "homework-sheets", "practice-own"].map((id) =>
    byId(id, HTMLInputElement),
  );
  const parameters = () => {
    const offer = page.contents?.lessons.offer;
    return { ...offer?.conventions, exercise: seed.value, points: ownPoints.checked ? offer?.points : "" };
  };

  byId("practice-choice").addEventListener("submit", (event) => {
    event.preventDefault();
    start(seed, { type: "practice", value: parameters() });
  });

  let wantsPrint = false;
  byId("homework-choice").addEventListener("submit", (event) => {
    event.preventDefault();
    const name = event.submitter?.dataset.print;
    dismissComplaint(); // The last one may stand by another button.
    const value = { ...parameters(), sheets: sheets.value };
    wantsPrint = sendFrom(event.submitter ?? sheets, { type: "homework", name, value });
    byId("homework-outcome").scrollIntoView({ block: "nearest" });
  });
  // What is ready would no longer be what the fields say.
  for (const field of all("input[type=text], input[type=checkbox]", HTMLInputElement, dialog)) {
    field.addEventListener("input", () => page.run("homework-dismiss"));
  }
  dialog.addEventListener("close", () => page.run("homework-dismiss"));

  // The menu is longer than a laptop's screen, and this part is at its end.
  byId("homework").addEventListener("toggle", () => byId("homework").scrollIntoView({ block: "nearest" }));

  let exercisePoints = "";
  page.onContents(({ lessons: { offer, homework, sheet } }) => {
    // The menu goes on from the exercise under way, with its points if it has the teacher's.
    const points = sheet?.parameters?.points ?? "";
    if (points !== exercisePoints && points) ownPoints.checked = true;
    exercisePoints = points;
    if (!offer.points) ownPoints.checked = false;
    setAttribute(ownPoints, "disabled", offer.points ? null : "");
    setText(byId("practice-conventions"), offer.rule);
    setText(byId("practice-own-text"), offer.label);
    setText(byId("practice-unsuited"), offer.unsuited);
    show(byId("practice-unsuited"), offer.unsuited);
    setText(byId("homework-about"), t("page.homework.about", { limit: String(homework.maxSheets) }));

    showProgress(byId("homework-progress"), homework.progress);
    setText(byId("homework-outcome"), homework.outcome);
    setAttribute(byId("homework-outcome"), "class", homework.ready ? null : "problem");
    if (wantsPrint && homework.ready) setTimeout(print);
    wantsPrint &&= homework.progress !== null;
  });
}
