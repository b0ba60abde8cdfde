import { button, expect, pixels, send, state, test } from "./fixtures.js";
import { BLUE, clickAt, drag, expectState, INK, inWindow, ORANGE, onStage, PURPLE, unfold } from "./plot.js";

test("it opens paused on the welcome scenario, and Play separates the points", async ({ open }) => {
  const page = await open();
  expect(await state(page)).toMatchObject({ status: "running", playing: false, steps: 0, examples: 10 });
  await expect(page.getByText("Press Play")).toBeVisible();
  for (const part of ["iframe", "#working", "#rate", "#weights"])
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
  await expect(page.getByText("Now add some ▲")).toBeVisible();
  await clickAt(page, points[2].x, { button: "right" });
  await button(page, "class −1").click();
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
  for (const text of ["= −0.3", "error = +1", "= 0.7", "= −0.2", "= 0.3", "new score 1.1"]) {
    await expect(page.locator("#working")).toContainText(text);
  }
  await button(page, "Back").click();
  expect(await state(page)).toMatchObject({ weights: [0.5, -0.5], bias: 0.2, steps: 0 });
});

test("the belt converges at epoch 11,976 and can be rewound", async ({ open }) => {
  const page = await open("?preset=belt");
  await expect(page.locator("#verdict")).toContainText("A line exists.");
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await button(page, "Play").click();
  await expect(page.locator("#status")).toContainText("Converged at epoch 11,976");
  expect(await state(page)).toMatchObject({
    updates: 29870,
    steps: 95808,
    weights: [-225.50000000002262, 20],
    bias: 3772,
  });
  await page.getByRole("slider", { name: "Timeline" }).fill("1600");
  await expectState(page, { epochs: 200, updates: 454, weights: [-142.10000000000002, -13] });
  await unfold(page, "Trace and jumps");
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
  await expect(page.locator("#status")).toContainText(/Cycling, lap [\d,]{5,}.*period of 1 epoch/);
  const first = await pixels(page);
  expect(first.count(PURPLE, 60), "the loop's lines").toBeGreaterThan(300);
  await expect.poll(async () => (await pixels(page)).differences(first)).toBeGreaterThan(500);
  await button(page, "Pause").click();
  const paused = await state(page);
  expect(paused).toMatchObject({ status: "cycling", cycle: { period: 1 }, playing: false });
  await button(page, "Why?").click();
  await expect(page.locator("#evidence")).toContainText("w₁ + w₂ + b < 0");
  expect((await state(page)).steps).toBe(paused.steps);
  await clickAt(page, [1.5, 1.5]);
  expect(await state(page)).toMatchObject({ status: "running", examples: 5, weights: paused.weights });
});

test("the verdict follows a dragged point, and undo takes the drag back", async ({ open }) => {
  const page = await open("?preset=xor");
  await expect(page.locator("#verdict")).toContainText("No line exists.");
  await drag(page, [1, 1], [-0.5, -0.5]);
  await expect(page.locator("#verdict")).toContainText("A line exists.");
  await page.keyboard.press("Control+z");
  await expect(page.locator("#verdict")).toContainText("No line exists.");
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
  await page.getByRole("combobox", { name: "Data" }).selectOption("and");
  await expect(page.locator("#rate-note")).toBeVisible();
  await button(page, "Start from a random line").click();
  expect((await state(page)).weights).not.toEqual([0, 0]);
  await expect(page.locator("#rate-note")).toBeHidden();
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
  await unfold(page, "Points");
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
  ["removes a note", "2", 2, 0],
  ["adds a complaint", "two", 0, 1],
]) {
  test(`a click is not lost when its press ends an entry that ${change} above it`, async ({ open }) => {
    const page = await open("?preset=and");
    await page.locator("#weights input").first().fill(typed);
    await page.locator("#points-fold summary").click({ position: { x: 40, y: 10 }, delay: 100 });
    await expect(page.getByLabel("Point 1, x₁")).toBeVisible();
    await expect(page.getByRole("alert").filter({ hasText: typed })).toHaveCount(complaints);
    expect((await state(page)).weights[0]).toBe(weight);
  });
}

test("a field may vanish while it is being typed in", async ({ open }) => {
  const page = await open();
  await unfold(page, "Points");
  await page.getByLabel("Point 10, x₁").fill("7");
  await send(page, { type: "preset", name: "xor" });
  await expect(page.locator("#points tbody tr")).toHaveCount(4);
  expect((await state(page)).points.flatMap(({ x }) => x)).not.toContain(7);
});

test("lifting solves XOR, and the rings fall to the squares", async ({ open }) => {
  const page = await open("?preset=xor");
  await unfold(page, "Beyond a line");
  await page.getByLabel("x₁·x₂").check();
  await send(page, "finish");
  await expectState(page, { status: "converged", epochs: 12, weights: [2, 2, -5], bias: -1 });
  await unfold(page, "Advanced");
  await page.getByLabel("Shape").selectOption("rings");
  await button(page, "Generate").click();
  await expect(page.locator("#verdict")).toContainText("No flat cut exists");
  for (const square of ["x₁²", "x₂²"]) await page.getByLabel(square).check();
  await send(page, "finish");
  await expectState(page, { status: "converged", correct: 40 });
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
