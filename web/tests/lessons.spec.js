import { readdirSync, readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { button, expect, ready, send, skipPainting, state, test } from "./fixtures.js";
import { inWindow } from "./plot.js";

const folder = new URL("../../assets/lessons/", import.meta.url);
const course = readdirSync(folder).map((name) => JSON.parse(readFileSync(new URL(name, folder), "utf8")));
const sample = readFileSync(new URL("../../cmd/internal/lesson/testdata/version-1.json", import.meta.url), "utf8");

const violations = async (page) =>
  (await new AxeBuilder({ page }).exclude("iframe").analyze()).violations.map(({ id, nodes }) => [id, nodes[0].html]);

/** What is wider than the window, or than its own box. */
const cutOff = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll(":is(.lesson, dialog[open]) :not(input, select, option)")]
      .filter(
        (e) => e.getBoundingClientRect().right > innerWidth || (e.clientWidth && e.scrollWidth > e.clientWidth + 1),
      )
      .map((e) => e.outerHTML.slice(0, 100)),
  );

async function typeStep(page, values) {
  for (const [i, value] of values.entries()) await page.locator("#practice-fields input").nth(i).fill(value);
  await page.keyboard.press("Enter");
}

test("a lesson is done by keyboard, remembered, and gives the work back", async ({ open, page }) => {
  await open();
  await send(page, { type: "add", x: [1, 1], label: 1 });
  const own = { ...(await state(page)), busy: false };
  await button(page, "Lessons").press("Enter");
  expect(await violations(page)).toEqual([]);
  await page.getByRole("button", { name: "A neuron set by hand" }).press("Enter");
  await expect(page).toHaveURL(/\?lesson=neuron$/);
  await expect(page.locator("#lesson-text")).toBeFocused();

  const reply = page.locator("#lesson-reply");
  for (let i = 0; i < 3; i++) await button(page, "Next").press("Enter");
  await page.getByLabel("Your answer").focus();
  await page.keyboard.type("1\n");
  await expect(reply).toContainText("Add the bias b too");
  await expect(button(page, "Next")).toBeHidden();
  expect(await violations(page)).toEqual([]);
  await page.getByLabel("Your answer").fill("0.5");
  await page.keyboard.press("Enter");
  await expect(button(page, "Next")).toBeFocused();
  for (let i = 0; i < 3; i++) await button(page, "Next").press("Enter");

  await send(page, "clear");
  await expect(page.locator("#lesson-spoilt")).toContainText("The points have changed. “Start again”");
  await button(page, "Start again").press("Enter");
  for (const [i, value] of ["1", "1", "-1.5"].entries()) await page.locator("#wires input").nth(i).fill(value);
  await button(page, "Check").press("Enter");
  await expect(reply).toContainText("That is AND");
  expect(await violations(page)).toEqual([]);

  await page.reload();
  await ready(page);
  await expect(page.locator("#lesson-place")).toHaveText("3 of 4");
  await button(page, "Previous").click();
  await expect(page.locator("#lesson-place")).toHaveText("2 of 4");
  await button(page, "Leave, and return to my work").press("Enter");
  await expect(button(page, "Lessons")).toBeFocused();
  await expect(page).not.toHaveURL(/lesson=/);
  await expect.poll(() => state(page)).toEqual(own);
});

// These clicks come from within the page, since a real one waits for frames that are drawn in software.
const press = (page, selector, index = 0) =>
  page.evaluate(([css, i]) => document.querySelectorAll(css)[i].click(), [selector, index]);

/** Takes a step by way of its wrong answers, and calls look in each of its states. */
async function playStep(page, step, look) {
  await look();
  if (step.choices) {
    for (const right of [false, true]) {
      for (const [i, choice] of step.choices.entries()) {
        if (Boolean(choice.right) !== right) continue;
        await press(page, "#lesson-choices button", i);
        await look();
      }
    }
  } else if (step.number || step.task) {
    await page.$eval("#lesson-number", (field) => {
      field.value = "99";
    });
    for (const selector of ["#lesson-check", "#lesson-check", "#lesson-show"]) {
      await press(page, selector);
      await look();
    }
  }
  await press(page, "#lesson-next");
}

/** Which of the plot, the card and the reply are not wholly in sight, or show a raw key. */
const outOfSight = (page) =>
  page.evaluate(() => {
    const foot = document.querySelector(".buttons");
    const covers = foot.checkVisibility() && getComputedStyle(foot).position === "fixed";
    const floor = covers ? foot.getBoundingClientRect().top : innerHeight;
    const side = document.querySelector(".side").getBoundingClientRect();
    const parts = document.querySelectorAll("#stage, .lesson-head, .lesson-text, #lesson-reply, #lesson-moves");
    const faults = [...parts]
      .filter((part) => part.checkVisibility())
      .filter((part) => {
        const { top, bottom } = part.getBoundingClientRect();
        return top < (part.id === "stage" ? 0 : side.top) - 1 || bottom > floor + 1;
      })
      .map((part) => part.id || part.className);
    return /[{⟦]/.test(document.querySelector("#lesson").textContent) ? [...faults, "a raw key"] : faults;
  });

const SCREENS = [
  { width: 360, height: 640 },
  { width: 390, height: 720 },
  { width: 1024, height: 768, presenting: true },
];

for (const language of readdirSync(new URL("../../assets/lang/", import.meta.url))) {
  for (const { presenting, ...size } of SCREENS) {
    test(`the whole course is in sight at ${size.width}×${size.height}: ${language}`, async ({ open, page }) => {
      test.slow();
      await skipPainting(page);
      await page.setViewportSize(size);
      await open(`?lang=${language}`);
      if (presenting) await send(page, "present");
      await page.locator("#lessons-button").click();
      expect(await cutOff(page)).toEqual([]);
      await page.locator("#lessons-menu button").first().click();
      const faults = [];
      for (const { id, steps } of course) {
        for (const step of steps) {
          expect(page.url()).toContain(`lesson=${id}`);
          await playStep(page, step, async () => {
            const found = await Promise.all([outOfSight(page), cutOff(page)]);
            faults.push(...found.flat().map((fault) => `${id} ${step.id}: ${fault}`));
          });
        }
      }
      expect(faults).toEqual([]);
      await expect(page.locator("#lesson")).toBeHidden();
      await expect(page.locator("#lessons-menu [data-finished]")).toHaveCount(course.length);
      await send(page, { type: "practice", value: 3 });
      await typeStep(page, ["3", "1", "-0,5", "-0,5", "-1,5"]);
      await expect(page.locator("#practice-table tbody tr")).toHaveCount(1);
      expect([...(await cutOff(page)), ...(await outOfSight(page))]).toEqual([]);
    });
  }
}

test("lesson 1 never shows more than 14 controls, and leaving it brings the others back", async ({ open, page }) => {
  const controls = () =>
    page.$$eval("button, input, select, textarea, summary, a[href], iframe", (found) =>
      found.filter((e) => e.checkVisibility({ visibilityProperty: true })).map((e) => e.id || e.textContent),
    );
  await open();
  const before = await controls();
  // Every pass but the first finds the steps passed, which adds Next to each of them.
  for (const name of ["it", "ro", "en"]) {
    await send(page, { type: "language", name });
    await send(page, { type: "lesson", name: "neuron" });
    for (const step of course[0].steps) {
      await playStep(page, step, async () => {
        const shown = await controls();
        expect(shown.length, `${name} ${step.id}: ${shown}`).toBeLessThanOrEqual(14);
      });
    }
  }
  await send(page, "lesson-leave");
  expect(await controls()).toEqual(expect.arrayContaining(before));
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

  test("a stray tap probes the plot, and a hidden control's key does nothing", async ({ open, page }) => {
    await open("?lesson=neuron");
    const before = await state(page);
    const { x, y } = await inWindow(page, [0.5, 0.8]);
    await page.touchscreen.tap(x, y);
    await expect(page.locator("#neuron-panel")).toHaveAttribute("data-stage", "probe");
    await page.keyboard.press("s");
    expect(await state(page)).toMatchObject({ steps: 0, points: before.points, weights: before.weights });
    await send(page, "step");
    expect(await state(page)).toMatchObject({ steps: 1 });
  });
});

test("with storage blocked, a lesson works and a run passes its task", async ({ open, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  await open("?lesson=belt");
  await button(page, "Next").click();
  await button(page, "Play").click();
  await expect(page.locator("#lesson-reply")).toContainText("After 454 updates");
  await button(page, "Next").click();
  await button(page, "The learning rate is wrong").click();
  await expect(page.locator("#lesson-reply")).toContainText("only scale");
  expect(await violations(page)).toEqual([]);
});

test("a lesson can be embedded", async ({ open, page }) => {
  await open("?embed=lesson,playback&lesson=line");
  await expect(page.locator("header")).toBeHidden();
  await button(page, "Next").click();
  await button(page, "Those on the side that it points to").click();
  await expect(page.locator("#lesson-reply")).toContainText("Right.");
});

test("a teacher's file is played as text, and its mistakes are placed", async ({ open, page }) => {
  await open("?lesson=nine");
  await expect(page.locator("#notice")).toContainText("There is no lesson “nine”");
  await button(page, "Close").click();
  await button(page, "Lessons").click();
  const choose = (text) =>
    page.setInputFiles("#lessons-file", { name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await choose(sample.replace('"hint"', '"hnit"'));
  await expect(page.locator("#complaint")).toContainText("at “steps 1”: a lesson has no key “hnit”");
  await choose(`\ufeff${sample.replace("All weights", "<b>All</b> weights")}`);
  await expect(page.locator("#lesson-say")).toHaveText("<b>All</b> weights are 0.");
  await expect(page).not.toHaveURL(/lesson=/);
  await button(page, "More").click();
  await page.locator("#language").selectOption("it");
  await expect(page.locator("#lesson-title")).toHaveText("Tre punti");
});

test("an exercise places a slip, gives nothing away and prints", async ({ open, page }) => {
  await open("?exercise=3&rule=zero-one");
  const reply = page.locator("#practice-reply");
  await page.keyboard.press("s");
  await page.locator("iframe").click();
  await expect(reply).toBeHidden();
  await send(page, "step");
  await expect(reply).toContainText("the plot follows your answers");
  expect(await state(page)).toMatchObject({ steps: 0, examples: 4 });

  await typeStep(page, ["3", "1", "-0.5", "-0.5", "-1"]);
  await expect(reply).toContainText("You forgot the bias");
  await expect(page.getByLabel("new b")).toBeFocused();
  expect(await violations(page)).toEqual([]);
  await page.keyboard.type("-1.5\n");
  await expect(page.locator("#practice-place")).toHaveText("2 of 6");
  expect(await state(page)).toMatchObject({ steps: 1, weights: [-0.5, -0.5], bias: -1.5 });
  expect(await page.locator("body").textContent()).not.toContain("−3.5"); // the next score
  expect(await violations(page)).toEqual([]);

  await page.reload();
  await expect(page.locator("#practice-place")).toHaveText("2 of 6");

  await expect(page.locator("#practice").getByRole("button", { name: /key|answers/ })).toHaveCount(0);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  await expect(page.locator("#paper tr").nth(2).locator("td")).toHaveText(["2", "(1, 3)", "1", "", "", "", "", ""]);

  await page.locator("#practice").getByRole("button", { name: "Start again" }).click();
  await expect(page.locator("#practice-place")).toHaveText("1 of 6");
});
