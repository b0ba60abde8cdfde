// The Share dialog: the link, the file, the teacher's words and the embed snippet.

import { bareAddress } from "../shell/address.js";
import { sendFrom } from "../shell/complaint.js";
import { all, byId, make, onClick, setText, setTexts, setValue, show, showProgress } from "../shell/dom.js";
import { page } from "../shell/page.js";
import { t } from "../shell/texts.js";

/**
 * Returns the link to the scenario on show. It names no language, so each reader gets their own.
 * @returns {{link: string, caveats: string, problem: string | null}} caveats is a JSON list of sentences
 */
export const currentLink = () => page.bridge?.link(bareAddress()) ?? { link: "", caveats: "[]", problem: null };

export function setUpShare() {
  const dialog = byId("share", HTMLDialogElement);
  const linkField = byId("share-link", HTMLInputElement);
  const snippetField = byId("embed-snippet", HTMLTextAreaElement);
  const words = all("[name]", HTMLInputElement, byId("share-words"));
  const guesses = all("input", HTMLInputElement, byId("share-guess"));
  let linkedFields = "";
  let outcome = "";

  const showSnippet = () => {
    show(byId("embed-pad"), page.contents?.pad);
    const parts = all("#embed-parts label:not([hidden]) :checked", HTMLInputElement).map(({ value }) => value);
    snippetField.value = linkField.value && embedSnippet(linkField.value, parts, page.contents?.title);
    setText(byId("embed-outcome"), "");
  };
  const showLink = () => {
    const { link, caveats, problem } = currentLink();
    const sentences = JSON.parse(caveats);
    linkField.value = link;
    setText(byId("share-problem"), problem ?? "");
    setTexts(byId("share-caveats"), sentences, "p");
    setText(byId("share-outcome"), "");
    for (const element of all("[data-needs-link]")) show(element, link);
    byId("share-save").classList.toggle("primary", !link);
    show(byId("share-local"), link && location.protocol === "file:");
    showSnippet();
  };

  onClick("share-button", () => {
    if (page.contents?.playing) page.run("pause"); // The link must hold the step on show.
    linkedFields = "";
    dialog.showModal();
    page.redraw();
  });
  dialog.addEventListener("close", () => {
    if (page.contents?.files.export.progress === null) page.run("export-dismiss"); // A save under way goes on.
  });
  onClick("share-save", () => page.run({ type: "export", name: "scenario" }));
  onClick("share-copy", () => copy(linkField, byId("share-outcome")));
  onClick("embed-copy", () => copy(snippetField, byId("embed-outcome")));
  byId("embed-parts").addEventListener("change", showSnippet);
  for (const field of [linkField, snippetField]) field.addEventListener("focus", () => field.select());
  for (const field of words) {
    const input = Number(field.dataset.input ?? 0);
    let gesture = "";
    field.addEventListener("focus", () => {
      gesture = `text ${performance.now()}`; // All that is typed in one visit is undone as one change.
    });
    field.addEventListener("input", () =>
      sendFrom(field, { type: "text", name: field.name, input, value: field.value, gesture }),
    );
  }
  for (const box of guesses) {
    box.addEventListener("change", () => page.run({ type: "view", value: { [box.name]: box.checked } }));
  }

  page.onContents((contents) => {
    if (!dialog.open) return;
    const { title, note, names, shown } = contents;
    const fields = JSON.stringify([title, note, names, shown]);
    if (fields !== linkedFields) showLink();
    linkedFields = fields;
    for (const field of words) {
      if (field === document.activeElement) continue;
      const text = field.dataset.input
        ? names.inputs?.[Number(field.dataset.input)]
        : Reflect.get({ title, note, ...names }, field.name);
      setValue(field, text ?? "");
      // Only a plane has two axes. The Data tab names any input.
      if (field.dataset.input && field.parentElement) show(field.parentElement, names.inputs?.length === 2);
    }
    for (const box of guesses) box.checked = Boolean(Reflect.get(shown, box.name));
    const saving = contents.files.export;
    showProgress(byId("share-progress"), saving.progress);
    if (saving.outcome !== outcome) setText(byId("share-outcome"), saving.outcome);
    outcome = saving.outcome;
  });
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {HTMLElement} outcome
 */
async function copy(field, outcome) {
  try {
    await navigator.clipboard.writeText(field.value);
    setText(outcome, t("page.share.copied"));
  } catch {
    field.focus(); // A page that came by plain HTTP has no clipboard.
    setText(outcome, t("page.share.copy-by-hand"));
  }
}

/** Each part adds this many pixels to the frame's height when the parts are stacked. */
const HEIGHTS = {
  tools: 40,
  playback: 45,
  rate: 20,
  speed: 20,
  timeline: 20,
  status: 190,
  arithmetic: 390,
  weights: 60,
  pad: 400,
  panels: 200,
};

/**
 * @param {string} link
 * @param {string[]} parts
 * @param {string} [title]
 */
function embedSnippet(link, parts, title) {
  const url = new URL(link);
  const names = parts.join() || "stage";
  url.search = `embed=${names}`;
  const height = names.split(",").reduce((sum, name) => sum + (Reflect.get(HEIGHTS, name) ?? 0), 400);
  const frame = make("iframe", { src: url.href, title: title || "Perceptron Lab", width: "100%", height: `${height}` });
  frame.setAttribute("loading", "lazy");
  frame.setAttribute("style", "border: 0");
  return frame.outerHTML;
}
