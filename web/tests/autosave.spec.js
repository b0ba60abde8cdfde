import { readFileSync } from "node:fs";
import { addPoint, downloadBy, expectUsable, link, scenario } from "./file-steps.js";
import { button, expect, ready, send, state, test } from "./fixtures.js";

const lastX = async (page) => (await state(page)).points.at(-1).x[0];

/** The names of the documents that are committed to the database, in alphabetical order. */
const storedNames = (page) =>
  page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await resultOf(indexedDB.open("perceptron"));
    const summaries = await resultOf(database.transaction("summaries").objectStore("summaries").getAll());
    database.close();
    return summaries.flatMap(({ draft, name }) => (draft ? [] : name)).sort();
  });

/** Opens a document from the gallery. */
async function choose(page, name) {
  await page.locator("#examples-button").click();
  await page.locator(".document .card").filter({ hasText: name }).click();
}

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
  expect(await storedNames(page)).toEqual([]);
  await addPoint(page, 7);
  await send(page, "step");
  const work = await scenario(page);
  await reload(page);
  expect(await scenario(page)).toEqual(work);
  await addPoint(page, 8);
  await send(page, { type: "preset", name: "xor" });
  await send(page, "step");
  await reload(page);
  expect(await scenario(page)).toMatchObject({ preset: "xor", run: { steps: 1 } });
  expect(await storedNames(page)).toEqual(["Welcome"]);
  await choose(page, "Welcome");
  await expect.poll(() => lastX(page)).toBe(8);
});

test("a link or a preset keeps its own edits, and the way back to one's work", async ({ page, open }) => {
  await open("?preset=belt");
  const belt = await link(page);
  await open();
  await addPoint(page, 7);
  for (const [address, own] of [
    [belt, 7],
    ["?preset=xor", 9],
  ]) {
    await open(address);
    await expect(button(page, "Back to my work")).toBeVisible();
    await addPoint(page, own + 2);
    await reload(page);
    expect(await lastX(page)).toBe(own + 2);
    await expectUsable(page);
    await button(page, "Back to my work").click();
    await expect.poll(() => lastX(page)).toBe(own);
  }
  await reload(page);
  expect(await lastX(page)).toBe(9);
  await choose(page, "Welcome");
  await expect.poll(() => lastX(page)).toBe(7);
});

for (const locks of [true, false]) {
  test(`two tabs keep their own work, ${locks ? "with" : "without"} locks`, async ({ page, open, context, host }) => {
    if (!locks) await context.addInitScript(() => delete Navigator.prototype.locks);
    await open();
    await addPoint(page, 7);
    await expect.poll(() => storedNames(page)).toEqual(["Welcome"]);
    const other = await context.newPage();
    await other.goto(host.url);
    await ready(other);
    expect(await lastX(other)).toBe(7);
    // Without locks, a tab's work is safe from the other only once it has changed.
    if (!locks) await addPoint(page, 8);
    await addPoint(other, 9);
    await reload(other);
    await reload(page);
    expect([await lastX(page), await lastX(other)]).toEqual([locks ? 7 : 8, 9]);
    expect(await storedNames(page)).toEqual(["Welcome", "Welcome"]);
  });
}

test("each piece of work is one document, which can be renamed and deleted", async ({ page, open, context, host }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open();
  await addPoint(page, 7);
  for (const command of [{ type: "preset", name: "xor" }, "undo"]) await send(page, command);
  await addPoint(page, 8);
  for (let seed = 1; seed <= 7; seed++) await send(page, { type: "generate", name: "rings", value: { seed } });
  await send(page, { type: "generate", name: "blobs" });
  await page.locator("#examples-button").click();
  await button(page, "Show all 9").click();
  await expect(page.locator(".document img[src]")).toHaveCount(9);
  await expectUsable(page);
  for (const [name, newName] of [
    ["Welcome", "<b>Week 1"],
    ["Two clusters", "Week 2"],
  ]) {
    await button(page, `Rename “${name}”`).click();
    await page.getByLabel("Name", { exact: true }).fill("x".repeat(301));
    await page.keyboard.press("Enter");
    await expect(page.getByText("at most 300 characters")).toBeVisible();
    await page.getByLabel("Name", { exact: true }).fill(newName);
    await page.keyboard.press("Enter");
  }
  for (const answer of ["Cancel", "Delete"]) {
    await button(page, "Delete “Week 2”").click();
    await button(page, answer).click();
  }
  await expect.poll(() => storedNames(page)).toEqual(["<b>Week 1", ...Array(7).fill("Rings")]);
  await page.getByRole("button", { name: /^<b>Week 1/ }).click();
  await expect.poll(() => lastX(page)).toBe(8);
  await addPoint(page, 9);
  await page.goto("about:blank");
  const later = await context.newPage();
  await later.goto(host.url);
  await ready(later);
  expect([(await scenario(later)).title, await lastX(later)]).toEqual(["<b>Week 1", 9]);
});

test("with storage blocked there is a note, and work survives a lost context and a dead program", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await open("?preset=and");
  await expect(page.getByRole("alert").filter({ hasText: "Autosave is off" })).toBeVisible();
  await expectUsable(page);
  for (const how of ["context", "clock"]) {
    await addPoint(page, how.length);
    await send(page, "step");
    const work = await scenario(page);
    await kill(page, how);
    expect(await scenario(page)).toEqual(work);
  }
});

test("full storage is said, offers a file, and loses nothing", async ({ page, open }) => {
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...args) {
      if (!window.hasRoom) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, args);
    };
  });
  await open();
  await addPoint(page, 7);
  const warning = page.getByRole("alert").filter({ hasText: "storage is full" });
  await expect(warning).toBeVisible();
  expect(JSON.parse((await downloadBy(page, "Save a file")).data)).toEqual(await scenario(page));
  await reload(page);
  expect([await lastX(page), await storedNames(page)]).toEqual([7, []]);
  await page.evaluate(() => Object.assign(window, { hasRoom: true }));
  await addPoint(page, 8);
  await expect(warning).toBeHidden();
  expect(await storedNames(page)).toEqual(["Welcome"]);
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
  await expect.poll(() => storedNames(page)).toEqual(["Two clusters"]);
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
