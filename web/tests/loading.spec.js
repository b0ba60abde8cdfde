import { copyFileSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { button, CLASS_COLOURS, expect, pixels, ready, send, state, test } from "./fixtures.js";
import { programName } from "./host.js";

const texts = JSON.parse(readFileSync(new URL("../../assets/lang/en/page.json", import.meta.url)));

const expectFailure = (page, reason) => expect(page.getByText(texts[`page.failed.${reason}`])).toBeVisible();

async function expectBothClassesDrawn(page, scheme = "light") {
  for (const colour of CLASS_COLOURS[scheme]) {
    await expect.poll(async () => (await pixels(page)).count(colour)).toBeGreaterThan(40); // half a point
  }
}

for (const colorScheme of ["light", "dark"]) {
  test(`the first 100 KB show the controls and the opening picture, ${colorScheme}`, async ({ host, page }) => {
    host.send = (response, body, name) => name === "index.html" && response.write(body.subarray(0, 100_000));
    await page.emulateMedia({ colorScheme });
    await page.goto("./", { waitUntil: "commit" });
    for (const name of ["Reset", "Play", "Step", "Epoch"]) await expect(button(page, name)).toBeInViewport();
    await expect(page.getByRole("heading", { name: texts["page.headline"] })).toBeInViewport();
    await expect(page.getByRole("slider", { name: "Learning rate" })).toBeInViewport();
    await expectBothClassesDrawn(page, colorScheme);
  });
}

test("progress follows the download, and a click made meanwhile is kept", async ({ host, page }) => {
  let sendTheRest;
  host.send = (response, body, name) => {
    if (name !== programName(host.files)) return response.end(body);
    const half = body.length >> 1;
    response.write(body.subarray(0, half));
    sendTheRest = () => response.end(body.subarray(half));
  };
  await page.goto("./");
  const bar = page.getByRole("progressbar", { name: texts["page.loading"] });
  await expect.poll(() => bar.evaluate((element) => element.value)).toBeCloseTo(0.5, 2);
  await expect(button(page, "Back")).toBeHidden();
  await button(page, "Step").click();
  sendTheRest();
  await ready(page);
  await expect(bar).toBeHidden();
  await expect.poll(() => state(page)).toMatchObject({ steps: 1 });
  await expect(button(page, "Back")).toBeInViewport();
});

const HOSTS = {
  "compresses and caches nothing": (response, body) => response.setHeader("Cache-Control", "no-store").end(body),
  "compresses everything": (response, body) => response.setHeader("Content-Encoding", "gzip").end(gzipSync(body)),
};
for (const [habit, answer] of Object.entries(HOSTS)) {
  test(`a first visit takes at most 4 MB from a host that ${habit}`, async ({ host, open }) => {
    host.send = answer;
    const page = await open();
    await page.evaluate(async () => (await navigator.serviceWorker.ready).scope);
    console.log(`on the wire, with the offline copy: ${host.bytesSent()} bytes`);
    expect(host.bytesSent()).toBeGreaterThan(host.files.get(programName(host.files)).length * 0.9);
    expect(host.bytesSent()).toBeLessThanOrEqual(4_000_000);
  });
}

const BAD_DOWNLOADS = {
  "is missing": (response) => response.writeHead(404).end(),
  "breaks off": (response, body) => response.write(body.subarray(0, 500_000), () => response.destroy()),
  "is cut short": (response, body) => response.end(body.subarray(0, 500_000)),
  "is a login page": (response) => response.end("<h1>Sign in</h1>"),
};
for (const [fault, answer] of Object.entries(BAD_DOWNLOADS)) {
  test(`a download that ${fault} is reported, and can be tried again`, async ({ host, page }) => {
    const sound = host.send;
    host.send = (response, body, name) => (name === programName(host.files) ? answer : sound)(response, body);
    await page.goto("./");
    await expectFailure(page, "download");
    host.send = sound;
    await Promise.all([page.waitForEvent("load"), button(page, texts["page.retry"]).click()]);
    await ready(page);
  });
}

test("a browser with no WebGL2 is told so before the download", async ({ playwright, launchOptions, host }) => {
  const browser = await playwright.chromium.launch({ ...launchOptions, args: ["--disable-webgl2"] });
  try {
    const page = await browser.newPage({ locale: "en-GB" });
    await page.goto(host.url);
    await expectFailure(page, "webgl");
    expect(host.bytesSent()).toBeLessThan(2 * host.files.get("index.html").length);
  } finally {
    await browser.close();
  }
});

test("the single file works from a double-click, alone in its folder", async ({ page }, testInfo) => {
  const copy = testInfo.outputPath("week 1.html");
  copyFileSync(new URL("../../build/perceptron-lab.html", import.meta.url), copy);
  const address = `${pathToFileURL(copy)}?preset=and`;
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(address);
  await ready(page);
  await send(page, { type: "speed", value: 11 });
  await button(page, "Play").click();
  await expect.poll(() => state(page)).toMatchObject({ status: "converged", epochs: 9, weights: [3, 2], bias: -4 });
  await expectBothClassesDrawn(page);
  expect(requests).toEqual([address]);
});

test.describe("when the program dies", () => {
  // Counts the program's lives, and makes it die as `top.fate` says when it next reads the clock.
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const instantiate = WebAssembly.instantiate;
      WebAssembly.instantiate = (module, imports) => {
        top.lives = (top.lives ?? 0) + 1;
        const clock = imports.gojs["runtime.nanotime1"];
        imports.gojs["runtime.nanotime1"] = (stack) => {
          const fate = top.fate;
          if (fate !== "doom") top.fate = null;
          if (fate === "exit") imports.gojs["runtime.wasmExit"](stack);
          else if (fate) throw new WebAssembly.RuntimeError("unreachable");
          else clock(stack);
        };
        return instantiate(module, imports);
      };
    }),
  );

  const DEATHS = {
    "an exit": () => Object.assign(window, { fate: "exit" }).fate,
    "a trap": () => Object.assign(window, { fate: "trap" }).fate,
    "a lost WebGL context": () =>
      frames[0].document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
    "a reload of the frame": () => frames[0].location.reload(),
  };
  for (const [cause, kill] of Object.entries(DEATHS)) {
    test(`of ${cause}, it starts again with the work and without the host`, async ({ open, host }) => {
      const page = await open("?preset=or");
      await button(page, "Epoch").click();
      await expect.poll(() => state(page)).toMatchObject({ epochs: 1, playing: false });
      const { points, weights, bias, steps } = await state(page);
      await page.waitForTimeout(2000); // the page keeps the work a moment after each change
      host.stop();
      await page.evaluate(kill);
      await expect.poll(() => page.evaluate(() => window.lives)).toBe(2);
      await expect.poll(() => state(page)).toMatchObject({ points, weights, bias, steps });
      await expectBothClassesDrawn(page);
      await button(page, "Step").click();
      await expect.poll(() => state(page)).toMatchObject({ steps: steps + 1 });
    });
  }

  test("again and again, the page gives up and says so", async ({ page }) => {
    await page.addInitScript(() => Object.assign(window, { fate: "doom" }));
    await page.goto("./");
    await expectFailure(page, "crash");
    expect(await page.evaluate(() => window.lives)).toBe(3);
  });
});
