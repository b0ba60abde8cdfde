// The number of inputs and their names, in the Data tab.

import { all, byId, make, setAttribute, setChildren, setText, show } from "../shell/dom.js";
import { bindField, setField } from "../shell/fields.js";
import { page } from "../shell/page.js";
import { t } from "../shell/texts.js";

export function setUpInputs() {
  const count = bindField(byId("input-count", HTMLInputElement), (value) => ({ type: "inputs", value }));
  page.onContents(({ points, lessons }) => {
    if (!points) return;
    show(byId("inputs"), !lessons.allowed && points.columns); // Other data would end the lesson.
    setField(count, String(points.inputs.total));
    setChildren(byId("input-names"), points.names, createName, (label, { name, value }) => {
      const [field] = all("input", HTMLInputElement, label);
      setText(label.children[0], name);
      setAttribute(field, "aria-label", t("page.inputs.name", { input: name }));
      setAttribute(field, "placeholder", t("page.inputs.unnamed"));
      setField(field, value);
    });
  });
}

/** @param {number} place of the input on its page */
function createName(place) {
  const input = () => (page.contents?.points?.inputs.from ?? 0) + place;
  const field = make("input", { type: "text", autocomplete: "off" });
  bindField(field, (value) => ({ type: "text", name: "input", input: input(), value }));
  return make("label", {}, make("span"), field);
}
