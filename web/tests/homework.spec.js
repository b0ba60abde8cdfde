import AxeBuilder from "@axe-core/playwright";
import { button, expect, send, state, test } from "./fixtures.js";

const margin = { top: "0.5in", right: "0.5in", bottom: "0.5in", left: "0.5in" };
const pagesOf = async (page, format) =>
  (await page.pdf({ format, margin })).toString("latin1").match(/\/Type \/Page\b/g).length;

test("a teacher prints sheets and a key, and a sheet's link opens its exercise", async ({ open, page }) => {
  await open("?preset=iris");
  await page.evaluate(() => {
    window.prints = 0;
    window.print = () => window.prints++;
  });
  const prints = () => page.evaluate(() => window.prints);
  await page.locator("#lessons-button").click();
  await expect(page.getByLabel("Use my own points")).toBeDisabled();
  await expect(page.locator("#practice-unsuited")).toHaveText("An exercise takes 2 to 10 points, not 100.");

  await send(page, { type: "preset", name: "and" });
  await send(page, { type: "notation", value: "theta" });
  await page.getByLabel("Use my own points").check();
  await page.getByText("Homework for a class").click();
  await page.getByLabel("Number of sheets").fill("201");
  await button(page, "Print the sheets").click();
  await expect(page.getByText("must be from 1 to 200")).toBeVisible();
  await page.getByLabel("Number of sheets").fill("3");
  await page.keyboard.press("Enter");
  await expect.poll(prints).toBe(1);
  await expect(page.locator("#homework-outcome")).toHaveText("3 sheets: exercises 1 to 3.");
  expect((await new AxeBuilder({ page }).include("#lessons").analyze()).violations).toEqual([]);
  expect(await pagesOf(page, "A4")).toBe(3);
  const link = await page.locator("#paper .link").nth(1).textContent();

  await button(page, "Print the key").click();
  await expect.poll(prints).toBe(2);
  expect(await pagesOf(page, "A4")).toBe(1);
  const firstRow = page.locator("#paper article").nth(1).locator("tr").nth(1);
  const answers = (await firstRow.locator("td").allTextContents()).slice(3);

  await open(new URL(link).search);
  await expect(page.getByLabel("new θ")).toBeVisible();
  for (const [i, answer] of answers.entries()) await page.locator("#practice-fields input").nth(i).fill(answer);
  await page.keyboard.press("Enter");
  await expect(page.locator("#practice-place")).toHaveText("2 of 6");
  await button(page, "Another exercise").click();
  await expect(page).toHaveURL(link.replace("exercise=2", "exercise=3"));
  await send(page, "lesson-leave");
  await expect(page).toHaveURL(link.split("?")[0]);
});

test("the longest sheets are one page each, on A4 and on Letter", async ({ open, page }) => {
  const points = Array.from({ length: 10 }, (_, i) => `-999.9${i}_-888.88_-777.77_-666.66${"pn"[i % 2]}`).join("");
  await open(`?lang=it&exercise=999990&rule=signed-error&points=${points}`);
  expect(await state(page)).toMatchObject({ examples: 10 });
  for (const order of ["shuffled", "batch", "first-mistake"]) {
    await send(page, { type: "homework", value: { exercise: 999990, sheets: 2, rule: "signed-error", order, points } });
    await expect(page.locator("#homework-outcome")).toContainText("2 schede");
    expect([await pagesOf(page, "A4"), await pagesOf(page, "Letter")], order).toEqual([2, 2]);
    await send(page, "homework-dismiss");
  }
});
