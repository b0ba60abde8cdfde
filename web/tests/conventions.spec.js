import { link } from "./file-steps.js";
import { button, expect, ready, send, state, test } from "./fixtures.js";
import { expectState, openTab } from "./plot.js";

const gate = (...labels) => labels.map((label, i) => [i >> 1, i & 1, label]);
const [AND, NAND, OR] = [gate(-1, -1, -1, 1), gate(1, 1, 1, -1), gate(-1, 1, 1, 1)];

/** Worked examples from different courses. A point is x₁, x₂ and its label; an end is updates, w₁, w₂ and b. */
// biome-ignore format: One example a line reads as a table.
const EXAMPLES = [
  { points: AND, choose: { rule: "zero-one", tie: "negative" }, formula: "output = 1 if s > 0, else 0", end: [10, 2, 1, -2] },
  { points: NAND, rate: 0.1, start: [0, 0, -0.5], choose: { rule: "zero-one", tie: "negative" }, formula: "target − output ≠ 0", end: [20, -0.2, -0.1, 0.3] },
  { points: AND, rate: 0.1, start: [0.3, -0.1, -0.2], choose: { rule: "zero-one" }, tick: "Keep the bias fixed", formula: "b = −0.2 stays fixed", end: [6, 0.1, 0.1, -0.2] },
  { points: OR, rate: 0.5, choose: { rule: "zero-one", notation: "theta" }, formula: "θ ← θ − η × error", end: [5, 0.5, 0.5, -0.5] },
  { points: [[2, 3, 1], [4, 1, 1], [1, 2, -1], [2, 4, -1], [3, 2, 1]], rate: 0.1, choose: { rule: "signed-error" }, formula: "y − output ≠ 0", end: [9, 1, -0.6, -0.2] },
  { points: [[1, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, -1]], type: { "Margin of the rule": "1" }, formula: "y × s ≤ 1", end: [6, 2, 2, -2] },
  { points: [[2, 1, 1], [1, 3, 1], [0, 1, -1], [-1, 2, -1]], choose: { order: "batch" }, formula: "w ← w + Σ η × y × x", end: [2, 4, 0, -1] },
  { points: [[3, 3, 1], [1, 1, -1], [0, 2, -1]], choose: { order: "first-mistake" }, formula: "For the first point", end: [7, 1, 1, -3] },
  { points: AND, type: { "Stop after update": "5" }, formula: "y × s ≤ 0", status: "limit", end: [5, 2, 1, -1] },
];

const formulaOf = (page) => page.getByRole("group", { name: "The rule as a formula" });
const menu = (page, name) => page.locator(`#settings-panel select[name=${name}]`);

async function enter(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

test("the controls of My course's rule give each course's answer", async ({ open }) => {
  const page = await open();
  for (const { points, rate, start, choose = {}, type = {}, tick, formula, status = "converged", end } of EXAMPLES) {
    const value = {
      version: 1,
      arithmetic: "exact",
      rate,
      points: points.map(([a, b, label]) => ({ x: [a, b], label })),
    };
    await send(page, { type: "load", value });
    if (start) await send(page, { type: "weights", x: start });
    await openTab(page, "settings");
    for (const [name, choice] of Object.entries(choose)) await menu(page, name).selectOption(choice);
    for (const [label, text] of Object.entries(type)) await enter(page.getByLabel(label), text);
    if (tick) await page.getByLabel(tick).check();
    await expect(formulaOf(page)).toContainText(formula);
    await send(page, "finish");
    await expectState(page, { busy: false, status, updates: end[0], weights: end.slice(1, 3), bias: end[3] });
  }
  await openTab(page, "neuron");
  await button(page, "Allow more updates").click();
  await send(page, "finish");
  await expectState(page, { status: "converged", updates: 18 });
});

test("a conflict is refused, the bias is typed in its notation, and a link carries the rule", async ({
  open,
  context,
}) => {
  const page = await open("?preset=and");
  await openTab(page, "settings");
  await enter(page.getByLabel("Margin of the rule"), "0,5");
  await menu(page, "rule").selectOption("zero-one");
  await expect(page.locator("#complaint")).toContainText("margin needs the rule plus-minus");
  await expect(menu(page, "rule")).toHaveValue("plus-minus");

  for (const [notation, symbol, bias] of [
    ["w0", "w₀", 2],
    ["theta", "θ", -2],
  ]) {
    await openTab(page, "settings");
    await menu(page, "notation").selectOption(notation);
    await openTab(page, "neuron");
    await enter(page.locator("#diagram").getByLabel(symbol), "2");
    await expectState(page, { bias });
  }

  const student = await context.newPage();
  await student.goto(await link(page));
  await ready(student);
  await openTab(student, "settings");
  await expect(formulaOf(student)).toContainText("w₁ × x₁ + w₂ × x₂ ≥ θ");
  await expect(formulaOf(student)).toContainText("y × s ≤ 0.5");
  expect((await state(student)).bias).toBe(-2);
});
