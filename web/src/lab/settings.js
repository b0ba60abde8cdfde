// The Settings tab. Most of its controls are made from Go's table of settings.

import { sendFrom } from "../shell/complaint.js";
import { all, byId, make, setChoices, setText, setTexts, show } from "../shell/dom.js";
import { numberField, setField, setFields } from "../shell/fields.js";
import { page } from "../shell/page.js";
import { t } from "../shell/texts.js";
import { setUpPager } from "./pager.js";

export function setUpSettings() {
  for (const group of all("[data-settings]")) {
    page.onContents(({ settings }) => {
      const rows = settings?.filter((setting) => setting.group === group.dataset.settings) ?? [];
      showSettings(group, rows);
      show(group, rows.length > 0);
    });
  }
  page.onContents(({ formula: { order, score, output, test, update } }) => {
    setTexts(byId("course-steps"), [order, score, output, test], "p");
    setTexts(byId("course-update"), update, "p");
  });
  page.onContents(({ canMatch, hidden }) => {
    show(byId("match-button"), canMatch);
    setText(byId("random-start"), t(hidden.learns ? "page.random-weights" : "page.random-start"));
  });
  setUpFeatures();
}

/** @typedef {NonNullable<Contents["settings"]>[number]} Setting A row of Go's table of settings. */

/**
 * A row comes and goes with its use, and the others stay, so that the control in use keeps the focus.
 * @param {HTMLElement} group
 * @param {Setting[]} settings
 */
function showSettings(group, settings) {
  for (const row of all(":scope > div", HTMLElement, group)) {
    if (!settings.some(({ name }) => name === row.dataset.setting)) row.remove();
  }
  settings.forEach((setting, i) => {
    const row = group.children[i];
    const isThere = row?.getAttribute("data-setting") === setting.name;
    showSetting(isThere ? row : group.insertBefore(createSetting(setting), row ?? null), setting);
  });
}

/** @param {Setting} setting */
function createSetting({ name, control }) {
  const label = make("label", {}, make("span"));
  if (control === "switch") {
    const box = make("input", { type: "checkbox", name });
    onChange(box, () => ({ type: name, value: box.checked }));
    label.className = "check";
    label.prepend(box);
  } else if (control === "field") {
    const field = numberField((value) => ({ type: name, value }));
    label.append(field);
  } else {
    const menu = make("select", { name });
    onChange(menu, () => ({ type: name, value: menu.value }));
    label.append(menu);
  }
  const row = make("div", {}, label, make("p", { className: "quiet" }));
  row.dataset.setting = name;
  return row;
}

/**
 * @param {Element} row
 * @param {Setting} setting
 */
function showSetting(row, { control, label, note, value, choices }) {
  const [words, remark] = all("span, p", HTMLElement, row);
  const [input] = all("input", HTMLInputElement, row);
  setText(words, label);
  setText(remark, note);
  show(remark, note);
  if (control === "switch") input.checked = value === "true";
  else if (control === "field") setField(input, value);
  else setChoices(all("select", HTMLSelectElement, row)[0], choices ?? [], value);
}

/**
 * @param {HTMLElement} control
 * @param {() => Command} command
 */
function onChange(control, command) {
  control.addEventListener("change", () => sendFrom(control, command()) || page.redraw());
}

/** Shows a new space beside the plane where it can be drawn whole, unless another view is open. */
function offerSpace() {
  if (!page.contents || (page.contents.shown.panel ?? "space") !== "space") return;
  const { units } = page.contents.hidden;
  const drawable = units ? units <= 3 : page.contents.lift?.length === 1 && !page.contents.figure;
  page.run({ type: "view", value: { panel: drawable ? "space" : "" } });
}

function setUpFeatures() {
  const hidden = byId("hidden", HTMLSelectElement);
  const lifts = all("[name=lift]", HTMLInputElement);
  const drawUnits = () => ({ type: "hidden", value: Number(hidden.value) });
  onChange(hidden, drawUnits);
  byId("redraw-units").addEventListener("click", () => page.run(drawUnits()));
  for (const box of lifts) {
    onChange(box, () => ({ type: "lift", value: lifts.filter((b) => b.checked).map((b) => b.value) }));
  }
  for (const control of [hidden, ...lifts]) control.addEventListener("change", () => offerSpace());
  page.onContents(({ lift, names, hidden: { units: count, note }, neuron: { more }, weights }) => {
    const counts = [...new Set([0, 1, 2, 3, 4, 5, 6, 7, 8, count])].sort((a, b) => a - b);
    const choices = counts.map((n) => ({ value: String(n), text: n ? String(n) : t("page.none") }));
    setChoices(hidden, choices, String(count));
    for (const box of lifts) {
      box.checked = Boolean(lift?.includes(box.value));
      if (box.parentElement) show(box.parentElement, names.inputs?.length !== 1 || !box.value.includes("x2"));
    }
    show(byId("redraw-units"), count > 0);
    setText(byId("hidden-note"), note);
    show(byId("hidden-note"), note);
    show(byId("all-weights"), more);
    setFields(byId("weights"), more ? weights : null, weightCommand);
  });
  setUpPager("weights", ({ weightsPage }) => weightsPage);
}

/** @type {(place: number, value: string) => Command} Sets the weight at a place on the page of weights. */
export const weightCommand = (place, value) => ({
  type: "shown-weight",
  index: (page.contents?.weightsPage.from ?? 0) + place,
  value,
});
