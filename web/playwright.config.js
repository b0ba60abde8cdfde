import { defineConfig } from "@playwright/test";
import { chromiumFlags, findProgram } from "./tests/browsers.js";

// The times are generous because WebGL is drawn in software.
export default defineConfig({
  testDir: "tests",
  workers: 1,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findProgram("CHROMIUM", "chromium", "chromium-browser"), args: chromiumFlags },
  },
  projects: [
    { name: "chromium", testIgnore: ["firefox.spec.js", "webkit.spec.js"] },
    { name: "firefox", testMatch: "firefox.spec.js" },
    { name: "webkit", testMatch: "webkit.spec.js" },
  ],
});
