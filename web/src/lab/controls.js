// The controls round the plot: tools, playback, sliders and the data menu.

import { all, byId, enable, setAttribute, setChoices, setText, setValue } from "../shell/dom.js";
import { bindField, setField } from "../shell/fields.js";
import { page } from "../shell/page.js";
import { t } from "../shell/texts.js";

export function setUpControls() {
  for (const button of all("[data-command]")) {
    button.addEventListener("click", () => page.run(button.dataset.command ?? ""));
  }
  const tools = all("[data-tool]");
  for (const tool of tools) tool.addEventListener("click", () => page.run({ type: "tool", name: tool.dataset.tool }));
  const preset = byId("preset", HTMLSelectElement);
  preset.addEventListener("change", () => preset.value && page.run({ type: "preset", name: preset.value }));
  const forwards = all("[data-forward]");
  const play = byId("play");

  page.onContents((contents) => {
    for (const tool of tools) setAttribute(tool, "aria-pressed", tool.dataset.tool === contents.tool);
    for (const name of /** @type {const} */ (["positive", "negative"])) {
      setText(byId(`${name}-name`), contents[name]);
      setAttribute(byId(`${name}-name`), "title", contents[name]);
      setText(byId(`${name}-short`), contents.shortClasses[name === "positive" ? 0 : 1]);
    }
    const own = contents.preset ? [] : [{ value: "", text: t("page.data.own") }];
    setChoices(preset, [...(contents.presets ?? []), ...own], contents.preset);
    setText(play, t(contents.playing ? "page.pause" : "page.play"));
    setAttribute(play, "data-playing", contents.playing || null);
    for (const button of forwards) enable(button, contents.canStep);
    enable(byId("back"), contents.canBack);
    enable(byId("undo"), contents.canUndo);
    enable(byId("redo"), contents.canRedo);
    setText(byId("hint"), contents.hint);
  });
  setUpSliders();
}

function setUpSliders() {
  const [rate, speed, timeline] = ["rate", "speed", "timeline"].map((id) => byId(id, HTMLInputElement));
  const rateField = bindField(byId("rate-field", HTMLInputElement), (value) => ({ type: "rate", value }));
  let slides = 0; // This numbers the drags of the slider, so that each is undone as one change.
  rate.addEventListener("change", () => slides++);
  rate.addEventListener("input", () => {
    const value = page.contents?.rate.stops?.[rate.valueAsNumber];
    if (value) page.run({ type: "rate", value, gesture: `rate-${slides}` });
  });
  speed.addEventListener("input", () => page.run({ type: "speed", value: speed.valueAsNumber }));
  timeline.addEventListener("input", () => page.run({ type: "seek", value: Math.round(timeline.valueAsNumber) }));

  page.onContents((contents) => {
    setAttribute(rate, "max", (contents.rate.stops?.length ?? 1) - 1);
    setAttribute(timeline, "min", contents.timeline.first);
    setAttribute(timeline, "max", contents.timeline.end);
    setSlider(rate, contents.rate);
    setSlider(speed, contents.speed);
    setSlider(timeline, contents.timeline);
    setField(rateField, contents.rate.text);
    setAttribute(speed, "title", contents.speed.text);
    setText(byId("timeline-text"), contents.timeline.text);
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
