import { defineConfig } from "@playwright/test";
import { chromiumFlags, findProgram } from "./tests/browsers.js";

// These save processor time. The benchmarks do without them.
const thriftyFlags = [
  // With no graphics card, the page's layers are put together faster without an imitation of one.
  "--disable-gpu-compositing",
  // Optimising the wasm takes longer than most tests last, so only functions that run very long are optimised.
  "--js-flags=--wasm-tiering-budget=1000000000",
];

// The times are generous because WebGL is drawn in software.
export default defineConfig({
  testDir: "tests",
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    screenshot: "only-on-failure",
    launchOptions: {
      // The shell has no windows of its own to draw, which saves a second of every test.
      executablePath: findProgram("CHROMIUM", "chromium-headless-shell", "chromium", "chromium-browser"),
      args: [...chromiumFlags, ...thriftyFlags],
    },
  },
  projects: [
    { name: "chromium", testIgnore: ["firefox.spec.js", "webkit.spec.js"] },
    { name: "firefox", testMatch: "firefox.spec.js" },
    { name: "webkit", testMatch: "webkit.spec.js" },
  ],
});
