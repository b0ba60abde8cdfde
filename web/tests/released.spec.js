// Holds the page to what each release documented and stored. The samples in released/ are never edited.
// A new design may change how a control is found here, but not what is expected of it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { expect, ready, send, state, test } from "./fixtures.js";
import { fromMore, openTab } from "./plot.js";

const SAMPLES = new URL("released/", import.meta.url);

const button = (page, name) => page.getByRole("button", { name, exact: true });
const scenario = (page) => page.evaluate(() => window.perceptron.scenario());
const storage = (page) => page.evaluate(() => ({ ...localStorage }));
const expectText = (page, text) => expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();

/** Goes to an empty page that shares the lab's storage. A lab stores any unsaved work as it is left. */
async function goToBlankPage(page, host) {
  host.files.set("blank.html", Buffer.from("<!doctype html>"));
  await page.goto("blank.html");
}

/** Returns the text of an export. Chromium may drop a page's downloads after the tenth in a second. */
async function exported(page, name, value) {
  const [download] = await Promise.all([page.waitForEvent("download"), send(page, { type: "export", name, value })]);
  return readFileSync(await download.path(), "utf8");
}

/** Runs in the page. Sends each command, lets it finish, and reports what a script can then read. */
async function outcomesOf(commands) {
  const { perceptron } = window;
  const outcomes = [];
  for (const command of commands) {
    let refused = false;
    try {
      perceptron.send(command);
    } catch (error) {
      refused = error instanceof Error && error.message !== "";
    }
    while (perceptron.state().busy || perceptron.state().playing) await new Promise(requestAnimationFrame);
    const { points, run, view, ...settings } = perceptron.scenario();
    // The region depends on the size of the plot, and a preset's words may be rewritten.
    const { region, ...shown } = view ?? {};
    const words = settings.preset ? { title: null, note: null, names: null } : {};
    outcomes.push({
      refused,
      state: perceptron.state(),
      scenario: { ...settings, ...words, view: shown, amended: run?.amended },
    });
  }
  return outcomes;
}

/** The keys whose values differ between two objects. One that has gone is null. */
function changes(before, after) {
  const entries = Object.keys({ ...before, ...after }).map((key) => [key, after[key] ?? null]);
  return Object.fromEntries(
    entries.filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key] ?? null)),
  );
}

/** Completes the lines that have no result yet. Each holds only what its command changed. */
function record(file, lines, outcomes) {
  const completed = lines.map((line, i) => {
    if (line.state) return line;
    const before = outcomes[i - 1] ?? { state: {}, scenario: {} };
    return {
      send: line.send,
      refused: outcomes[i].refused || undefined,
      state: changes(before.state, outcomes[i].state),
      scenario: changes(before.scenario, outcomes[i].scenario),
    };
  });
  writeFileSync(file, completed.map((line) => `${JSON.stringify(line)}\n`).join(""));
}

for (const release of readdirSync(SAMPLES)) {
  const sample = (name) => new URL(`${release}/${name}`, SAMPLES);
  const read = (name) => readFileSync(sample(name), "utf8");
  const readLines = () =>
    read("commands.jsonl")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));

  test(`${release}: each command leads to the recorded state`, async ({ page, open }) => {
    await open();
    const outcomes = await page.evaluate(
      outcomesOf,
      readLines().map((line) => line.send),
    );
    if (process.env.RECORD) record(sample("commands.jsonl"), readLines(), outcomes);
    const expected = { state: {}, scenario: {} };
    for (const [i, line] of readLines().entries()) {
      const place = `line ${i + 1}, ${JSON.stringify(line.send)}`;
      expect(line, place).toHaveProperty("state");
      Object.assign(expected.state, line.state);
      Object.assign(expected.scenario, line.scenario);
      // The state may gain keys, but a scenario that needs nothing new must stay as it was.
      const absent = Object.fromEntries(Object.keys(expected.state).map((key) => [key, null]));
      expect(outcomes[i].refused, place).toBe(line.refused ?? false);
      expect({ ...absent, ...outcomes[i].state }, place).toMatchObject(expected.state);
      expect(changes({}, outcomes[i].scenario), place).toEqual(changes({}, expected.scenario));
    }
  });

  test(`${release}: stored work opens whole, and stored progress is shown`, async ({ page, host, open }) => {
    await goToBlankPage(page, host);
    await page.evaluate((entries) => Object.assign(localStorage, entries), JSON.parse(read("local-storage.json")));
    await open();
    expect(await scenario(page)).toEqual(JSON.parse(read("own-work.json")));
    expect(JSON.parse(await exported(page, "scenario"))).toEqual(JSON.parse(read("own-work.json")));
    await expect.poll(async () => Object.keys(await storage(page)).join()).not.toContain("perceptron.work.");
    await fromMore(page, "Open");
    await button(page, "Earlier work in this browser").click();
    await page.getByRole("button", { name: /^Work on a link.*10 points/ }).click();
    await expect.poll(() => scenario(page)).toEqual(JSON.parse(read("linked-work.json")));

    await button(page, "Lessons").click();
    await expect(page.getByRole("button", { name: "A neuron set by hand" })).toContainText("1 of 4");
    await open("?lesson=neuron");
    await expectText(page, "2 of 4");
  });

  test(`${release}: a lesson file can be played`, async ({ page, open }) => {
    await open();
    await send(page, { type: "lesson-file", value: read("lesson.json") });
    await expectText(page, "What is w₁ after one step?");
    await send(page, { type: "lesson-check", value: "0" });
    await expectText(page, "A score of 0 is corrected too.");
    await send(page, { type: "lesson-check", value: 5 });
    await expectText(page, "Add y·x to w.");
    await send(page, "lesson-show");
    await expectText(page, "It is 3.");
    await send(page, "lesson-next");
    await send(page, "step");
    await send(page, "lesson-check");
    await expectText(page, "Updates so far: 1. Go on.");
    await send(page, "lesson-again");
    expect(await state(page)).toMatchObject({ steps: 0 });
    await send(page, { type: "lesson-press", index: 0 });
    await expectText(page, "It took 7 updates.");
    await send(page, "lesson-back");
    await expectText(page, "What is w₁ after one step?");
    await send(page, "lesson-next");
    await send(page, "lesson-next");
    await send(page, { type: "lesson-choose", index: 1 });
    await expectText(page, "Try cutting off one corner.");
    await send(page, { type: "lesson-choose", index: 0 });
    await expectText(page, "It is AND with the arrow turned round.");
    await send(page, { type: "lesson-progress", value: { xor: { passed: 2, steps: 5 } } });
    await expect
      .poll(async () => JSON.parse((await storage(page))["perceptron.lessons"]))
      .toMatchObject({ "file:three-points": { passed: 3, steps: 3 }, xor: { passed: 2, steps: 5 } });
    await send(page, "lesson-leave");
    expect(await scenario(page)).toMatchObject({ preset: "welcome" });
  });
}

test("commands wait for ready, and those for playback, zoom, tools and display take effect", async ({ page }) => {
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => {
      if (window !== window.top) return;
      window.earlyState = window.perceptron.state();
      window.perceptron.send("step");
    }),
  );
  await page.goto("?preset=xor");
  await ready(page);
  expect(await page.evaluate(() => window.earlyState)).toBeNull();
  expect(await scenario(page)).toMatchObject({ preset: "xor", run: { steps: 1 } });

  const playingAfter = (commands) =>
    page.evaluate(
      (list) =>
        list.map((command) => {
          window.perceptron.send(command);
          return window.perceptron.state().playing;
        }),
      commands,
    );
  expect(await playingAfter(["play", "pause", "toggle", "toggle"])).toEqual([true, false, true, false]);

  const locate = (x) => page.evaluate((place) => window.perceptron.locate(place), x);
  const unit = async () => (await locate([1, 0])).x - (await locate([0, 0])).x;
  await send(page, "fit");
  const fitted = await unit();
  await send(page, "zoom-in");
  await expect.poll(unit).toBeGreaterThan(fitted);
  await send(page, "zoom-out");
  await send(page, "zoom-out");
  await expect.poll(unit).toBeLessThan(fitted);
  await send(page, "fit");
  await expect.poll(unit).toBeCloseTo(fitted);
  await send(page, { type: "view", value: { region: [-1, 2, -2, 3] } });
  expect((await scenario(page)).view.region).toEqual([-1, 2, -2, 3]);

  for (const [tool, x, labels] of [
    ["positive", [0.5, 2], [-1, 1, 1, -1, 1]],
    ["negative", [0.5, -1], [-1, 1, 1, -1, 1, -1]],
    ["relabel", [0, 0], [1, 1, 1, -1, 1, -1]],
    ["erase", [1, 1], [1, 1, 1, 1, -1]],
  ]) {
    await send(page, { type: "tool", name: tool });
    await page.locator("iframe").click({ position: await locate(x) });
    await expect.poll(async () => (await state(page)).points.map(({ label }) => label), tool).toEqual(labels);
  }
  expect((await state(page)).points[3].x).toEqual([expect.closeTo(0.5, 1), expect.closeTo(2, 1)]);
  expect(await exported(page, "points")).toContain("\n0,0,1\n0,1,1\n1,0,1\n");

  await send(page, { type: "view", value: { hideVerdict: true } });
  await openTab(page, "proof");
  await expect(button(page, "Reveal")).toBeVisible();
  await send(page, "reveal");
  await expect(button(page, "Reveal")).toBeHidden();
  await send(page, "present");
  await expect(button(page, "Share")).toBeHidden();
  await send(page, "present");
  await expect(button(page, "Share")).toBeVisible();
  await send(page, { type: "language", name: "it" });
  await expect(page.locator("html")).toHaveAttribute("lang", "it");
});

test("a script gets a link, traces and pictures, and a link opens", async ({ page, open, host }) => {
  await open("?preset=worked");
  const rows = async (value) => (await exported(page, "csv", value)).trim().split("\n").slice(2);
  const steps = ["1,1,1,2,3,1,-0.3,0,1,1,0.7,-0.2,0.3", "2,2,1,2,3,1,1.1,1,0,0,0.7,-0.2,0.3"];
  await send(page, "step");
  expect(await rows()).toEqual([steps[0]]);
  expect(await rows({ whole: true })).toEqual(steps);
  expect(await rows({ whole: true, updatesOnly: true })).toEqual([steps[0]]);
  const light = await exported(page, "svg");
  expect(light).toContain("<svg");
  expect(await exported(page, "svg", { dark: true })).not.toBe(light);
  const marks = { png: /^.PNG/, gif: /^GIF89a/, markdown: /\| 0\.7 \|/, latex: /\\end\{document\}/, python: /print\(/ };
  for (const [name, mark] of Object.entries(marks)) {
    expect(await exported(page, name), name).toMatch(mark);
  }

  const saved = await scenario(page);
  const link = await page.evaluate(() => window.perceptron.link());
  const [address, packed] = link.split("#s=");
  expect(address).toBe(host.url);
  expect(JSON.parse(inflateSync(Buffer.from(packed, "base64url")))).toEqual(saved);
  await send(page, { type: "generate", name: "blobs", value: { count: 10_001 } });
  await expect(page.evaluate(() => window.perceptron.link())).rejects.toThrow(/link/);
  await page.evaluate((fragment) => location.assign(`#s=${fragment}`), packed);
  await expect.poll(() => scenario(page)).toEqual(saved);
});

test("an exercise's number and rule give the same exercise", async ({ page, open }) => {
  await open("?exercise=3&rule=zero-one");
  const exercise = {
    steps: 0,
    weights: [1, -1],
    bias: -1,
    rate: 0.5,
    points: [
      { x: [3, -1], label: -1 },
      { x: [1, 3], label: 1 },
      { x: [-1, -1], label: -1 },
      { x: [-3, 1], label: 1 },
    ],
  };
  expect(await state(page)).toMatchObject(exercise);
  await send(page, { type: "practice-check", value: ["3", "1", "-0.5", "-0.5", "-1.5"] });
  await expect.poll(() => state(page)).toMatchObject({ steps: 1 });
  await send(page, { type: "practice-key", value: true });
  await send(page, { type: "practice", name: "plus-minus", value: 3 });
  expect(await state(page)).toMatchObject(exercise);
  await expect(page).toHaveURL(/exercise=3/);
  for (const name of ["neuron", "line", "correction", "rate", "belt", "staircase", "xor", "bending"]) {
    await send(page, { type: "lesson", name });
    await expect(page).toHaveURL(new RegExp(`lesson=${name}`));
  }
});

/** Something to see in each part of an embedded lab. */
const PARTS = {
  playback: (page) => button(page, "Step"),
  rate: (page) => page.getByRole("slider", { name: "Learning rate" }),
  speed: (page) => page.getByRole("slider", { name: "Speed" }),
  timeline: (page) => page.getByRole("slider", { name: "Timeline" }),
  tools: (page) => button(page, "Undo"),
  hint: (page) => page.locator("[data-part=hint]"),
  status: (page) => page.getByRole("heading", { name: "XOR", exact: true }),
  verdict: (page) => button(page, "See why"),
  arithmetic: (page) => page.locator("#diagram"),
  weights: (page) => page.getByRole("textbox", { name: "w₁", exact: true }),
  panels: (page) => page.getByRole("tab", { name: "Settings" }),
};

for (const [parameter, parts] of [
  ["embed", "tools,playback,rate,status,verdict"],
  ["embed=playback,speed,hint,status,weights", "playback,speed,hint,status,weights"],
  ["embed=rate,timeline,arithmetic,panels", "rate,timeline,arithmetic,panels"],
]) {
  test(`?${parameter} shows its parts and stores nothing`, async ({ page, host, open }) => {
    await open(`?${parameter}&preset=xor`);
    for (const [name, find] of Object.entries(PARTS)) {
      await expect(find(page), name).toBeVisible({ visible: parts.split(",").includes(name) });
    }
    await send(page, "step");
    await goToBlankPage(page, host);
    expect(await storage(page)).toEqual({});
    expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  });
}

test("?embed=stage is the plot alone, on a link and in the language of ?lang", async ({ page, open }) => {
  const link = new URL("../../cmd/released/testdata/9f7db99/scenarios/cycle.link", import.meta.url);
  await open(`?embed=stage&lang=ro${new URL(readFileSync(link, "utf8")).hash}`);
  expect(await state(page)).toMatchObject({ status: "cycling", epochs: 9, examples: 4 });
  await expect(page.locator("html")).toHaveAttribute("lang", "ro");
  await expect(page.locator("iframe")).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("?embed=lesson shows the lesson", async ({ page, open }) => {
  await open("?embed=lesson,playback&lesson=xor");
  await expect(page.getByRole("heading", { name: "XOR: the line that isn't there" })).toBeVisible();
  await expect(button(page, "Lessons")).toBeHidden();
});
