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
  // A middling window can need too many detectors where a large one does not. So the
  // thumb stays on a refused value until it is let go, and the arrow keys can pass over it.
  let ahead = false;
  slider.addEventListener("change", () => slides++);
  slider.addEventListener("input", () => {
    ahead = true;
    ahead = !sendFrom(slider, { type, value: slider.valueAsNumber, gesture: `${type}-${slides}` });
    page.redraw();
  });
  const letGo = () => {
    ahead = false;
    page.redraw();
  };
  for (const event of ["pointerup", "blur"]) slider.addEventListener(event, letGo);
  slider.addEventListener("keydown", ({ key }) => key.startsWith("Arrow") || letGo());
  return (range) => {
    setAttribute(slider, "min", range.least);
    setAttribute(slider, "max", range.most);
    setText(byId(`${type}-text`), range.text);
    if (!ahead) setSlider(slider, range);
  };
}
