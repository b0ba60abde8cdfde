// Back, the timeline and the speed, which appear once the run has made a step.

import { byId, enable, setAttribute, setSlider, setText } from "../shell/dom.js";
import { page } from "../shell/page.js";

/** @typedef {Contents["timeline"]} Timeline */

/**
 * Returns a stop's place on the slider, which counts steps. An edit stands half-way to the next step.
 * @param {{ at: number, atEdit: boolean }} stop
 */
const placeOf = ({ at, atEdit }) => (atEdit ? at + 0.5 : at);

export function setUpTimeline() {
  const [slider, speed] = ["timeline", "speed"].map((id) => byId(id, HTMLInputElement));
  /** @type {Timeline | undefined} */
  let shown;
  let byPointer = false;
  slider.addEventListener("pointerdown", () => (byPointer = true));
  for (const end of ["pointerup", "pointercancel", "keydown"]) slider.addEventListener(end, () => (byPointer = false));
  slider.addEventListener("input", () => {
    const value = slider.valueAsNumber;
    const step = Math.floor(value);
    if (value > step && shown?.edits?.includes(step)) return page.run({ type: "seek-edit", value: step });
    // A key must get past the half-way place where there is no edit, and a pointer that rests there must not flicker.
    const onward = !byPointer && shown && value > placeOf(shown);
    return page.run({ type: "seek", value: onward ? Math.ceil(value) : step });
  });
  speed.addEventListener("input", () => page.run({ type: "speed", value: speed.valueAsNumber }));
  page.onContents((contents) => {
    const { timeline } = contents;
    // Once they have appeared they stay, so that the speed can be set before the next run.
    if (timeline.end > 0 || contents.playing) setAttribute(byId("rewind"), "data-later", null);
    enable(byId("back"), contents.canBack);
    shown = timeline;
    const { first, end } = timeline;
    const edits = timeline.edits ?? [];
    const last = placeOf({ at: end, atEdit: edits.at(-1) === end });
    setAttribute(slider, "title", timeline.key);
    setAttribute(slider, "min", first);
    setAttribute(slider, "max", last);
    setAttribute(slider, "step", edits.length > 0 ? 0.5 : 1);
    setSlider(slider, { at: placeOf(timeline), text: timeline.text });
    setText(byId("timeline-text"), timeline.text);
    setAttribute(byId("timeline-text"), "data-edit", timeline.atEdit ? "" : null);
    setText(byId("timeline-note"), timeline.note);
    byId("timeline-note").hidden = !timeline.note;
    setAttribute(byId("rewind"), "data-noted", timeline.note ? "" : null);
    const length = last - first;
    const [shares, span] = [timeline.updates ?? [], (end - first) / length];
    setAttribute(byId("timeline-updates"), "d", bars(shares, span));
    const width = span / shares.length;
    const band = (timeline.band ?? []).map((i) => `M${i * width} 1V.6h${width}V1z`);
    setAttribute(byId("timeline-band"), "d", band.join(""));
    const marks = new Set(edits.map((step) => Math.floor((400 * (step + 0.5 - first)) / length) / 400));
    setAttribute(byId("timeline-edits"), "d", [...marks].map((at) => `M${at} -0.2V1`).join(""));
    setSlider(speed, contents.speed);
    setAttribute(speed, "title", contents.speed.text);
  });
}

/**
 * Returns a path with a bar for each stretch of the run, as tall as its share.
 * @param {number[]} shares
 * @param {number} span the share of the slider that the steps take up
 */
function bars(shares, span) {
  const width = span / shares.length;
  const barWidth = Math.min(0.8 * width, 0.02);
  const bar = (/** @type {number} */ share, /** @type {number} */ i) =>
    share > 0 ? `M${(i + 1) * width} 1V${1 - Math.max(0.15, share)}h${-barWidth}V1z` : "";
  return shares.map(bar).join("");
}
