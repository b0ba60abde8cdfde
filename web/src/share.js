// The Share dialog: the link, the file, the teacher's words and the embed snippet.
import { all, byId, setText, setValue, show } from "./dom.js";
import { embedSnippet } from "./embed.js";
import { exportOf, showProgress } from "./export.js";
import { complain } from "./fields.js";
import { t } from "./texts.js";

/** @typedef {import("./page.js").Page} Page */

/**
 * The link to the scene on show. It names no language, so each reader gets their own.
 * @param {Page} page
 * @returns {{link: string, problem: string | null}}
 */
export const linkTo = (page) => page.bridge?.link(location.href.split(/[?#]/)[0]) ?? { link: "", problem: null };

/** @param {Page} page */
export function setUpShare(page) {
  const dialog = byId("share", HTMLDialogElement);
  const linkField = byId("share-link", HTMLInputElement);
  const snippetField = byId("embed-snippet", HTMLTextAreaElement);
  const words = all("[name]", HTMLInputElement, byId("share-words"));
  const guesses = all("input", HTMLInputElement, byId("share-guess"));
  let [linked, outcome] = ["", ""];

  const showSnippet = () => {
    const parts = all(":checked", HTMLInputElement, byId("embed-parts")).map(({ value }) => value);
    snippetField.value = linkField.value && embedSnippet(linkField.value, parts, page.view?.title);
    setText(byId("embed-outcome"), "");
  };
  const showLink = () => {
    const { link, problem } = linkTo(page);
    linkField.value = link;
    setText(byId("share-problem"), problem ?? "");
    setText(byId("share-outcome"), "");
    for (const element of all("[data-needs-link]")) show(element, link);
    byId("share-save").classList.toggle("primary", !link);
    show(byId("share-local"), link && location.protocol === "file:");
    showSnippet();
  };

  byId("share-button").addEventListener("click", () => {
    if (page.view?.playing) page.run("pause"); // the link holds the step on show
    linked = "";
    dialog.showModal();
    page.redraw();
  });
  dialog.addEventListener("close", () => {
    complain(dialog, null);
    if (page.view && exportOf(page.view).progress === null) page.run("export-dismiss"); // a save under way goes on
  });
  byId("share-save").addEventListener("click", () => page.run({ type: "export", name: "scenario" }));
  byId("share-copy").addEventListener("click", () => copy(linkField, byId("share-outcome")));
  byId("embed-copy").addEventListener("click", () => copy(snippetField, byId("embed-outcome")));
  byId("embed-parts").addEventListener("change", showSnippet);
  for (const field of [linkField, snippetField]) field.addEventListener("focus", () => field.select());
  for (const field of words) {
    const [name, input] = [field.name, Number(field.dataset.input ?? 0)];
    let gesture = "";
    field.addEventListener("focus", () => {
      gesture = `text ${performance.now()}`; // one visit to a field is undone as one
    });
    field.addEventListener("input", () =>
      complain(field, page.send({ type: "text", name, input, value: field.value, gesture })),
    );
  }
  for (const box of guesses) {
    box.addEventListener("change", () => page.run({ type: "view", value: { [box.name]: box.checked } }));
  }

  page.onView((view) => {
    if (!dialog.open) return;
    const { title, note, names, shown } = view;
    const scene = JSON.stringify([title, note, names, shown]);
    if (scene !== linked) showLink();
    linked = scene;
    for (const field of words) {
      if (field === document.activeElement) continue;
      const text = field.dataset.input
        ? names.inputs[Number(field.dataset.input)]
        : Reflect.get({ title, note, ...names }, field.name);
      setValue(field, text ?? "");
    }
    for (const box of guesses) box.checked = Boolean(Reflect.get(shown, box.name));
    const saving = exportOf(view);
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
    field.focus(); // a page that came by plain http has no clipboard
    setText(outcome, t("page.share.copy-by-hand"));
  }
}
