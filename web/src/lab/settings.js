// The folded settings: rule, views, jumps, what lies beyond a line, and the generator.

import { all, byId, make, setAttribute, setChildren, setChoices, setText, setValue, show } from "../shell/dom.js";
import { complain, numberField, setField, setFields } from "../shell/fields.js";
import { page } from "../shell/page.js";
import { t } from "../shell/texts.js";

export function setUpSettings() {
  for (const group of all("[data-settings]")) {
    page.onContents(({ settings }) => {
      const rows = settings?.filter((setting) => setting.group === group.dataset.settings) ?? [];
      setChildren(group, rows, (i) => createSetting(rows[i]), showSetting);
    });
  }
  setUpViews();
  setUpForms();
  setUpFeatures();
}

/** @typedef {NonNullable<Contents["settings"]>[number]} Setting A row of Go's table of settings. */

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
  return make("div", {}, label, make("p", { className: "quiet" }));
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
  control.addEventListener("change", () => page.run(command()) || page.redraw());
}

function setUpViews() {
  const [panel, race] = ["panel", "race"].map((id) => byId(id, HTMLSelectElement));
  const orbit = byId("orbit", HTMLInputElement);
  const switches = all("[data-shown]", HTMLInputElement);
  for (const select of [panel, race]) onChange(select, () => ({ type: "view", value: { [select.id]: select.value } }));
  for (const box of switches)
    onChange(box, () => ({ type: "view", value: { [box.dataset.shown ?? ""]: box.checked } }));
  orbit.addEventListener("input", () => {
    page.run({ type: "view", value: { orbit: [orbit.valueAsNumber, page.contents?.shown.orbit?.[1] ?? 0] } });
  });
  page.onContents(({ shown, views, races, options, panelText }) => {
    setChoices(panel, views.choices ?? [], views.value);
    setChoices(race, races.choices ?? [], races.value);
    setValue(orbit, (((shown.orbit?.[0] ?? 0) + 540) % 360) - 180);
    for (const box of switches)
      box.checked = Boolean(shown[/** @type {keyof Contents["shown"]} */ (box.dataset.shown)]);
    for (const control of all("[data-option]")) show(control, options?.includes(control.dataset.option ?? ""));
    setText(byId("panel-text"), panelText);
    setAttribute(byId("stage"), "data-panel", shown.panel ?? null);
  });
}

function setUpForms() {
  const typed = (/** @type {string} */ id) => byId(id, HTMLInputElement).value;
  /** @type {Record<string, (form: HTMLFormElement) => Command>} */
  const commands = {
    "run-epochs": () => ({ type: "epochs", value: typed("epochs") }),
    "go-to": () => ({ type: "go-to-epoch", value: typed("go-to-epoch") }),
    generator(form) {
      const { shape, ...value } = Object.fromEntries(new FormData(form));
      return { type: "generate", name: String(shape), value };
    },
  };
  for (const [id, command] of Object.entries(commands)) {
    const form = byId(id, HTMLFormElement);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      complain(form, page.send(command(form)));
    });
  }
}

/** Shows a new space beside the plane where it can be drawn whole, unless another view is open. */
function offerSpace() {
  if (!page.contents || (page.contents.shown.panel ?? "space") !== "space") return;
  const drawable = page.contents.units ? page.contents.units.length <= 3 : page.contents.lift?.length === 1;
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
  page.onContents(({ lift, units }) => {
    const count = units?.length ?? 0;
    const counts = [...new Set([0, 2, 3, 4, 6, count])].sort((a, b) => a - b);
    const choices = counts.map((n) => ({ value: String(n), text: n ? String(n) : t("page.none") }));
    setChoices(hidden, choices, String(count));
    for (const box of lifts) box.checked = Boolean(lift?.includes(box.value));
    show(byId("redraw-units"), units);
    show(byId("hidden-note"), units);
    setChildren(
      byId("units"),
      units,
      () => make("fieldset", {}, make("legend"), make("div", { className: "row fields" })),
      ({ children: [legend, row] }, fields, index) => {
        setText(legend, t("page.hidden.unit", { unit: index + 1 }));
        setFields(row, fields, (input, value) => ({ type: "unit", index, input, value }));
      },
    );
  });
}
