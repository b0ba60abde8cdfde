import { readFileSync } from "node:fs";
import { addPoint, expectUsable, link, scenario } from "./file-steps.js";
import { button, expect, ready, send, state, test } from "./fixtures.js";
import { fromMore } from "./plot.js";

const lastX = async (page) => (await state(page)).points.at(-1).x[0];

const storedEntries = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("perceptron.work.")).length);

async function reload(page) {
  await page.reload();
  await ready(page);
}

/** Ends the program in one of two ways, and waits for the next. */
async function kill(page, how) {
  await page.evaluate((way) => {
    const stage = document.querySelector("iframe").contentWindow;
    stage.doomed = true;
    if (way === "context") {
      stage.document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
    } else {
      // The program cannot outlive an error in the clock that it reads each frame.
      stage.performance.now = () => {
        throw new Error("no more time");
      };
    }
  }, how);
  await page.waitForFunction(() => !document.querySelector("iframe").contentWindow.doomed && window.perceptron.state());
}

test("work survives a reload at once, and nothing is stored while nothing changes", async ({ page, open }) => {
  await open();
  await reload(page);
  expect(await storedEntries(page)).toBe(0);
  await addPoint(page, 7);
  await send(page, "step");
  const work = await scenario(page);
  await reload(page);
  expect(await scenario(page)).toEqual(work);
  await addPoint(page, 8);
  await reload(page);
  expect([await lastX(page), await storedEntries(page)]).toEqual([8, 1]);
});

test("a link or a preset keeps its own edits, and the way back to one's work", async ({ page, open }) => {
  await open("?preset=belt");
  const belt = await link(page);
  await open();
  await addPoint(page, 7);
  for (const address of [belt, "?preset=xor"]) {
    await open(address);
    await expect(button(page, "Back to my work")).toBeVisible();
    await addPoint(page, 9);
    await reload(page);
    expect(await lastX(page)).toBe(9);
    await expectUsable(page);
    await button(page, "Back to my work").click();
    expect(await lastX(page)).toBe(7);
  }
  await reload(page);
  expect(await lastX(page)).toBe(7);
  await fromMore(page, "Open");
  await page.getByRole("button", { name: /, 9 points$/ }).click();
  expect(await scenario(page)).toMatchObject({ preset: "belt" });
});

test("two tabs keep their own work", async ({ page, open, context, host }) => {
  await open();
  await addPoint(page, 7);
  await expect.poll(() => storedEntries(page)).toBe(1);
  const other = await context.newPage();
  await other.goto(host.url);
  await ready(other);
  expect(await lastX(other)).toBe(7);
  await addPoint(page, 8);
  await addPoint(other, 9);
  await reload(other);
  await reload(page);
  expect([await lastX(page), await lastX(other)]).toEqual([8, 9]);
});

test("the stored work is bounded, and links never push out one's own", async ({ page, open }) => {
  await open();
  await addPoint(page, 7);
  for (let i = 0; i < 9; i++) {
    await send(page, { type: "text", name: "title", value: `Link ${i}` });
    await page.goto(await link(page));
    await expect(button(page, "Back to my work")).toBeVisible();
  }
  await page.goto("about:blank");
  await open();
  expect([(await scenario(page)).title, await storedEntries(page)]).toEqual(["Link 0", 7]);
});

test("with storage blocked there is a note, and work survives a lost context and a dead program", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  await open("?preset=and");
  await expect(page.getByText("Autosave is off")).toBeVisible();
  await expectUsable(page);
  for (const how of ["context", "clock"]) {
    await addPoint(page, how.length);
    await send(page, "step");
    const work = await scenario(page);
    await kill(page, how);
    expect(await scenario(page)).toEqual(work);
  }
});

test("full storage turns autosave off until there is room", async ({ page, open }) => {
  await open();
  await page.evaluate(() => {
    for (let size = 1 << 22; size > 1; size >>= 1) {
      try {
        localStorage.setItem(`other ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await addPoint(page, 7);
  await expect(page.getByText("Autosave is off")).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await addPoint(page, 8);
  await expect(page.getByText("Autosave is off")).toBeHidden();
  expect(await storedEntries(page)).toBe(1);
});

test("100,000 points survive a lost context and a new visit", async ({ page, open, context, host }) => {
  const digest = (tab) =>
    tab.evaluate(() => {
      const { points, steps, weights } = window.perceptron.state();
      return [points.length, points.reduce((sum, { x, label }) => sum + x[0] * label + x[1], 0), steps, weights];
    });
  await open();
  await send(page, { type: "generate", name: "blobs", value: { count: 100_000 } });
  await send(page, "step");
  const work = await digest(page);
  await expect.poll(() => storedEntries(page)).toBe(1);
  await kill(page, "context");
  expect(await digest(page)).toEqual(work);
  await page.goto("about:blank");
  const later = await context.newPage();
  await later.goto(host.url);
  await ready(later);
  expect(await digest(later)).toEqual(work);
});

test("a version 1 entry still opens, beside a damaged one", async ({ page, open }) => {
  const sample = readFileSync(
    new URL("../../cmd/internal/app/testdata/autosave-version1.txt", import.meta.url),
    "utf8",
  );
  await page.addInitScript((entry) => {
    localStorage.setItem("perceptron.work.1-2", entry);
    localStorage.setItem("perceptron.work.3-4", '{"id": 3');
  }, sample);
  await open();
  expect(await state(page)).toMatchObject({ steps: 5, updates: 3, examples: 4 });
});
