// The menu of lessons, their links and the record of progress. Checking and wording are Go's.

import { all, byId, make, setAttribute, setChildren, setText } from "../shell/dom.js";
import { complain } from "../shell/fields.js";
import { page } from "../shell/page.js";
import { t } from "../shell/texts.js";
import { setUpCard } from "./card.js";
import { setUpPractice } from "./practice.js";
import { addressOf, commandInAddress, copyLink } from "./shared.js";

export function setUpLessons() {
  keepProgress();
  setUpMenu();
  setUpCard();
  setUpPractice();
  for (const button of all("[data-copy-link]")) button.addEventListener("click", () => copyLink(button));

  // Views come before the address has been read, and must not rewrite it.
  let following = false;
  page.onReady(() => {
    const command = commandInAddress();
    if (command) page.run(command);
    following = true;
  });
  const root = document.documentElement;
  page.onContents(({ lessons }) => {
    const mode = (lessons.card && "lesson") || (lessons.sheet && (lessons.sheet.finished ? "practised" : "practice"));
    const left = !mode && root.hasAttribute("data-lesson");
    setAttribute(root, "data-lesson", mode);
    if (left && document.activeElement?.closest(".lesson, body:not(:has(:focus))")) byId("lessons-button").focus();
    if (!following || !(mode || left)) return;
    const url = addressOf(lessons, location.href);
    if (url !== location.href) history.replaceState(history.state, "", url);
  });
}

/** With storage blocked or spoilt, progress lasts for this visit. */
function keepProgress() {
  const key = "perceptron.lessons";
  let kept = "null";
  const recall = () => {
    try {
      page.send({ type: "lesson-progress", value: JSON.parse(localStorage.getItem(key) ?? "{}") });
    } catch {}
  };
  page.onReady(recall);
  addEventListener("storage", (event) => event.key === key && recall()); // another tab's progress
  page.onContents(({ lessons }) => {
    const progress = JSON.stringify(lessons.progress);
    if (progress === kept || !lessons.progress) return;
    kept = progress;
    try {
      localStorage.setItem(key, progress);
    } catch {}
  });
}

function setUpMenu() {
  const dialog = byId("lessons", HTMLDialogElement);
  const file = byId("lessons-file", HTMLInputElement);
  document.body.append(dialog); // the side column may be left out of an embedded page

  /**
   * @param {Element} source
   * @param {Command} command
   */
  const start = (source, command) => {
    const problem = page.send(command);
    complain(source, problem);
    if (problem) return;
    dialog.close();
    all(".lesson:not([hidden]) .lesson-text")[0]?.focus({ preventScroll: true });
  };

  byId("lessons-button").addEventListener("click", () => {
    complain(dialog, null);
    dialog.showModal();
  });
  byId("lessons-open").addEventListener("click", () => file.click());
  file.addEventListener("change", async () => {
    // Enough of an overlong file for Go to see that it is, even after a byte-order mark.
    const head = file.files?.[0]?.slice(0, page.contents ? page.contents.lessons.maxBytes + 4 : undefined);
    const value = await head?.text().catch(() => undefined);
    file.value = ""; // so that the same file, once mended, can be chosen again
    if (value !== undefined) start(byId("lessons-open"), { type: "lesson-file", value });
    else if (head) complain(byId("lessons-open"), t("page.lessons.unreadable"));
  });
  byId("practice-choice").addEventListener("submit", (event) => {
    event.preventDefault();
    const [seed, rule] = ["practice-seed", "practice-rule"].map((id) => byId(id, HTMLInputElement));
    start(seed, { type: "practice", value: seed.value, name: rule.value });
  });

  page.onContents(({ lessons: { menu } }) =>
    setChildren(
      byId("lessons-menu"),
      menu,
      (i) => {
        const parts = [make("strong"), make("span", { className: "quiet" }), make("span", { className: "progress" })];
        const button = make("button", { type: "button" }, ...parts);
        button.addEventListener("click", () => start(button, { type: "lesson", name: menu?.[i].id }));
        return make("li", {}, button);
      },
      (item, { title, summary, progress, finished }) => {
        for (const [i, text] of [title, summary, progress].entries()) setText(item.children[0].children[i], text);
        setAttribute(item, "data-finished", finished || null);
      },
    ),
  );
}
