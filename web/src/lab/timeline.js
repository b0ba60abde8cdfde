// Back, the timeline and the speed, which appear once the run has made a step.

import { byId, enable, setAttribute, setSlider, setText } from "../shell/dom.js";
import { page } from "../shell/page.js";

export function setUpTimeline() {
  const [slider, speed] = ["timeline", "speed"].map((id) => byId(id, HTMLInputElement));
  slider.addEventListener("input", () => page.run({ type: "seek", value: Math.round(slider.valueAsNumber) }));
  speed.addEventListener("input", () => page.run({ type: "speed", value: speed.valueAsNumber }));
  page.onContents((contents) => {
    const { timeline } = contents;
    // Once they have appeared they stay, so that the speed can be set before the next run.
    if (timeline.end > 0 || contents.playing) setAttribute(byId("rewind"), "data-later", null);
    enable(byId("back"), contents.canBack);
    setAttribute(slider, "min", timeline.first);
    setAttribute(slider, "max", timeline.end);
    setSlider(slider, timeline);
    setText(byId("timeline-text"), timeline.text);
    setAttribute(byId("timeline-updates"), "d", bars(timeline.updates ?? []));
    setAttribute(byId("timeline-edits"), "d", (timeline.edits ?? []).map((at) => `M${at} -0.2V1`).join(""));
    setSlider(speed, contents.speed);
    setAttribute(speed, "title", contents.speed.text);
  });
}

/**
 * Returns a path with a bar for each stretch of the run, as tall as the share of its steps that updated.
 * @param {number[]} shares
 */
function bars(shares) {
  const width = 1 / shares.length;
  const barWidth = Math.min(0.8 * width, 0.02);
  const bar = (/** @type {number} */ share, /** @type {number} */ i) =>
    share > 0 ? `M${(i + 1) * width} 1V${1 - Math.max(0.15, share)}h${-barWidth}V1z` : "";
  return shares.map(bar).join("");
}
