// The sliders under pictures: how much each detector sees, and how wide the figures are.

import { sendFrom } from "../shell/complaint.js";
import { byId, setAttribute, setSlider, setText, show } from "../shell/dom.js";
import { page } from "../shell/page.js";

export function setUpWindow() {
  const showSide = bindRange("window");
  const showWidth = bindRange("figure-width");
  page.onContents(({ window: controls }) => {
    show(byId("window-controls"), controls);
    if (!controls) return;
    showSide(controls.side);
    setText(byId("window-detectors"), controls.detectors);
    show(byId("figure-width-control"), controls.width);
    if (controls.width) showWidth(controls.width);
  });
}

/**
 * @param {string} type names the slider and its command
 * @returns {(range: NonNullable<Contents["window"]>["side"]) => void} shows its position
 */
function bindRange(type) {
  const slider = byId(type, HTMLInputElement);
  let slides = 0; // This numbers the drags of the slider, so that each is undone as one change.
  let held = false; // The thumb is on a refused value, and has not been let go.
  // A middling window can need too many detectors where a large one does not. So the
  // same arrow key, pressed again, goes on from the value that was refused.
  let [refused, lastKey] = [Number.NaN, ""];
  slider.addEventListener("input", () => {
    const value = slider.valueAsNumber;
    held = true;
    held = !sendFrom(slider, { type, value, gesture: `${type}-${slides}` });
    refused = held ? value : Number.NaN;
    page.redraw();
  });
  slider.addEventListener("keydown", ({ key }) => {
    if (key === lastKey && key.startsWith("Arrow") && refused >= 0) slider.valueAsNumber = refused;
    lastKey = key;
  });
  const letGo = () => {
    held = false;
    page.redraw();
  };
  for (const event of ["change", "keyup", "pointerup"]) slider.addEventListener(event, letGo);
  for (const event of ["pointerdown", "blur"]) slider.addEventListener(event, () => (lastKey = ""));
  slider.addEventListener("change", () => slides++);
  return (range) => {
    setAttribute(slider, "min", range.least);
    setAttribute(slider, "max", range.most);
    setText(byId(`${type}-text`), range.text);
    if (!held) setSlider(slider, range);
  };
}
