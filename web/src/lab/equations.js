// Lines of arithmetic, each with its name, its working and its result.

import { make, setAttribute, setChildren, setText, setTexts } from "../shell/dom.js";

/**
 * @param {Element} parent
 * @param {Contents["neuron"]["equations"] | undefined} equations
 */
export function showEquations(parent, equations) {
  const createLine = () => make("p", {}, make("span", { className: "quiet" }), make("span"), " ", make("b"));
  setChildren(parent, equations, createLine, (line, { label, working, result, corrects }) => {
    const [name, sides, value] = line.children;
    setAttribute(line, "data-corrects", corrects || null);
    setText(name, label && `${label}: `);
    // Each side is a block of its own, so that a line breaks before an equals sign if it can.
    setTexts(sides, working.split(/(?= =)/), "span");
    setText(value, result);
  });
}
