// Builds a page round another Go program. It uses the product's own loader, so that the comparison is fair.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { visit } from "./browser.js";

/** boot.js and the modules that it imports, as one script. The product's page has them inline too. */
const loader = ["dom", "obstacles", "boot"]
  .map((name) => readFileSync(new URL(`../src/shell/${name}.js`, import.meta.url), "utf8").replace(/^import .*$/gm, ""))
  .join("\n");

/**
 * @param {string} name of the program's folder in cmd/bench
 * @param {{width: number, height: number}} size of the iframe
 * @returns {Map<string, Buffer>} the files of a site whose `perceptron.ready` gives the program's bridge
 */
export function programSite(name, { width, height }) {
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm", CGO_ENABLED: "0" };
  const go = (...args) => execFileSync("go", args, { env, encoding: "utf8" }).trim();
  const program = `build/bench/${name}.wasm`;
  go("build", "-trimpath", "-ldflags=-s -w", "-o", program, `./cmd/bench/${name}`);
  const gzipped = gzipSync(readFileSync(program), { level: 9 });
  const goScript = `${go("env", "GOROOT")}/lib/wasm/wasm_exec.js`;
  const stage = `<!doctype html><script>${readFileSync(goScript, "utf8")}</script><body>`;
  const page = `<!doctype html><meta charset="utf-8">
<iframe style="border: 0; width: ${width}px; height: ${height}px"></iframe>
<p id="refusal-browser" hidden></p><p id="refusal-policy" hidden></p>
<script type="module">
const PROGRAM = ${JSON.stringify({ url: "program.bin", size: gzipped.length })};
const STAGE_DOCUMENT = ${JSON.stringify(stage).replaceAll("<", "\\u003c")};
${loader}
window.perceptron = {
  ready: new Promise((resolve, reject) => startStage(document.querySelector("iframe"), {
    onProgress() {},
    onReady: (bridge) => requestAnimationFrame(() => resolve(bridge)),
    onLost() {},
    onFail: reject,
  }).catch(reject)),
};
</script>`;
  return new Map([
    ["index.html", Buffer.from(page)],
    ["program.bin", gzipped],
  ]);
}

/** The site of the bare Ebiten page, with a canvas as large as the product's. */
export async function bareSite() {
  const size = await visit(async (tab) => {
    await tab.open();
    await tab.settle();
    return tab.canvasSize();
  });
  return { size, files: programSite("bare", size) };
}
