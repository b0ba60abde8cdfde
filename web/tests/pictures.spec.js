// The stage when the inputs are a grid.
import { button, expect, pixels, send, test } from "./fixtures.js";
import { openTab, PURPLE } from "./plot.js";
import { flaws } from "./screen.js";

test("an update adds a picture, any picture can be chosen, and the proof is drawn", async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open("?preset=letters-moved");
  const [headline, canvas] = [page.locator("#headline"), page.frameLocator("iframe").locator("canvas")];
  await expect(canvas).toHaveAccessibleName(/weights as a picture/);
  await expect(page.locator('[data-tool="positive"]')).toBeHidden();

  await button(page, "Step").click();
  await expect(headline).toHaveText("Score 0, so the picture is added");
  await button(page, "Step").click();
  await expect(headline).toHaveText(/^It said ●\sT, not ▲\sL, so the picture is subtracted$/);
  // The subtracted L has five cells, and each is more than 30 pixels wide.
  await expect.poll(async () => (await pixels(page)).count(PURPLE)).toBeGreaterThan(5 * 30 * 30);

  // The first ▲ is in the stage's bottom left corner, beside its class's name.
  const { height } = await canvas.boundingBox();
  await canvas.click({ position: { x: 100, y: height - 25 } });
  await expect(headline).toHaveText("Picture 2: each cell times its weight");
  await canvas.blur();
  await canvas.press("ArrowUp");
  await expect(headline).toContainText("Picture 1:");
  await expect(page.locator("#announcer")).toContainText("Ink in row 1: 1–3.");

  await openTab(page, "proof");
  await expect(page.locator("#verdict-lead")).toContainText("is the same picture as a blend of");
  await expect(page.locator("#proof-picture")).toHaveAttribute("src", /crispEdges/);
  expect(await page.evaluate(flaws)).toEqual([]);

  await page.setViewportSize({ width: 390, height: 844 });
  await send(page, { type: "preset", name: "digits" });
  await send(page, "mistake");
  await send(page, "mistake");
  await expect(headline).toContainText("so the picture is");
  expect(await page.evaluate(flaws)).toEqual([]);
});
