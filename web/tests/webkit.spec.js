// Safari's engine, as WebKitGTK. It needs a display: `make test-webkit` gives it one.
import { test as base, expect } from "@playwright/test";
import { CLASS_COLOURS, decodePixels, ready, send, state } from "./fixtures.js";
import { startHost } from "./host.js";
import { expectState } from "./plot.js";
import { RAW_KEY_GUARD } from "./raw-keys.js";
import { flaws } from "./screen.js";
import { ENTER, startWebKit, TAB } from "./webdriver.js";

// WebDriver tells of no uncaught errors, so the page lists them itself, where a reload does not lose them.
const WATCH = `<script>
  const note = (error) => { sessionStorage.errors = (sessionStorage.errors ?? "") + error + "\\n"; };
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  ${RAW_KEY_GUARD}
</script>`;

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  webkit: async ({}, use) => {
    const { page, stop } = await startWebKit();
    const host = await startHost();
    const watched = String(host.files.get("index.html")).replace("</title>", (tag) => tag + WATCH);
    host.files.set("index.html", Buffer.from(watched));
    const open = async (query) => {
      await page.goto(host.url + query);
      await ready(page);
    };
    try {
      await page.resize(1366, 768);
      await use({ page, open });
      expect(await page.evaluate(() => sessionStorage.errors ?? "")).toBe("");
    } finally {
      host.stop();
      await stop();
    }
  },
});

test("a clicked point is drawn and kept, the belt gives the same bits, and practice works", async ({ webkit }) => {
  test.slow(); // It starts the program four times.
  const { page, open } = webkit;
  await open("?preset=blank");
  await page.click("iframe");
  await expectState(page, { points: [{ label: 1 }] });
  await expect
    .poll(async () => (await decodePixels(page, await page.screenshot("iframe"))).count(CLASS_COLOURS.light[0]))
    .toBeGreaterThan(40); // half a point
  const { points } = await state(page);
  await page.reload();
  await ready(page);
  await expectState(page, { points });

  await open("?preset=belt");
  await send(page, { type: "speed", value: 11 });
  await page.click("#play");
  await expectState(page, { status: "converged", epochs: 11976, weights: [-225.50000000002262, 20], bias: 3772 });
  await expect.poll(() => page.evaluate(flaws)).toEqual([]);

  await open("?exercise=3&rule=zero-one");
  const place = () => page.evaluate(() => document.getElementById("practice-place").textContent);
  await expect.poll(place).toBe("1 of 6");
  await page.type("#practice-fields input", [3, 1, -0.5, -0.5, -1.5].join(TAB) + ENTER);
  await expect.poll(place).toBe("2 of 6");
});
