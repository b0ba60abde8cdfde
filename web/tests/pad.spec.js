// The pad: drawing by mouse, keys and finger, and teaching the drawing.
import { expectUsable } from "./file-steps.js";
import { button, expect, ready, send, state, test } from "./fixtures.js";
import { expectState, openTab } from "./plot.js";
import { flaws } from "./screen.js";

const answer = (page) => page.locator("#pad-answer");

/** The inked cells, as in "###/.#.", by what a screen reader is told. */
const inked = (page) =>
  page.locator("#pad-cells [role=row]").evaluateAll((rows) => {
    const text = (row) => [...row.children].map((cell) => (cell.ariaSelected === "true" ? "#" : ".")).join("");
    return rows.map(text).join("/");
  });

/** Turns places such as "10,90", in hundredths of the pad, into places in the window. */
async function onPad(page, path) {
  const box = await page.getByRole("grid").boundingBox();
  const places = path.split(" ").map((place) => place.split(","));
  return places.map(([x, y]) => ({ x: box.x + (box.width * x) / 100, y: box.y + (box.height * y) / 100 }));
}

async function draw(page, path, options) {
  const [first, ...rest] = await onPad(page, path);
  await page.mouse.move(first.x, first.y);
  await page.mouse.down(options);
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up(options);
}

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test("a letter is drawn, taught and recognised, and then edited by keys", async ({ page, open }) => {
  await open("?preset=letters");
  await send(page, "finish");
  // This is a T on its side, with its bar where the Ls have their stems.
  await draw(page, "10,50 50,50");
  await draw(page, "10,10 10,90 90,90");
  await draw(page, "90,90 30,90", { button: "right" });
  await draw(page, "50,50");
  await expect.poll(() => inked(page)).toBe("#..../#..../##.../#..../#....");
  await expect(answer(page)).toContainText(/it says ▲\sL/);
  await page.reload(); // The drawing has not been added, and is kept all the same.
  await ready(page);
  await expect.poll(() => inked(page)).toBe("#..../#..../##.../#..../#....");

  await page.getByRole("button", { name: /Add as ●/ }).dblclick();
  await expectState(page, { examples: 13, status: "running" });
  await send(page, { type: "speed", value: 11 });
  await page.keyboard.press("Space");
  await expectState(page, { status: "converged", correct: 13 });
  await expect(answer(page)).toContainText(/it says ●\sT/);

  await page.reload();
  await ready(page);
  await openTab(page, "data");
  await expectUsable(page);
  await expect(button(page, "Erase picture 13")).toBeVisible();
  await button(page, "Edit picture 13 on the pad").press("Enter");
  const { steps } = await state(page);
  await press(page, "ArrowUp Shift+ArrowRight Shift+ArrowRight End Space Space Home Delete");
  await expect.poll(() => inked(page)).toBe(".##../#..../##.../#..../#....");
  await expect(page.locator("#pad-spoken")).toContainText("it says");
  await expectUsable(page);
  await press(page, "Tab Enter");
  const saved = await state(page);
  expect([saved.points[12].x.slice(0, 5), saved.steps, saved.playing]).toEqual([[0, 1, 1, 0, 0], steps, false]);

  await send(page, { type: "choose", value: 12 });
  await button(page, "Cancel").click();
  await expect(page.locator("#pad-heading")).toHaveText("Draw one yourself");
  await page.getByRole("button", { name: /Move to ▲/ }).click();
  expect((await state(page)).points[12].label).toBe(-1);
  await button(page, "Remove").click();
  await expectState(page, { examples: 12 });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a finger writes a digit, which is read, and the page stays still", async ({ page, open, context }) => {
    await open("?preset=digits");
    await page.getByLabel("Negative digit").selectOption({ label: "7" });
    await send(page, "finish");
    await expectState(page, { status: "converged" });
    await page.locator("#pad").evaluate((pad) => pad.scrollIntoView({ block: "center" }));
    const scrolled = await page.evaluate(() => scrollY);
    const finger = await context.newCDPSession(page);
    const write = async (path) => {
      for (const [i, point] of (await onPad(page, path)).entries()) {
        await finger.send("Input.dispatchTouchEvent", { type: i ? "touchMove" : "touchStart", touchPoints: [point] });
      }
      await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await write("10,15 25,10 38,18 34,30 22,35 36,40 40,52 26,60 10,55");
    await expect(answer(page)).toContainText(/it says ●\s3/);
    await button(page, "Clear").tap();
    await write("40,20 90,20 70,55 58,90");
    await expect(answer(page)).toContainText(/it says ▲\s7/);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
    for (const part of [page.getByRole("grid"), answer(page)]) await expect(part).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(flaws)).toEqual([]);
  });
});

test("a table opens as a grid, and blank pictures take any size", async ({ page, open }) => {
  await open("?preset=xor");
  const table = "a,b,c,d,e,f,kind\n9,9,9,0,0,0,top\n0,0,0,9,9,9,foot\n";
  const file = { name: "bars.csv", mimeType: "text/csv", buffer: Buffer.from(table) };
  await page.locator("#import-file").setInputFiles(file);
  await page.getByLabel("The inputs are").selectOption("3x2");
  await expect(page.locator("#import-summary")).toContainText("Each row is a picture");
  await button(page, "Load the points").click();
  await send(page, "finish");
  await draw(page, "15,75 85,75");
  await expect(answer(page)).toContainText("foot");
  await button(page, "Share").click();
  await expect(page.locator("#embed-snippet")).toHaveValue(/embed=[a-z,]*,pad/);
  await page.keyboard.press("Escape");

  await page.locator("#examples-button").click();
  await expect(page.getByRole("button", { name: /2 pictures/ })).toBeVisible();
  await page.getByRole("button", { name: /^Your own pictures/ }).click();
  const size = page.getByLabel("Grid, across × down");
  await size.fill("4 x 2");
  await size.press("Enter");
  await expect.poll(() => inked(page)).toBe("..../....");
});
