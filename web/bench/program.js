// A page for another Go program, loaded by the product's own loader: gzipped, compiled while it arrives, in an iframe.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/**
 * @param {import("./main.js").Options} options
 * @param {{width: number, height: number}} size of the iframe
 * @returns {Map<string, Buffer>} the files of a site whose `perceptron.ready` gives the program's bridge
 */
export function programSite({ program, goScript }, { width, height }) {
  const gzip = (data) => gzipSync(data, { level: 9 });
  const gzipped = gzip(gzip(readFileSync(program)));
  const stage = `<!doctype html><script>${readFileSync(goScript, "utf8")}</script><body>`;
  const page = `<!doctype html><meta charset="utf-8">
<iframe style="border: 0; width: ${width}px; height: ${height}px"></iframe>
<script type="module">
const PROGRAM = ${JSON.stringify({ url: "program.bin", size: gzipped.length })};
const STAGE_DOCUMENT = ${JSON.stringify(stage).replaceAll("<", "\\u003c")};
${readFileSync(new URL("../src/shell/boot.js", import.meta.url), "utf8")}
window.perceptron = {
  ready: new Promise((resolve, reject) => startStage(document.querySelector("iframe"), {
    onProgress() {},
    onReady: (bridge) => requestAnimationFrame(() => resolve(bridge)),
    onLost() {},
    onFail: reject,
  })),
};
</script>`;
  return new Map([
    ["index.html", Buffer.from(page)],
    ["program.bin", gzipped],
  ]);
}

/**
 * The site of the bare Ebiten page, with a canvas as large as the product's.
 * @param {import("./browser.js").Browser} browser
 * @param {import("./main.js").Options} options
 */
export async function bareSite(browser, options) {
  const size = await browser.visit(async (tab) => {
    await tab.open();
    await tab.settle();
    return tab.canvasSize();
  });
  return { size, files: programSite(options, size) };
}
