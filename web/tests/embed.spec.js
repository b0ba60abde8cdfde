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
