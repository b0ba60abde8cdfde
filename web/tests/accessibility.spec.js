import AxeBuilder from "@axe-core/playwright";
import { button, CLASS_COLOURS, expect, pixels, send, skipPainting, state, test } from "./fixtures.js";
import { expectState, fromMore, INK, openTab } from "./plot.js";

const AXE_OPTIONS = {
  rules: { "label-content-name-mismatch": { enabled: true } },
  runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
};

/** Loads axe into the page and the stage once. AxeBuilder would load it again, and open a second page, for each check. */
async function loadAxe(page) {
  const script = `${new AxeBuilder({ page }).script()}; axe.configure({ allowedOrigins: ["<unsafe_all_origins>"] })`;
  for (const frame of page.frames()) await frame.evaluate(script);
}

async function expectNoViolation(page, where, within = "html") {
  const { violations, passes } = await page.evaluate((args) => window.axe.run(...args), [within, AXE_OPTIONS]);
  if (within === "html") expect(passes.map(({ id }) => id)).toContain("frame-tested");
  expect(passes.length).toBeGreaterThan(5);
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
  );
  expect.soft(found, where).toEqual([]);
}

// Each language meets each theme and each kind of screen, and each theme meets each kind of screen.
const SCREENS = [
  ["en", "light", 1366, 768],
  ["en", "dark", 360, 640],
  ["ro", "dark", 1024, 768],
  ["ro", "light", 390, 720],
  ["it", "light", 1024, 768],
  ["it", "dark", 390, 720],
];

for (const [language, colorScheme, width, height] of SCREENS) {
  test(`axe finds nothing in any tab or dialog: ${language}, ${colorScheme}, ${width}`, async ({ open, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height });
    await skipPainting(page);
    await open(`?preset=xor&lang=${language}`);
    await loadAxe(page);
    await expectNoViolation(page, "the first screen");
    await send(page, { type: "hidden", value: 2 });
    await send(page, { type: "view", value: { panel: "space" } });
    for (const command of ["epoch", "epoch", "epoch", "back"]) await send(page, command);
    await page.locator("#rate-field").fill("?");
    await page.keyboard.press("Enter");
    for (const tab of ["neuron", "proof", "views", "data", "settings"]) {
      await openTab(page, tab);
      await expectNoViolation(page, tab, ".side");
    }
    await page.locator("#more-button").click();
    await expectNoViolation(page, "the menu");
    await page.keyboard.press("Escape");
    const openers = await page.locator("header [aria-haspopup=dialog]").all();
    expect(openers.length).toBeGreaterThan(5);
    for (const opener of openers) {
      if (!(await opener.isVisible())) await page.locator("#more-button").click();
      await opener.click();
      await expect(page.locator("dialog[open]")).toBeVisible();
      await expectNoViolation(page, await opener.getAttribute("id"), "dialog[open]");
      await page.keyboard.press("Escape");
    }
    await send(page, "present");
    await expect(page.locator("#leave")).toBeVisible();
    await expectNoViolation(page, "presenting");
  });
}

const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.tagName);
const heard = (page) => page.locator("#announcer");

test("the keyboard alone places and moves points, and is not trapped in the plot", async ({ open }) => {
  const page = await open("?preset=blank");
  for (let tabs = 0; tabs < 30 && (await focused(page)) !== "IFRAME"; tabs++) await page.keyboard.press("Tab");
  await expect(page.locator("#stage")).toHaveCSS("outline-style", "solid");
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press("ArrowUp ArrowUp Enter 2 ArrowRight ArrowDown ArrowDown ArrowDown Enter Enter ArrowLeft ArrowLeft Enter");
  await expect(heard(page)).toHaveText("Point 2, class −1, at (−0.5, −0.5).");
  expect((await state(page)).points).toEqual([
    { x: [0, 1], label: 1 },
    { x: [-0.5, -0.5], label: -1 },
  ]);
  const plot = page.frameLocator("iframe").getByRole("application", { name: "Plot" });
  await expect(plot).toHaveAccessibleDescription(/Circles, class \+1: 1\. Triangles, class −1: 1\./);
  await press("Tab");
  await expect(button(page, "Play")).toBeFocused();
  await press("s");
  await expect(heard(page)).toContainText("Point 1 ● scores exactly 0");
  await press("g");
  await expect(heard(page)).toContainText("Converged");
  await press("?");
  await expect(page.getByRole("dialog")).toContainText("Go to the next mistake");
});

test("presentation mode enlarges type and lines, and obeys a clicker", async ({ open }) => {
  const page = await open();
  const fontSize = () =>
    page.evaluate(() => Number.parseFloat(getComputedStyle(document.getElementById("headline")).fontSize));
  const [size, ink] = [await fontSize(), (await pixels(page)).count(INK)];
  await fromMore(page, "Presentation mode");
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  expect(await fontSize()).toBeGreaterThan(1.25 * size);
  await expect.poll(async () => (await pixels(page)).count(INK)).toBeGreaterThan(1.5 * ink);
  for (const key of ["PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await expectState(page, { steps: 1 });
  await page.keyboard.press("Escape");
  await expect.poll(fontSize).toBe(size);
});

test("with reduced motion an update is drawn at once", async ({ open, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open();
  await send(page, { type: "speed", value: 1 }); // a swing would take two seconds
  const before = await pixels(page);
  await send(page, "step");
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const first = await pixels(page);
  await page.waitForTimeout(2500);
  expect(first.differences(before)).toBeGreaterThan(5000);
  expect((await pixels(page)).differences(first)).toBe(0);
});

test("at 200% zoom nothing scrolls sideways, and the plot stays sharp", async ({ open }) => {
  const page = await open();
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setDeviceMetricsOverride", {
    width: 683,
    height: 384,
    deviceScaleFactor: 2,
    mobile: false,
  });
  const canvas = page.frameLocator("iframe").locator("canvas");
  await expect.poll(() => canvas.evaluate((c) => c.width / c.clientWidth)).toBeCloseTo(2, 1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth)).toBe(true);
});

test("the dark theme reaches the stage", async ({ open }) => {
  const page = await open();
  await page.locator("#more-button").click();
  await page.getByLabel("Theme").selectOption("dark");
  await page.keyboard.press("Escape");
  await expect.poll(async () => (await pixels(page)).count(CLASS_COLOURS.dark[0])).toBeGreaterThan(500);
});
