// The controls round the plot: tools, playback, sliders and the data menu.
import { all, byId, enable, setAttribute, setChoices, setText, setValue } from "./dom.js";
import { bindField, setField } from "./fields.js";
import { t } from "./texts.js";

/** @param {import("./page.js").Page} page */
export function setUpControls(page) {
  for (const button of all("[data-command]")) {
    button.addEventListener("click", () => page.run(button.dataset.command ?? ""));
  }
  const tools = all("[data-tool]");
  for (const tool of tools) tool.addEventListener("click", () => page.run({ type: "tool", name: tool.dataset.tool }));
  const preset = byId("preset", HTMLSelectElement);
  preset.addEventListener("change", () => preset.value && page.run({ type: "preset", name: preset.value }));
  const forwards = all("[data-forward]");
  const play = byId("play");

  page.onView((view) => {
    for (const tool of tools) setAttribute(tool, "aria-pressed", tool.dataset.tool === view.tool);
    for (const name of /** @type {const} */ (["positive", "negative"])) {
      setText(byId(`${name}-name`), view[name]);
      setAttribute(byId(`${name}-name`), "title", view[name]);
      setText(byId(`${name}-short`), view.shortClasses[name === "positive" ? 0 : 1]);
    }
    const own = view.preset ? [] : [{ value: "", text: t("page.data.own") }];
    setChoices(preset, [...view.presets, ...own], view.preset);
    setText(play, t(view.playing ? "page.pause" : "page.play"));
    setAttribute(play, "data-playing", view.playing || null);
    for (const button of forwards) enable(button, view.canStep);
    enable(byId("back"), view.canBack);
    enable(byId("undo"), view.canUndo);
    enable(byId("redo"), view.canRedo);
    setText(byId("hint"), view.hint);
  });
  setUpSliders(page);
}

/** @param {import("./page.js").Page} page */
function setUpSliders(page) {
  const [rate, speed, timeline] = ["rate", "speed", "timeline"].map((id) => byId(id, HTMLInputElement));
  const rateField = bindField(page, byId("rate-field", HTMLInputElement), (value) => ({ type: "rate", value }));
  let slides = 0; // one slide of the rate is one change to undo
  rate.addEventListener("change", () => slides++);
  rate.addEventListener("input", () => {
    const value = page.view?.rate.stops[rate.valueAsNumber];
    if (value) page.run({ type: "rate", value, gesture: `rate-${slides}` });
  });
  speed.addEventListener("input", () => page.run({ type: "speed", value: speed.valueAsNumber }));
  timeline.addEventListener("input", () => page.run({ type: "seek", value: Math.round(timeline.valueAsNumber) }));

  page.onView((view) => {
    setAttribute(rate, "max", view.rate.stops.length - 1);
    setAttribute(timeline, "min", view.timeline.first);
    setAttribute(timeline, "max", view.timeline.end);
    setSlider(rate, view.rate);
    setSlider(speed, view.speed);
    setSlider(timeline, view.timeline);
    setField(rateField, view.rate.text);
    setAttribute(speed, "title", view.speed.text);
    setText(byId("timeline-text"), view.timeline.text);
  });
}

/**
 * @param {HTMLInputElement} slider
 * @param {{at: number, text: string}} position
 */
function setSlider(slider, { at, text }) {
  setValue(slider, at);
  setAttribute(slider, "aria-valuetext", text);
}
