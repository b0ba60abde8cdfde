import { button, expect, send, skipPainting, test } from "./fixtures.js";
import { openTab } from "./plot.js";
import { census, flaws } from "./screen.js";

const settled = (page) =>
  page.evaluate(() => new Promise((done) => setTimeout(() => requestAnimationFrame(done), 150)));

async function sendAll(page, ...commands) {
  for (const command of commands) await send(page, command);
  await settled(page);
}

const preset = (name) => ({ type: "preset", name });
const view = (panel) => ({ type: "view", value: { panel } });

test("the first screen has at most 22 controls and 60 words, and a step moves none of the controls", async ({
  open,
}) => {
  const page = await open();
  await expect(page.locator("#poster")).toBeHidden();
  const { controls, words } = await page.evaluate(census);
  expect(controls).toContain("play");
  expect(controls.length, controls.join()).toBeLessThanOrEqual(22);
  expect(words).toContain("separate");
  expect(words.length, words.join()).toBeLessThanOrEqual(60);

  const places = () =>
    Promise.all(["#play", "#rate", "iframe", "[data-tool=erase]"].map((id) => page.locator(id).boundingBox()));
  const before = await places();
  await expect(button(page, "Back")).toBeHidden();
  await button(page, "Step").click();
  await expect(button(page, "Back")).toBeVisible();
  await expect(button(page, "Undo")).toBeHidden();
  await send(page, { type: "add", x: [5, 1], label: 1 });
  await expect(button(page, "Undo")).toBeVisible();
  expect(await places()).toEqual(before);
});

test("the search for flaws finds an overlap and a cut", async ({ open }) => {
  const page = await open();
  await page.addStyleTag({ content: "#detail { margin-top: -1.4rem } #play { width: 1rem; min-width: 0 }" });
  expect((await page.evaluate(flaws)).join()).toMatch(/play “Play” is cut off.*detail .* covers headline/);
});

const SIZES = [
  [360, 640],
  [390, 720],
  [1024, 768],
  [1366, 768],
];

for (const language of ["en", "ro", "it"]) {
  test(`nothing overlaps or is cut off: ${language}`, async ({ open, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await skipPainting(page);
    await open(`?lang=${language}`);
    await expect(page.locator("#poster")).toBeHidden();
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      const check = async (where, ...commands) => {
        await sendAll(page, ...commands);
        expect.soft(await page.evaluate(flaws), `${width} × ${height}, ${where}`).toEqual([]);
      };
      await openTab(page, "neuron");
      await check("the first screen", preset("welcome"));
      await check("a step", "step");
      await check("long names", preset("fruit"), "mistake");
      await check("hidden units", preset("xor"), { type: "hidden", value: 3 }, "step");
      await check("long numbers", preset("belt"), { type: "scale", value: "standardise" }, "step", "mistake");
      await check("exact numbers", { type: "arithmetic", value: "exact" }, "step", "mistake");
      await check("a loss that grows", preset("belt-delta"), "epoch");
      await check("a slow run", preset("belt"), "epoch", "epoch", "epoch", "mistake", view("race"));
      for (const tab of ["views", "data", "settings", "proof"]) {
        await openTab(page, tab);
        await check(tab);
      }
      await check("the proof for XOR", preset("xor"), "epoch", "epoch", "epoch");
      await page.locator("#examples-button").click();
      await check("the gallery");
      await page.keyboard.press("Escape");
      if (width < 1024) continue;
      await openTab(page, "neuron");
      await check("presenting XOR", "present");
      await check("presenting a long headline", preset("belt"), "step");
      await check("presenting a race", preset("fruit"), "mistake", view("race"));
      await sendAll(page, "present");
    }
  });
}

test("on a phone the four buttons stay at the foot, and no field is small enough to zoom", async ({ open, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await open();
  await sendAll(page, "step", view("weights"), { type: "hidden", value: 2 });
  for (const tab of ["neuron", "views", "data", "settings"]) {
    await openTab(page, tab);
    for (const name of ["Play", "Step", "Epoch", "Reset"]) {
      const { y, height } = await button(page, name).boundingBox();
      expect(720 - y - height, name).toBeGreaterThanOrEqual(0);
      expect(720 - y - height, name).toBeLessThan(20);
    }
  }
  const sizes = await page
    .locator("input[type=text], select, textarea")
    .evaluateAll((fields) => fields.map((field) => Number.parseFloat(getComputedStyle(field).fontSize)));
  expect(sizes.length).toBeGreaterThan(20);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
});

test("a presentation gives the stage 60% of a projector, and reaches examples, views and lessons", async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await open();
  await sendAll(page, "present");
  await button(page, "Examples").click();
  await page.locator("#gallery button", { hasText: "Belt, centred" }).click();
  await button(page, "Views").click();
  await page.locator("#view-cards button", { hasText: "A race" }).click();
  await sendAll(page, "step");
  await expect(page.locator("#stage")).toHaveAttribute("data-panel");
  await expect(page.locator("#side")).toBeHidden();
  const stage = await page.locator("iframe").boundingBox();
  expect((stage.width * stage.height) / (1024 * 768)).toBeGreaterThanOrEqual(0.6);
  for (const id of ["#headline", "#brief-sum"]) {
    const size = await page.locator(id).evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
    expect(size, id).toBeGreaterThanOrEqual(24);
  }
  await button(page, "Lessons").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-presenting");
});
