// The menu of lessons, their links and the record of progress. Go checks the answers.

import { replaceAddress } from "../shell/address.js";
import { complain, dismissComplaint, sendFrom } from "../shell/complaint.js";
import { all, byId, make, onClick, setAttribute, setChildren, setText, show } from "../shell/dom.js";
import { page } from "../shell/page.js";
import { preference } from "../shell/preferences.js";
import { t } from "../shell/texts.js";
import { addressOf, commandInAddress, copyLink } from "./address.js";
import { setUpCard } from "./card.js";
import { setUpLessonControls } from "./controls.js";
import { setUpHomework } from "./homework.js";
import { setUpPaper } from "./paper.js";
import { setUpPractice } from "./practice.js";

export function setUpLessons() {
  const root = document.documentElement;
  keepProgress();
  setUpLessonControls();
  setUpMenu();
  setUpPaper();
  for (const button of all("[data-copy-link]")) button.addEventListener("click", () => copyLink(button));

  // The first contents arrive before the address has been read, and must not rewrite it.
  let addressRead = false;
  page.onReady(() => {
    const command = commandInAddress();
    if (command) page.run(command);
    addressRead = true;
  });
  page.onContents(({ lessons }) => {
    const mode = (lessons.card && "lesson") || (lessons.sheet && (lessons.sheet.finished ? "practised" : "practice"));
    const left = !mode && root.hasAttribute("data-lesson");
    setAttribute(root, "data-lesson", mode);
    if (left && document.activeElement?.matches("body, .lesson, .lesson *")) byId("lessons-button").focus();
    if (!addressRead || !(mode || left)) return;
    replaceAddress(addressOf(lessons, location.href));
  });
  // These scroll to their cards, so they come after the lesson's layout has been switched on.
  setUpCard();
  setUpPractice();
}

/** If the storage is blocked or damaged, progress lasts only for this visit. */
function keepProgress() {
  let kept = "null";
  const recall = () => {
    try {
      page.send({ type: "lesson-progress", value: JSON.parse(preference("lessons") ?? "{}") });
    } catch {}
  };
  page.onReady(recall);
  addEventListener("storage", (event) => event.key === "perceptron.lessons" && recall()); // Another tab has written it.
  page.onContents(({ lessons }) => {
    const progress = JSON.stringify(lessons.progress);
    if (progress === kept || !lessons.progress) return;
    kept = progress;
    preference("lessons", progress);
  });
}

function setUpMenu() {
  const dialog = byId("lessons", HTMLDialogElement);
  const file = byId("lessons-file", HTMLInputElement);
  document.body.append(dialog); // An embedded page may leave out the side column, where the HTML puts it.

  /**
   * @param {Element} source
   * @param {Command} command
   */
  const start = (source, command) => {
    if (!sendFrom(source, command)) return;
    dialog.close();
    all(".lesson:not([hidden]) .lesson-text")[0]?.focus({ preventScroll: true });
  };

  onClick("lessons-button", () => {
    dismissComplaint();
    dialog.showModal();
  });
  onClick("lessons-open", () => file.click());
  file.addEventListener("change", async () => {
    // Four bytes over the limit let Go see that a file is too long, even after it drops a byte-order mark.
    const head = file.files?.[0]?.slice(0, page.contents ? page.contents.lessons.maxBytes + 4 : undefined);
    const value = await head?.text().catch(() => undefined);
    file.value = ""; // Otherwise choosing the same file again would fire no event.
    if (value !== undefined) start(byId("lessons-open"), { type: "lesson-file", value });
    else if (head) complain(byId("lessons-open"), () => t("page.lessons.unreadable"));
  });
  setUpHomework(start);

  const createItem = (/** @type {number} */ index) => {
    const parts = [make("strong"), make("span", { className: "quiet" }), make("span", { className: "progress" })];
    const onclick = () => start(button, { type: "lesson", name: page.contents?.lessons.menu?.[index].id });
    const button = make("button", { type: "button", onclick }, ...parts);
    return make("li", {}, button);
  };
  page.onContents(({ lessons }) => {
    show(byId("lesson-link"), lessons.card?.builtIn);
    setChildren(byId("lessons-menu"), lessons.menu, createItem, (item, { title, summary, progress, finished }) => {
      for (const [i, text] of [title, summary, progress].entries()) setText(item.children[0].children[i], text);
      setAttribute(item, "data-finished", finished || null);
    });
  });
}
