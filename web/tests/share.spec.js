import { downloadBy, expectUsable, link, scenario } from "./file-steps.js";
import { button, expect, ready, send, state, test } from "./fixtures.js";

test("a link carries the teacher's words and the place in the run", async ({ page, open, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 360, height: 740 });
  await open("?preset=belt");
  await send(page, { type: "seek", value: 21 });
  await button(page, "Share").click();
  const dialog = page.getByRole("dialog");
  for (const summary of await dialog.locator("summary").all()) await summary.click();
  await dialog.getByLabel("Title", { exact: true }).fill("<img src=x> week 1");
  await dialog.getByLabel("Vertical axis").fill("mass");
  await dialog.getByLabel("Hide whether the data is linearly separable").check();
  await dialog.getByLabel("Positive class").fill("x".repeat(301));
  await expect(dialog.getByText("at most 300 characters")).toBeVisible();
  await expectUsable(page);
  await button(page, "Copy the link").click();
  await expect(dialog.getByText("Copied.")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  const saved = await scenario(page);
  expect(saved).toMatchObject({ run: { steps: 21 }, view: { hideVerdict: true } });
  expect(saved.names.inputs[1]).toBe("mass");
  expect(JSON.parse((await downloadBy(page, "Save the scenario file")).data)).toEqual(saved);

  const student = await context.newPage();
  await student.goto(copied);
  await ready(student);
  expect(await scenario(student)).toEqual(saved);
  await expect(student.getByRole("heading", { name: "<img src=x> week 1" })).toBeVisible();
  await expect(student.locator("#example-name")).toHaveText("<img src=x> week 1");
  await button(student, "Guess").click();
  await expect(button(student, "Reveal")).toBeVisible();
  await send(student, { type: "go-to-epoch", value: 200 });
  await expect.poll(() => state(student)).toMatchObject({ updates: 454, weights: [-142.10000000000002, -13] });
});

test("a link pasted into an open tab opens, and a cut one harms nothing", async ({ page, open }) => {
  await open("?preset=belt");
  const belt = await link(page);
  await open(belt.slice(0, -20));
  await expect(page.getByRole("alert").filter({ hasText: "cut off" })).toBeVisible();
  const welcome = await scenario(page);
  expect(welcome.preset).toBe("welcome");

  await page.goto(belt);
  await expect.poll(async () => (await scenario(page)).preset).toBe("belt");
  await expect(page.getByText("cut off")).toBeHidden();
  await page.goto(belt.slice(0, -30));
  await expect(page.getByText("cut off")).toBeVisible();
  expect((await scenario(page)).preset).toBe("belt");
  await send(page, { type: "load", value: welcome });
  expect(await scenario(page)).toEqual(welcome);
});

test("too much for a link is offered as a file", async ({ page, open }) => {
  await open();
  await send(page, { type: "generate", name: "blobs", value: { count: 400 } });
  await button(page, "Share").click();
  await expect(page.getByText("Google Classroom takes links of up to")).toBeVisible();
  await expect(button(page, "Copy the link")).toBeVisible();
  await page.keyboard.press("Escape");
  await send(page, { type: "generate", name: "blobs", value: { count: 9000 } });
  await button(page, "Share").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("share it as a file");
  await expect(button(page, "Copy the link")).toBeHidden();
  expect(JSON.parse((await downloadBy(page, "Save the scenario file")).data).points).toHaveLength(9000);
});
