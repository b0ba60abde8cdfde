// Hosts that restrict the page. docs/teaching.md says what one must allow.
import { button, expect, ready, state, test } from "./fixtures.js";
import { programName } from "./host.js";
import { readTexts, TEXTS } from "./raw-keys.js";

// What the page tells a host to allow is what the tests allow.
const [POLICY, SANDBOX] = ["policy", "sandbox"].map((reason) => TEXTS[`page.failed.${reason}`].split("allow: ")[1]);

/** Serves a course page with the lab in a frame, and returns the names of the files that are then sent. */
function embed(host, { sandbox, headers = {} }) {
  const attribute = sandbox === undefined ? "" : `sandbox="${sandbox}"`;
  host.files.set("course.html", Buffer.from(`<iframe src="./?preset=and" width="1000" height="700" ${attribute}>`));
  const sent = [];
  host.send = (response, body, name) => {
    sent.push(name);
    response.writeHead(200, name === "course.html" ? {} : headers).end(body);
  };
  return sent;
}

const withPolicy = (policy) => ({ headers: { "Content-Security-Policy": policy } });
const without = (part) => withPolicy(POLICY.replace(part, ""));

test("a host that forbids too much gets the true explanation, and sends no program", async ({ page, host }) => {
  for (const [id, restriction] of [
    ["page.no-script", { sandbox: "" }],
    ["page.failed.sandbox", { sandbox: "allow-scripts" }],
    ["page.failed.sandbox", withPolicy("sandbox allow-scripts")],
    ["page.failed.policy", withPolicy("default-src 'self'")],
    ["page.failed.policy", without("'unsafe-inline'")],
    ["page.failed.policy", without("'wasm-unsafe-eval'")],
    ["page.failed.policy", withPolicy("style-src 'self'")],
    ["page.failed.policy", withPolicy("connect-src 'none'")],
    ["page.failed.policy", withPolicy("require-trusted-types-for 'script'")],
  ]) {
    await test.step(JSON.stringify(restriction), async () => {
      const sent = embed(host, restriction);
      await page.goto("course.html");
      const explanations = async () => {
        const shown = await page.frameLocator("iframe").locator("body").innerText();
        return Object.keys(TEXTS).filter((key) => /^page\.(failed|no-script)/.test(key) && shown.includes(TEXTS[key]));
      };
      await expect.poll(explanations).toEqual([id]);
      expect(sent).not.toContain(programName(host.files));
    });
  }
});

test("the lab runs on a host that allows only what it asks for, and no gamepads", async ({ page, host }) => {
  const headers = {
    "Content-Security-Policy": `default-src 'none'; ${POLICY}`,
    "Permissions-Policy": "gamepad=(), keyboard-map=(), fullscreen=(), clipboard-write=()",
  };
  embed(host, { sandbox: SANDBOX, headers });
  const complaints = [];
  page.on("console", (message) => {
    if (/Security Policy|stage stopped/.test(message.text())) complaints.push(message.text());
  });
  await page.goto("course.html");
  const [lab] = page.mainFrame().childFrames();
  await ready(lab);
  await lab.evaluate(async () => (await navigator.serviceWorker.ready).scope);
  await button(lab, "Epoch").click();
  await expect.poll(() => state(lab)).toMatchObject({ epochs: 1 });
  await lab.getByRole("tab", { name: "Views" }).click();
  await expect(lab.locator("#view-cards img").first()).not.toHaveJSProperty("naturalWidth", 0);
  expect(complaints).toEqual([]);
});

test("an old browser, or one with no WebAssembly, is told before the download", async ({ context, host }) => {
  const sent = embed(host, {});
  for (const [takeAway, id, languages] of [
    ["delete window.DecompressionStream", "page.failed.browser", ["en", "ro", "it"]],
    ["delete Array.prototype.toSorted", "page.failed.browser", ["en"]],
    ["CSS.supports = () => false", "page.failed.browser", ["en"]],
    ["delete window.WebAssembly", "page.failed.wasm", ["ro"]],
  ]) {
    const page = await context.newPage();
    await page.addInitScript(takeAway);
    await page.goto("?lang=ro");
    await expect(ready(page)).rejects.toThrow(readTexts("ro")[id]);
    const shown = await page.locator("body").innerText();
    for (const language of languages) expect(shown).toContain(readTexts(language)[id]);
    await page.close();
  }
  expect(sent).not.toContain(programName(host.files));
});
