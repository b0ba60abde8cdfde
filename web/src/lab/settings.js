// The folded settings: rule, views, jumps, what lies beyond a line, and the generator.

import { all, byId, make, setAttribute, setChildren, setChoices, setText, setValue, show } from "../shell/dom.js";
import { bindField, complain, setField, setFields } from "../shell/fields.js";
import { page } from "../shell/page.js";
import { t } from "../shell/texts.js";

export function setUpSettings() {
  for (const select of all("[data-setting]", HTMLSelectElement)) {
    const name = /** @type {"rule"} */ (select.dataset.setting);
    onChange(select, () => ({ type: name, value: select.value }));
    page.onContents((contents) => setValue(select, contents.settings[name]));
  }
  const bias = byId("use-bias", HTMLInputElement);
  onChange(bias, () => ({ type: "use-bias", value: bias.checked }));
  const seed = bindField(byId("seed", HTMLInputElement), (value) => ({ type: "seed", value }));
  page.onContents(({ settings }) => {
    bias.checked = settings.bias;
    setField(seed, settings.seed);
    show(byId("scale-note"), settings.rounded);
  });
  setUpViews();
  setUpForms();
  setUpFeatures();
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
  page.onContents(({ shown, settings, panelText }) => {
    setValue(panel, shown.panel ?? "");
    setValue(race, settings.race);
    setValue(orbit, (((shown.orbit?.[0] ?? 0) + 540) % 360) - 180);
    for (const box of switches)
      box.checked = Boolean(shown[/** @type {keyof Contents["shown"]} */ (box.dataset.shown)]);
    show(byId("race-choice"), shown.panel === "race");
    show(byId("turning-choice"), shown.panel === "staircase");
    show(byId("orbit-choice"), shown.panel === "space");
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

/**
 * Offers the usual values and the one in use, with a name for 0.
 * @param {HTMLSelectElement} select
 * @param {number[]} usual
 * @param {number} chosen
 * @param {Intl.NumberFormat} format
 */
function setAmounts(select, usual, chosen, format) {
  const amounts = [...new Set([0, ...usual, chosen])].sort((a, b) => a - b);
  const choices = amounts.map((n) => ({ value: String(n), text: n ? format.format(n) : t("page.none") }));
  setChoices(select, choices, String(chosen));
}

/** Shows a new space beside the plane where it can be drawn whole, unless another view is open. */
function offerSpace() {
  if (!page.contents || (page.contents.shown.panel ?? "space") !== "space") return;
  const drawable = page.contents.units ? page.contents.units.length <= 3 : page.contents.settings.lift?.length === 1;
  page.run({ type: "view", value: { panel: drawable ? "space" : "" } });
}

function setUpFeatures() {
  const [holdOut, hidden] = ["hold-out", "hidden"].map((id) => byId(id, HTMLSelectElement));
  const lifts = all("[name=lift]", HTMLInputElement);
  const drawUnits = () => ({ type: "hidden", value: Number(hidden.value) });
  onChange(holdOut, () => ({ type: "hold-out", value: Number(holdOut.value) }));
  onChange(hidden, drawUnits);
  byId("redraw-units").addEventListener("click", () => page.run(drawUnits()));
  for (const box of lifts) {
    onChange(box, () => ({ type: "lift", value: lifts.filter((b) => b.checked).map((b) => b.value) }));
  }
  for (const control of [hidden, ...lifts]) control.addEventListener("change", () => offerSpace());
  const [percent, whole] = [new Intl.NumberFormat("en", { style: "percent" }), new Intl.NumberFormat("en")];
  page.onContents(({ settings, units }) => {
    setAmounts(holdOut, [0.1, 0.2, 0.3, 0.5], settings.holdOut, percent);
    setAmounts(hidden, [2, 3, 4, 6], units?.length ?? 0, whole);
    for (const box of lifts) box.checked = Boolean(settings.lift?.includes(box.value));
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
