import { gzipSync } from "node:zlib";
import { expect, state, test } from "./fixtures.js";
import { builtSite, programName } from "./host.js";

/** The same site as another release, with a title and a program's name of its own. */
function release(files, title, program = `stage-${title}.bin`) {
  const old = programName(files);
  const renamed = (name) => files.get(name).toString().replaceAll(old, program);
  const page = renamed("index.html").replace(
    /<head>(<meta name="release".*?>)?/,
    `<head><meta name="release" content="${title}">`,
  );
  return new Map([
    ["index.html", page],
    [
      "service-worker.js",
      renamed("service-worker.js").replace(/(?<=;base64,)[\w+/=]+/, gzipSync(page).toString("base64")),
    ],
    [program, files.get(old)],
  ]);
}

const shownRelease = (page) => page.locator("meta[name=release]").getAttribute("content");

/** Each kept file's name, with the release if it is a page. */
const keptFiles = (page) =>
  page.evaluate(async () => {
    const kept = [];
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const { url } of await cache.keys()) {
        const text = url.endsWith(".html") ? await (await cache.match(url))?.text() : "";
        kept.push([url.split("/").pop(), text?.match(/name="release" content="(\w+)"/)?.[1]].join(" ").trim());
      }
    }
    return kept.sort();
  });

async function expectKept(page, title, program = `stage-${title}.bin`) {
  await expect.poll(() => keptFiles(page)).toEqual([`index.html ${title}`, program]);
  const settled = async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    return !installing && !waiting && active.state === "activated";
  };
  await expect.poll(() => page.evaluate(settled)).toBe(true);
}

test.beforeEach(async ({ host, open }) => {
  host.files = release(host.files, "first");
  await expectKept(await open(), "first");
});

test("after one visit the site works with the host gone, at any of its addresses", async ({ host, open, page }) => {
  host.stop();
  await open("index.html?preset=xor");
  await page.getByRole("button", { name: "Epoch", exact: true }).click();
  await expect.poll(() => state(page)).toMatchObject({ epochs: 1, updates: 4 });
  await open();
});

test("the kept release serves when the host fails or never answers", async ({ host, open }) => {
  host.send = (response) => response.writeHead(503).end();
  expect(await shownRelease(await open())).toBe("first");
  host.send = () => {};
  expect(await shownRelease(await open())).toBe("first");
});

for (const [change, program] of [
  ["a new program", "stage-second.bin"],
  ["only a new page", "stage-first.bin"],
]) {
  test(`a release with ${change} shows at once and replaces the kept one whole`, async ({ host, open, page }) => {
    host.files = release(host.files, "second", program);
    expect(await shownRelease(await open())).toBe("second");
    await expectKept(page, "second", program);
    host.stop();
    expect(await shownRelease(await open())).toBe("second");
  });
}

test("a release that is half uploaded leaves the kept one whole", async ({ host, open, page }) => {
  host.files = release(host.files, "second").set("stage-second.bin", "cut short");
  const outcome = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const ended = new Promise((resolve) => {
      registration.onupdatefound = () => {
        registration.installing.onstatechange = (event) => resolve(event.target.state);
      };
    });
    await registration.update();
    return ended;
  });
  expect(outcome).toBe("redundant");
  host.stop();
  expect(await shownRelease(await open())).toBe("first");
});

test("the kept page is the published one", async ({ host, page }) => {
  const published = builtSite();
  host.files = published;
  await page.reload();
  const kept = () => page.evaluate(async () => (await caches.match("index.html"))?.text());
  await expect.poll(async () => (await kept()) === published.get("index.html").toString()).toBe(true);
});
