import { expect, state, test } from "./fixtures.js";

const KEYS = [
  ..."sbemnr+-[]1234iofvjkl",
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

/** A seeded source of whole numbers below a limit. */
function seeded(seed) {
  let value = seed;
  return (limit) => {
    value = (value * 48271) % 2147483647;
    return value % limit;
  };
}

/** Works the nth of the visible controls as a person could. It runs in the page, since it must be quick. */
function workControl([nth, choice, typed]) {
  const selector = ":is(main :is(button, input, select), #preset, #language):not(#present)";
  const controls = [...document.querySelectorAll(selector)].filter((control) => control.checkVisibility());
  const control = controls[nth % controls.length];
  if (control.matches("button, [type=checkbox]")) return control.click();
  if (control.matches("select")) control.selectedIndex = choice % control.length;
  else control.value = control.type === "range" ? String(choice % (Number(control.max) + 1)) : typed;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

test("a monkey at the real page breaks nothing", async ({ open }) => {
  test.setTimeout(600_000);
  const page = await open();
  const deaths = [];
  page.on("console", (message) => /stage stopped|panic/.test(message.text()) && deaths.push(message.text()));
  for (const fold of await page.locator(".folds summary").all()) await fold.click();
  const below = seeded(2024);
  const box = await page.locator("iframe").boundingBox();
  const somewhere = () => [box.x + below(Math.floor(box.width)), box.y + below(Math.floor(box.height))];
  const actions = [
    () => page.mouse.click(...somewhere(), { button: below(4) ? "left" : "right" }),
    async () => {
      await page.mouse.down();
      await page.mouse.move(...somewhere());
      await page.mouse.up();
    },
    () => page.mouse.wheel(0, below(600) - 300),
    () => page.keyboard.press(KEYS[below(KEYS.length)]),
    ...Array(3).fill(() => page.evaluate(workControl, [below(997), below(997), TYPED[below(TYPED.length)]])),
  ];
  const seen = new Set();
  for (let i = 0; i < 1000; i++) {
    await actions[i ? below(actions.length) : 0]();
    if (i % 20) continue;
    const now = await state(page);
    expect([...now.weights, now.bias, now.rate].every(Number.isFinite), `action ${i}`).toBe(true);
    expect(await page.locator("main").innerText(), `action ${i}`).not.toMatch(/(?<![“„«])NaN|undefined|⟦/);
    seen.add(JSON.stringify(now));
  }
  expect(deaths).toEqual([]);
  expect(seen.size).toBeGreaterThan(40);
});
