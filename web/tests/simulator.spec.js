import { button, expect, pixels, send, state, test } from "./fixtures.js";
import { BLUE, clickAt, drag, expectState, INK, inWindow, ORANGE, onStage, openTab, PURPLE } from "./plot.js";

const SEPARABLE = "Linearly separable: a line can do it.";
const INSEPARABLE = "Not linearly separable: no line can do it.";

const scenario = (page) => page.evaluate(() => window.perceptron.scenario());

async function chooseExample(page, name) {
  await page.locator("#examples-button").click();
  await page.getByRole("dialog").getByText(name, { exact: true }).click();
  await expect(page.getByRole("dialog", { name: "Examples" })).toBeHidden();
}

test("it opens paused on the welcome scenario, and Play separates the points", async ({ open }) => {
  const page = await open();
  expect(await state(page)).toMatchObject({ status: "running", playing: false, steps: 0, examples: 10 });
  await expect(page.getByText("Press Play")).toBeVisible();
  for (const part of ["iframe", "#neuron-panel", "#rate", "#diagram"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);
  await button(page, "Play").click();
  await expect(button(page, "Pause")).toBeVisible();
  await expectState(page, { status: "converged", updates: 7, correct: 10, playing: false });
  await button(page, "Play").click();
  await expectState(page, { status: "running", playing: true });
});

test("two clicked clouds are separated, in the state and in the pixels", async ({ open }) => {
  const page = await open("?preset=blank");
  const points = [
    { x: [1, 3], label: 1 },
    { x: [2.5, 2], label: 1 },
    { x: [2, -1.5], label: -1 },
    { x: [-1, -2], label: -1 },
  ];
  for (const { x } of points.slice(0, 2)) await clickAt(page, x);
  await expect(page.getByText("Now place some ▲")).toBeVisible();
  await clickAt(page, points[2].x, { button: "right" });
  await button(page, "−1").click();
  await clickAt(page, points[3].x);
  expect((await state(page)).points).toEqual(points);
  await button(page, "Play").click();
  await expectState(page, { status: "converged", correct: 4 });

  const { weights, bias } = await state(page);
  const picture = await pixels(page);
  const colourAt = async (x) => {
    const at = await onStage(page, x);
    return picture.at(at.x, at.y);
  };
  for (const { x, label } of points) {
    expect(await colourAt(x)).toEqual(label > 0 ? BLUE : ORANGE);
    const [red, , blue] = await colourAt([x[0] + 0.3, x[1] + 0.3 * label]);
    expect(Math.sign(blue - red), "the tint round a point").toBe(label);
  }
  const onLine = await colourAt([-3.3, (3.3 * weights[0] - bias) / weights[1]]);
  expect(onLine[0], "the line is where the weights say").toBeLessThan(INK[0] + 60);
});

test("no click is lost, however short", async ({ open }) => {
  const page = await open("?preset=blank");
  const corner = await inWindow(page, [-4, 4]);
  for (let i = 0; i < 20; i++) await page.mouse.click(corner.x + 30 * i, corner.y + 12 * i, { delay: 0 });
  expect((await state(page)).points).toHaveLength(20);
});

test("the worked example reads as on paper", async ({ open }) => {
  const page = await open("?preset=worked");
  await button(page, "Step").click();
  expect(await state(page)).toMatchObject({ weights: [0.7, -0.2], bias: 0.3 });
  await expect(page.locator("#weighted-sum")).toHaveText("−0.3");
  await expect(page.locator("#comparison")).toContainText("Error = target − output = +1");
  await expect(page.locator("#sum tr").nth(1).locator("td")).toHaveText(["0.5", "−0.5", "0.2"]);
  await expect(page.locator("#sum tr").last().locator("td")).toHaveText(["0.7", "−0.2", "0.3"]);
  await expect(page.locator("#effect")).toContainText("score rises from −0.3 to 1.1");
  await button(page, "Back").click();
  expect(await state(page)).toMatchObject({ weights: [0.5, -0.5], bias: 0.2, steps: 0 });
});

test("the belt converges at epoch 11,976 and can be rewound", async ({ open }) => {
  const page = await open("?preset=belt");
  await expect(page.locator("#verdict-line")).toHaveText(SEPARABLE);
  await button(page, "Step").click();
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await button(page, "Play").click();
  await expect(page.locator("#headline")).toContainText("Converged");
  await expect(page.locator("#detail")).toContainText("11,976");
  expect(await state(page)).toMatchObject({
    updates: 29870,
    steps: 95808,
    weights: [-225.50000000002262, 20],
    bias: 3772,
  });
  await page.getByRole("slider", { name: "Timeline" }).fill("1600");
  await expectState(page, { epochs: 200, updates: 454, weights: [-142.10000000000002, -13] });
  await openTab(page, "data");
  await page.locator("#trace").getByRole("button", { name: "1,597" }).click();
  await expectState(page, { steps: 1597 });
  await page.getByLabel("Go to epoch").fill("11,975");
  await button(page, "Go").click();
  await expectState(page, { epochs: 11975, status: "running" });
});

test("XOR goes round and round, at full speed too, and Pause stops it", async ({ open }) => {
  const page = await open("?preset=xor");
  await send(page, { type: "speed", value: 11 });
  await button(page, "Play").click();
  await expect(page.locator("#headline")).toHaveText("No line can do it: the weights repeat");
  await expect(page.locator("main").getByText(/Cycling, lap [\d,]{5,}.*period of 1 epoch/)).toBeVisible();
  // In two of the four states the boundary covers one of the loop's two lines, so wait for a frame that shows both.
  const purple = async () => (await pixels(page)).count(PURPLE, 60);
  await expect.poll(purple, { intervals: [50] }).toBeGreaterThan(600);
  const first = await pixels(page);
  await expect.poll(async () => (await pixels(page)).differences(first)).toBeGreaterThan(500);
  await button(page, "Pause").click();
  const paused = await state(page);
  expect(paused).toMatchObject({ status: "cycling", cycle: { period: 1 }, playing: false });
  await button(page, "See why").click();
  await expect(page.locator("#demands")).toContainText("w₁ + w₂ + b < 0");
  expect((await state(page)).steps).toBe(paused.steps);
  await clickAt(page, [1.5, 1.5]);
  expect(await state(page)).toMatchObject({ status: "running", examples: 5, weights: paused.weights });
});

test("the verdict follows a dragged point, and undo takes the drag back", async ({ open }) => {
  const page = await open("?preset=xor");
  await expect(page.locator("#verdict-line")).toHaveText(INSEPARABLE);
  await drag(page, [1, 1], [-0.5, -0.5]);
  await expect(page.locator("#verdict-line")).toHaveText(SEPARABLE);
  await page.keyboard.press("Control+z");
  await expect(page.locator("#verdict-line")).toHaveText(INSEPARABLE);
  expect((await state(page)).points[3].x).toEqual([1, 1]);
});

test("the rate slides, is typed with either mark, and survives a bad entry", async ({ open }) => {
  const page = await open("?preset=worked");
  const before = await pixels(page);
  await page.getByRole("slider", { name: "Learning rate" }).press("ArrowRight");
  expect((await state(page)).rate).toBe(0.2);
  await expect.poll(async () => (await pixels(page)).count(PURPLE, 30)).toBeGreaterThan(before.count(PURPLE, 30) + 200);
  const field = page.getByLabel("Value of η");
  await field.fill("0,25");
  await field.press("Enter");
  await field.fill("lots");
  await field.press("Enter");
  await expect(page.getByRole("alert").filter({ hasText: "“lots” is not a number" })).toBeVisible();
  await expect(field).toHaveValue("0.25");
  await chooseExample(page, "AND");
  await page.getByRole("slider", { name: "Learning rate" }).press("ArrowLeft");
  const note = page.getByText("a constant learning rate only scales w and b");
  await expect(note).toBeVisible();
  await button(page, "Start from a random line").click();
  expect((await state(page)).weights).not.toEqual([0, 0]);
  await expect(note).toBeHidden();
});

test("weights are typed or dragged, and Reset returns to them", async ({ open }) => {
  const page = await open("?preset=and");
  await page.getByLabel("w₁", { exact: true }).fill("2");
  await page.keyboard.press("Enter");
  await drag(page, [0, 1.6], [0.5, 1.6]);
  await button(page, "Epoch").click();
  await expectState(page, { epochs: 1 });
  await button(page, "Reset").click();
  expect(await state(page)).toMatchObject({ weights: [2, 0], bias: -1, steps: 0 });
});

test("the table edits and orders the points", async ({ open }) => {
  const page = await open("?preset=and");
  await openTab(page, "data");
  await page.getByLabel("Point 2, x₂").fill("−1,5");
  await button(page, "Move point 2 up").click();
  await button(page, "Erase point 3").click();
  await page.getByRole("button", { name: "Relabel point 2" }).click();
  expect((await state(page)).points).toEqual([
    { x: [0, -1.5], label: -1 },
    { x: [0, 0], label: 1 },
    { x: [1, 1], label: 1 },
  ]);
  await button(page, "Clear all").click();
  await button(page, "Undo").click();
  expect((await state(page)).points).toHaveLength(3);
});

for (const [change, typed, weight, complaints] of [
  ["is accepted", "2", 2, 0],
  ["adds a complaint above it", "two", 0, 1],
]) {
  test(`a click is not lost when its press ends an entry that ${change}`, async ({ open }) => {
    const page = await open("?preset=and");
    // During a step the arithmetic gives way to typing, and returns above the button when the entry ends.
    await button(page, "Step").click();
    await page.getByLabel("w₁", { exact: true }).fill(typed);
    await button(page, "See why").click({ delay: 100 });
    await expect(page.locator("#verdict-headline")).toBeVisible();
    await page.locator("#neuron-tab").dispatchEvent("click"); // A press or a key would dismiss the complaint.
    await expect(page.locator("#diagram")).toBeVisible();
    await expect(page.getByRole("alert").filter({ hasText: typed })).toHaveCount(complaints);
    expect((await state(page)).weights[0]).toBe(weight);
  });
}

test("a field may vanish while it is being typed in", async ({ open }) => {
  const page = await open();
  await openTab(page, "data");
  await page.getByLabel("Point 10, x₁").fill("7");
  await send(page, { type: "preset", name: "xor" });
  await expect(page.locator("#points tbody tr")).toHaveCount(4);
  expect((await state(page)).points.flatMap(({ x }) => x)).not.toContain(7);
});

test("lifting solves XOR, and the rings fall to the squares", async ({ open }) => {
  const page = await open("?preset=xor");
  await openTab(page, "settings");
  await page.getByLabel("x₁ × x₂").check();
  await send(page, "finish");
  await expectState(page, { status: "converged", epochs: 12, weights: [2, 2, -5], bias: -1 });
  await openTab(page, "data");
  await page.getByLabel("Shape").selectOption("rings");
  await button(page, "Generate").click();
  await openTab(page, "neuron");
  await expect(page.locator("#verdict-line")).toHaveText("Not linearly separable in the space of the features.");
  await openTab(page, "settings");
  for (const square of ["x₁²", "x₂²"]) await page.getByLabel(square).check();
  await send(page, "finish");
  await expectState(page, { status: "converged", correct: 40 });
});

test("the neuron follows the mouse over the plot, and the probe tool adds no point", async ({ open }) => {
  const page = await open("?preset=worked");
  const before = await state(page);
  const at = await inWindow(page, [1, 2]);
  await page.mouse.move(at.x, at.y);
  await expect(page.locator("#predict-heading")).toHaveText("Probe at (1, 2)");
  await expect(page.locator("#weighted-sum")).toHaveText("−0.3");
  await expect(page.locator("#output")).toContainText("▲");
  await page.locator("#headline").hover();
  await expect(page.locator("#weighted-sum")).toHaveText("Σ");

  await page.keyboard.press("5");
  await clickAt(page, [2, 1]);
  await expect(page.locator("#weighted-sum")).toHaveText("0.7");
  await expect(page.locator("#output")).toContainText("●");
  expect(await state(page)).toEqual(before);
});

test("pointing at the plot after a step leaves the step's arithmetic on show", async ({ open }) => {
  const page = await open();
  await button(page, "Step").click();
  const at = await inWindow(page, [-5, 2]);
  await page.mouse.move(at.x, at.y, { steps: 3 });
  await page.waitForTimeout(500);
  await expect(page.locator("#weighted-sum")).toHaveText("−8.5");
  await page.keyboard.press("5");
  await page.mouse.move(at.x + 1, at.y);
  await expect(page.locator("#predict-heading")).toHaveText("Probe at (−5, 2)");
});

test("the keyboard's cursor probes the plot, and adds no point", async ({ open }) => {
  const page = await open("?preset=worked");
  const before = await state(page);
  const heading = page.locator("#predict-heading");
  await button(page, "Play").focus();
  await page.keyboard.press("Shift+Tab");
  await expect(heading).toContainText("Probe at");
  const first = await heading.textContent();
  await page.keyboard.press("5");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(heading).not.toHaveText(first);
  const numbers = async (locator) =>
    (await locator.textContent())
      .replaceAll("−", "-")
      .match(/-?[\d.]+/g)
      .map(Number);
  const [x1, x2] = await numbers(heading);
  expect(await numbers(page.locator("#weighted-sum"))).toEqual([expect.closeTo(0.5 * x1 - 0.5 * x2 + 0.2)]);
  await expect(page.locator("#announcer")).toContainText("so the output is");
  expect(await state(page)).toEqual(before);
});

test("the gallery opens a preset, a generator and one's own table", async ({ open }) => {
  const page = await open();
  await chooseExample(page, "XOR");
  expect(await scenario(page)).toMatchObject({ preset: "xor" });
  await expect(page.locator("#example-name")).toHaveText("XOR");
  await expect(button(page, "Play")).toBeFocused();

  await chooseExample(page, "Rings");
  expect((await state(page)).examples).toBeGreaterThan(20);
  await expect(page.locator("#verdict-line")).toHaveText(INSEPARABLE);

  await chooseExample(page, "Your own table");
  await expect(page.locator("#import")).toBeVisible();
});

test("the timeline appears with the first step, and marks updates and edits", async ({ open }) => {
  const page = await open("?preset=and");
  const timeline = page.getByRole("slider", { name: "Timeline" });
  /** The steps at which the marks of a path stand. */
  const marked = async (id) => {
    const [path, end] = [await page.locator(id).getAttribute("d"), await timeline.getAttribute("max")];
    return [...path.matchAll(/M([\d.]+)/g)].map(([, share]) => Math.round(2 * share * end) / 2);
  };
  await expect(timeline).toBeHidden();
  const updated = [];
  for (let step = 1; step <= 6; step++) {
    await button(page, "Step").click();
    if ((await state(page)).updates > updated.length) updated.push(step);
  }
  await expect(timeline).toBeVisible();
  expect(updated).toEqual([1, 4, 5, 6]);
  await expect.poll(() => marked("#timeline-updates")).toEqual(updated);
  expect(await marked("#timeline-edits")).toEqual([]);
  await clickAt(page, [1.5, 1.5]);
  await button(page, "Step").click();
  await button(page, "Step").click();
  await expect(timeline).toHaveValue("8");
  await expect.poll(() => marked("#timeline-edits")).toEqual([6.5]);
  // The edit is a stop of its own, after the step as that first was.
  const points = async () => (await state(page)).points.length;
  for (const [key, place, text, count] of [
    ["ArrowLeft", "7", "step 7", 5],
    ["ArrowLeft", "6.5", "step 6, edited", 5],
    ["ArrowLeft", "6", "step 6", 4],
    ["ArrowRight", "6.5", "step 6, edited", 5],
  ]) {
    await timeline.press(key);
    await expect(page.locator("#timeline-text")).toHaveText(text);
    await expect(timeline).toHaveValue(place);
    await expect.poll(points).toBe(count);
  }
  const whole = await page.evaluate(() => window.perceptron.scenario({ history: true }));
  expect(whole.history.edits).toMatchObject([{ step: 6 }]);
});

test("the belt's fence is tried by a button", async ({ open }) => {
  const page = await open("?preset=belt");
  await openTab(page, "proof");
  await button(page, "Try the 22 mm fence").click();
  expect(await state(page)).toMatchObject({ weights: [-1, 0], bias: 22, correct: 8 });
  await expect(page.locator("#fence")).toContainText(
    /The 22 mm fence separates the parts. Its margin gives the bound \d/,
  );
  await expect(button(page, "Try the 22 mm fence")).toBeHidden();
});

test("each remedy for a slow run does what it says", async ({ open }) => {
  const page = await open("?preset=belt");
  const advice = page.locator("#advice");
  const tryRemedy = async (name) => {
    await send(page, { type: "preset", name: "belt" });
    await expect(advice).toBeHidden();
    await send(page, { type: "epochs", value: 2 });
    await expect(advice).toContainText("This run is slow: 2 epochs so far.");
    await button(advice, name).click();
  };
  for (const [name, scale] of [
    ["Centre the data", "centre"],
    ["Standardise", "standardise"],
  ]) {
    await tryRemedy(name);
    expect(await scenario(page)).toMatchObject({ scale });
    await send(page, "finish");
    await expectState(page, { status: "converged" });
    expect((await state(page)).epochs, name).toBeLessThan(20);
  }
  await tryRemedy("Shuffle");
  expect(JSON.stringify(await scenario(page))).toContain('"order":"shuffled"');
  await tryRemedy("Run to the end");
  await expectState(page, { status: "converged", epochs: 11976 });
});

test("a term opens its definition, by the mouse and by keys", async ({ open }) => {
  const page = await open("?preset=worked");
  const definition = page.locator("#definition");
  await button(page, "Step").click();
  await button(page, "misclassified").click();
  await expect(definition).toHaveText("Misclassified: the output differs from the target.");
  await expect(definition).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Escape");
  await expect(definition).toBeEmpty();
  await button(page, "weighted sum").press("Enter");
  await expect(definition).toContainText("Weighted sum (score):");
  await page.locator("#headline").click();
  await expect(definition).toBeEmpty();
  expect(await state(page)).toMatchObject({ steps: 1, playing: false });
});

test("the API refuses a bad command with its reason", async ({ open }) => {
  const page = await open();
  await expect(send(page, { type: "rate", value: -1 })).rejects.toThrow("must be a number above 0");
  await expect(send(page, { type: 7 })).rejects.toThrow("cannot take the value");
  expect((await state(page)).rate).toBe(0.2);
});

test("a paused page draws and writes nothing", async ({ open }) => {
  const page = await open("?preset=and");
  const work = (command) =>
    page.evaluate(async (sent) => {
      const counts = { draws: 0, writes: 0 };
      const gl = document.querySelector("iframe").contentWindow.document.querySelector("canvas").getContext("webgl2");
      const observer = new MutationObserver((records) => {
        counts.writes += records.length;
      });
      observer.observe(document, { subtree: true, attributes: true, childList: true, characterData: true });
      const before = window.drawCalls();
      if (sent) window.perceptron.send(sent);
      for (let frames = 0; frames < 20; frames++) await new Promise(requestAnimationFrame);
      observer.disconnect();
      return { ...counts, draws: window.drawCalls() - before, alive: !gl.isContextLost() };
    }, command);
  const busy = await work("step");
  expect(busy.draws).toBeGreaterThan(0);
  expect(busy.writes).toBeGreaterThan(0);
  await expect.poll(() => work(null)).toEqual({ draws: 0, writes: 0, alive: true });
});

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    let calls = 0;
    const { drawElements } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawElements = function (...args) {
      calls++;
      return drawElements.apply(this, args);
    };
    window.top.drawCalls = () => calls; // the stage's frame comes last
  }),
);
