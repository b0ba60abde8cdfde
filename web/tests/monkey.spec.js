import { expect, skipPainting, state, test } from "./fixtures.js";

const KEYS = [
  ..."sbemnr+-[]12345iofvjkl",
  "Space",
  "Enter",
  "Delete",
  "Tab",
  "ArrowLeft",
  "ArrowUp",
  "Control+z",
  "Control+y",
];
const TYPED = ["0,5", "−3", "1e308", "1e-320", "", "NaN", "<b>", "12", "0"];
/** Each kind of action must change these parts of the scenario at least once, and the run must make an update. */
const GOALS = [
  ...["click", "button", "field"].map((kind) => `${kind}: points`),
  ...["rule", "order", "learner", "arithmetic", "scale"].map((part) => `menu: ${part}`),
  "example: points",
  "view: panel",
  "key: rate",
  "an update",
];

/** A seeded source of whole numbers below a limit. */
function seeded(seed) {
  let value = seed;
  return (limit) => {
    value = (value * 48271) % 2147483647;
    return value % limit;
  };
}

/** Works the nth control of a kind as a person could. It runs in the page, since it must be quick. */
function workControl([kind, nth, choice, typed]) {
  const all = [...document.querySelectorAll(`:is(main *, #language):is(${kind})`)];
  // Menus are counted whether or not they show, so that the same ones are chosen however far a run has played.
  const controls = all.filter((control) => kind === "select" || control.checkVisibility());
  const control = controls[nth % controls.length];
  const tab = control.closest("[role=tabpanel][hidden]")?.getAttribute("aria-labelledby");
  if (tab) document.getElementById(tab).click();
  if (control.closest("#more[hidden]")) document.getElementById("more-button").click();
  if (!control.checkVisibility()) return;
  if (control.matches("button, [type=checkbox]")) return control.click();
  if (control.matches("select")) control.selectedIndex = choice % control.length;
  else control.value = control.type === "range" ? String(choice % (Number(control.max) + 1)) : typed;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Runs in the page. Presses a button that shows some cards, and then the nth of them. */
async function chooseCard([opener, cards, nth]) {
  document.querySelector(opener).click();
  while (!document.querySelector(cards)) await new Promise(requestAnimationFrame);
  const all = document.querySelectorAll(cards);
  all[nth % all.length].click();
}

/** Runs in the page, and returns the parts of the scenario that only a command changes, never the passing of time. */
function readSetup() {
  const { points, rate, rule, order, learner, arithmetic, scale, view } = window.perceptron.scenario();
  return { points: JSON.stringify(points), rate, rule, order, learner, arithmetic, scale, panel: view?.panel };
}

test("a monkey at the real page changes every setting and breaks nothing", async ({ open, page }) => {
  test.setTimeout(600_000);
  await skipPainting(page);
  await open();
  const deaths = [];
  page.on("console", (message) => /stage stopped|panic/.test(message.text()) && deaths.push(message.text()));
  const below = seeded(2024);
  const box = await page.locator("iframe").boundingBox();
  const somewhere = () => [box.x + below(Math.floor(box.width)), box.y + below(Math.floor(box.height))];
  const work = (kind) => page.evaluate(workControl, [kind, below(997), below(997), TYPED[below(TYPED.length)]]);
  const actions = {
    click: () => page.mouse.click(...somewhere(), { button: below(4) ? "left" : "right" }),
    async drag() {
      await page.mouse.down();
      await page.mouse.move(...somewhere());
      await page.mouse.up();
    },
    wheel: () => page.mouse.wheel(0, below(600) - 300),
    key: () => page.keyboard.press(KEYS[below(KEYS.length)]),
    button: () => work("button"),
    field: () => work("input"),
    menu: () => work("select"),
    tab: () => work("[role=tab]"),
    example: () => page.evaluate(chooseCard, ["#examples-button", "#gallery button", below(997)]),
    view: () => page.evaluate(chooseCard, ["#views-tab", "#view-cards button", below(997)]),
  };
  // A new example sweeps away what the monkey has built, so it is rare.
  const common = Object.keys(actions).filter((kind) => kind !== "example");
  const kinds = [...common, ...common, ...common, "example"];
  const seen = new Set();
  const reached = new Set();
  let setup = await page.evaluate(readSetup);
  for (let i = 0; i < 1000; i++) {
    const kind = kinds[i ? below(kinds.length) : 0];
    await actions[kind]();
    const before = setup;
    setup = await page.evaluate(readSetup);
    for (const part in setup) if (setup[part] !== before[part]) reached.add(`${kind}: ${part}`);
    if (i % 20) continue;
    const now = await state(page);
    expect([...now.weights, now.bias, now.rate].every(Number.isFinite), `action ${i}`).toBe(true);
    expect(await page.locator("main").innerText(), `action ${i}`).not.toMatch(/(?<![“„«])NaN|undefined|⟦/);
    seen.add(JSON.stringify(now));
    if (now.updates > 0) reached.add("an update");
  }
  expect(deaths).toEqual([]);
  const missed = GOALS.filter((goal) => !reached.has(goal));
  expect(missed, "what the monkey never did").toEqual([]);
  expect(seen.size).toBeGreaterThan(40);
});
