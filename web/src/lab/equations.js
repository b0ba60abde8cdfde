// Lines of arithmetic, each with its name, its working and its result.

import { make, setAttribute, setChildren, setText } from "../shell/dom.js";

/**
 * @param {Element} parent
 * @param {Contents["neuron"]["equations"] | undefined} equations
 */
export function showEquations(parent, equations) {
  const createLine = () => make("p", {}, make("span", { className: "quiet" }), make("span"), " ", make("b"));
  setChildren(parent, equations, createLine, (line, { label, working, result, corrects }) => {
    setAttribute(line, "data-corrects", corrects || null);
    [label && `${label}: `, working, result].forEach((text, i) => {
      setText(line.children[i], text);
    });
  });
}
