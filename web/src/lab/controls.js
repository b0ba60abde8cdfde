// The controls round the plot: the tools, the playback buttons and the learning rate.

import { all, byId, enable, onClick, setAttribute, setSlider, setText, show } from "../shell/dom.js";
import { bindField, setField } from "../shell/fields.js";
import { page } from "../shell/page.js";
import { t } from "../shell/texts.js";

export function setUpControls() {
  for (const button of all("[data-command]")) {
    button.addEventListener("click", () => page.run(button.dataset.command ?? ""));
  }
  const [play, forwards] = [byId("play"), all("[data-forward]")];
  // Each of these hides itself. Play takes the focus, so that Space plays.
  for (const id of ["present", "leave"]) onClick(id, () => play.focus({ preventScroll: true }));
  page.onContents((contents) => {
    setText(play, t(contents.playing ? "page.pause" : "page.play"));
    setAttribute(play, "data-playing", contents.playing || null);
    for (const button of forwards) enable(button, contents.canStep);
    show(byId("fit"), contents.canFit);
  });
  setUpTools();
  setUpRate();
}

function setUpTools() {
  const tools = all("[data-tool]");
  for (const tool of tools) tool.addEventListener("click", () => page.run({ type: "tool", name: tool.dataset.tool }));
  page.onContents((contents) => {
    const edited = contents.canUndo || contents.canRedo;
    for (const tool of tools) {
      const chosen = tool.dataset.tool === contents.tool;
      setAttribute(tool, "aria-pressed", chosen);
      if (chosen || edited || !contents.canPlace || contents.canBack) setAttribute(tool, "data-later", null);
    }
    /** @type {const} */ (["positive", "negative"]).forEach((name, i) => {
      setText(byId(`${name}-name`), contents.shortClasses[i]);
      setAttribute(tools[i], "title", contents[name]);
      show(tools[i], contents.canPlace);
    });
    const choosing = contents.pictures ? "page.tool.choose" : "page.tool.pick";
    for (const name of ["aria-label", "title"]) {
      setAttribute(byId("probe"), name, t(contents.canPlace ? "page.tool.probe" : choosing));
    }
    for (const id of ["undo", "redo"]) setAttribute(byId(id), "data-later", edited ? null : "");
    enable(byId("undo"), contents.canUndo);
    enable(byId("redo"), contents.canRedo);
  });
}

function setUpRate() {
  const slider = byId("rate", HTMLInputElement);
  const field = bindField(byId("rate-field", HTMLInputElement), (value) => ({ type: "rate", value }));
  let slides = 0; // This numbers the drags of the slider, so that each is undone as one change.
  slider.addEventListener("change", () => slides++);
  slider.addEventListener("input", () => {
    const value = page.contents?.rate.stops?.[slider.valueAsNumber];
    if (value) page.run({ type: "rate", value, gesture: `rate-${slides}` });
  });
  page.onContents(({ rate }) => {
    setAttribute(slider, "max", (rate.stops?.length ?? 1) - 1);
    setSlider(slider, rate);
    // The field has room for the slider's longest rate, so that it does not change the slider's length in mid-drag.
    setAttribute(field, "style", `--length:${Math.max(rate.text.length, String(rate.stops?.[0]).length)}`);
    setField(field, rate.text);
  });
}
