// Holds web/src to what the oldest supported browsers can do. `make lint-web` runs it.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { inMarkup, inScripts, inStyles } from "./features.js";
import { lacking, OLDEST } from "./support.js";

const web = fileURLToPath(new URL("..", import.meta.url));

/** Features that a browser may lack at no cost. */
const HARMLESS = [
  // A device sends no events for a kind of input that it does not have.
  /^api\.Element\.(contextmenu|touch\w+|wheel)_event$/,
  // A touch screen has no cursor, and no handle to resize a field by.
  /^css\.properties\.(cursor|resize)\b/,
  // The build adds the prefix that Safari needs.
  /^css\.properties\.user-select\b/,
];

const tooNew = (uses) => uses.filter(({ path }) => lacking(path) && !HARMLESS.some((harmless) => harmless.test(path)));

/** The last name in the path of each feature that is too new. */
const namesOfTooNew = (uses) => [...new Set(tooNew(uses).map(({ path }) => path.split(".").at(-1)))];

test("the page uses nothing that its oldest browsers lack", () => {
  const files = ["tsconfig.json", "tsconfig.worker.json"].flatMap((name) => [...inScripts(join(web, name))]);
  for (const name of readdirSync(join(web, "src"), { recursive: true })) {
    const find = { ".css": inStyles, ".html": inMarkup }[extname(name)];
    const path = join(web, "src", name);
    if (find) files.push([path, find(readFileSync(path, "utf8"))]);
  }
  const faults = files.flatMap(([file, uses]) =>
    tooNew(uses).map(({ line, path }) => `${file}:${line}: ${path} is not in ${lacking(path)}`),
  );
  assert.deepEqual([...new Set(faults)], []);
});

test("the refusals and the docs name the oldest browsers", () => {
  const languages = readdirSync(join(web, "../assets/lang"));
  for (const name of ["README.md", "docs/teaching.md", ...languages.map((code) => `assets/lang/${code}/page.json`)]) {
    const text = readFileSync(join(web, "..", name), "utf8");
    for (const [browser, release] of Object.entries(OLDEST)) {
      assert.match(text, new RegExp(`${browser}\\D+${release}\\b`, "i"), `${name} lacks ${browser} ${release}`);
    }
  }
});

test("newer styles are found, except in @supports", () => {
  const css = `
    @starting-style { a { opacity: 0; } }
    a:has(b) { --ink: light-dark(red, blue); content: "a" / ""; text-wrap: balance; margin: 1cap; }
    @supports (field-sizing: content) { a { field-sizing: content; } }
    a:is(b) { color: color-mix(in srgb, red, blue); height: 1dvh; }`;
  const found = ["starting-style", "has", "light-dark", "alt_text", "text-wrap", "balance", "cap"];
  assert.deepEqual(namesOfTooNew(inStyles(css)), found);
});

test("newer markup is found", () => {
  const html = '<search><p title="popover > name" popover></p><details name="a"></details><dialog inert>';
  assert.deepEqual(namesOfTooNew(inMarkup(html)), ["search", "popover", "name"]);
});

test("newer APIs are found, unless they are called only where they exist", (t) => {
  const dir = mkdtempSync(join(tmpdir(), "compat-"));
  t.after(() => rmSync(dir, { recursive: true }));
  const script = `
    Promise.withResolvers(URL.canParse(""), new Set().union, requestIdleCallback);
    document.body.role = document.body.matches(":has(a)");
    Object.assign(document.body, { ariaHidden: "true" }).addEventListener("scrollend", () => {});
    document.body.showPopover?.([].toSorted(), { popover: structuredClone(1) });`;
  writeFileSync(join(dir, "new.js"), script);
  writeFileSync(join(dir, "tsconfig.json"), JSON.stringify({ compilerOptions: { allowJs: true, target: "esnext" } }));
  const [uses] = inScripts(join(dir, "tsconfig.json")).values();
  const found = "withResolvers canParse_static union requestIdleCallback role ariaHidden has scrollend_event";
  assert.deepEqual(namesOfTooNew(uses), found.split(" "));
});
