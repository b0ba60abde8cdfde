import { expectUsable } from "./file-steps.js";
import { button, expect, ready, state, test } from "./fixtures.js";

test("the snippet shows the chosen controls, and leaves focus, scrolling and storage alone", async ({
  page,
  open,
  host,
  context,
}) => {
  await open("?preset=xor");
  await button(page, "Share").click();
  await page.getByText("Embed in a course page").click();
  await page.getByLabel("Editing tools").uncheck();
  const snippet = await page.getByLabel("HTML to paste").inputValue();
  const course = `<!doctype html><title>Course</title><input autofocus><div style="width: 700px">${snippet}</div><p style="height: 300vh">`;
  host.files.set("course.html", Buffer.from(course));
  await page.goto("course.html");
  const stored = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  const before = await stored();
  const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
  await frame.waitForFunction(() => window.perceptron);
  await ready(frame);
  await expect(page.locator("input")).toBeFocused();
  await expect(button(frame, "Share")).toBeHidden();
  await expect(button(frame, "Undo")).toBeHidden();
  await expect(frame.getByRole("slider", { name: "Learning rate" })).toBeVisible();
  expect(await frame.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(true);
  await button(frame, "Step").click();

  const [full] = await Promise.all([
    context.waitForEvent("page"),
    frame.getByRole("link", { name: "full lab" }).click(),
  ]);
  await full.waitForFunction(() => window.perceptron);
  await ready(full);
  expect(await state(full)).toMatchObject({ steps: 1, examples: 4 });
  await expect(button(full, "Share")).toBeVisible();
  await full.close();

  await page.mouse.move(300, 150);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await page.reload();
  expect(await stored()).toBe(before);
});

test("an embed of the plot alone fits a phone", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 400 });
  await open("?embed=stage&preset=and");
  await expect(page.getByRole("button")).toHaveCount(0);
  expect((await page.locator("iframe").boundingBox()).height).toBeGreaterThan(300);
  await expectUsable(page);
});

test("the weights are the current ones, and can be typed only if they are a part", async ({ page, open }) => {
  const bias = page.getByRole("textbox", { name: "b (w₀)" });
  await open("?embed=playback,weights&preset=worked");
  await button(page, "Step").click();
  await expect(bias).toHaveValue("0.3");
  await bias.fill("2");
  await bias.press("Enter");
  expect(await state(page)).toMatchObject({ bias: 2 });

  await open("?embed=playback,arithmetic&preset=worked");
  await expect(page.locator("#diagram").getByText("0.2", { exact: true })).toBeVisible();
  await expect(page.getByRole("textbox")).toHaveCount(0);
  await button(page, "Step").click();
  await expect(page.locator("#sum tr").last().locator("td")).toHaveText(["0.7", "−0.2", "0.3"]);
  await expect(page.locator("#sum")).toBeVisible();
});

test("the status tells what a step did, and the verdict opens its proof", async ({ page, open }) => {
  await open("?embed&preset=xor");
  await expect(page.locator("#headline")).toBeHidden();
  await button(page, "Step").click();
  await expect(page.getByRole("heading", { name: "Misclassified, so" })).toBeVisible();
  await button(page, "See why").click();
  await expect(page.locator("#demands")).toBeVisible();
  await button(page, "See why").click();
  await expect(page.locator("#demands")).toBeHidden();
});

test("the side takes no room without a part, and its tabs give no verdict away", async ({ page, open }) => {
  await open("?embed=playback,rate,hint&preset=xor");
  await expect(page.locator("#side")).toBeHidden();
  await open("?embed=panels&preset=xor");
  await expect(page.getByRole("tab")).toHaveText(["Views", "Data", "Settings"]);
  await page.getByRole("link", { name: "full lab" }).press("Shift+Tab");
  await expect(page.getByRole("tab", { name: "Views" })).toBeFocused();
  await expectUsable(page);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("tabpanel", { name: "Views" })).toBeVisible();
});
