// The first visit, from a host that compresses nothing and does not know wasm.
import assert from "node:assert/strict";
import { visit } from "./browser.js";
import { bareSite } from "./program.js";
import { atMost, interleave, median, medianRatio, row } from "./rows.js";

const FIRST_BYTES = 100_000;
const MOST_BYTES = 4_000_000;

/** @type {import("./main.js").Part} */
export async function loading(options) {
  const bare = await bareSite();
  // Visits are short and uneven, so there are more of them.
  const [product, base] = await interleave(3 * options.rounds, [
    () => visit(readyForInput),
    () => visit((tab) => tab.open(), bare.files),
  ]);
  const times = `${median(product).toFixed(0)} and ${median(base).toFixed(0)} ms`;
  return [
    await visit(firstPicture),
    await visit(download),
    atMost("time until ready for input against a bare page", 1.6, medianRatio(product, base), times),
  ];
}

async function readyForInput(tab) {
  const took = await tab.open();
  await tab.send("step");
  assert.equal((await tab.state()).steps, 1);
  return took;
}

/** The host stalls before the page's dialogs and script, and sends nothing else. */
async function firstPicture({ page, host }) {
  const sent = host.files.get("index.html").indexOf("</main>");
  assert(sent > 0, "the page has no main part");
  host.send = (response, body, name) => name === "index.html" && response.write(body.subarray(0, sent));
  await page.evaluate((url) => void setTimeout(() => location.assign(url)), host.url);
  const shown = await page
    .waitForFunction(showsControlsAndPlot, { polling: 100, timeout: 10_000 })
    .then(() => true)
    .catch(() => false);
  const result = shown ? `${(sent / 1e3).toFixed(1)} KB` : "not shown before the dialogs";
  return row("bytes until the controls and the plot show", "≤ 100 KB", shown && sent <= FIRST_BYTES, result);
}

function showsControlsAndPlot() {
  const inView = (element) => element.checkVisibility() && element.getBoundingClientRect().bottom <= innerHeight;
  const buttons = [...document.querySelectorAll("button")].filter(inView).map((button) => button.textContent.trim());
  const plot = [...document.querySelectorAll("#poster svg")].find(inView);
  const painted = performance.getEntriesByName("first-contentful-paint").length > 0;
  return painted && plot?.childElementCount > 10 && ["Play", "Step", "Reset"].every((name) => buttons.includes(name));
}

/** Counts all that a first visit fetches, the offline copy and the headers included. */
async function download(tab) {
  await tab.open();
  await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const bytes = tab.host.bytesSent();
  const site = [...tab.host.files.values()].reduce((sum, file) => sum + file.length, 0);
  assert(bytes >= site, `only ${bytes} of the site's ${site} bytes were counted`);
  return row("bytes on the wire", "≤ 4 MB", bytes <= MOST_BYTES, `${(bytes / 1e6).toFixed(3)} MB`);
}
