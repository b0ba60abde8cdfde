// As much of a WebDriver client as the WebKit tests need. Playwright drives only its own patched WebKit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { findProgram } from "./browsers.js";

/** WebDriver's characters for two keys. */
export const [TAB, ENTER] = ["\uE004", "\uE007"];

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/**
 * Starts WebKitGTK's MiniBrowser, which needs a display. The page has a few of the methods of Playwright's.
 * @returns {Promise<{page: ReturnType<typeof pageOf>, stop: () => Promise<void>}>}
 */
export async function startWebKit() {
  const port = await freePort();
  const env = { ...process.env, LANGUAGE: "en_GB", LC_ALL: "C.UTF-8" };
  const program = findProgram("WEBKIT_DRIVER", "WebKitWebDriver");
  // The browser's web process outlives the driver, so they get a process group of their own, which is ended whole.
  const driver = spawn(program, [`--port=${port}`], { env, stdio: "ignore", detached: true });
  const end = () => process.kill(-driver.pid, "SIGKILL");
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => call("GET", "/status")).toPass({ timeout: 30_000 });
    const capabilities = { alwaysMatch: { timeouts: { script: 120_000 } } };
    const session = `/session/${(await call("POST", "/session", { capabilities })).sessionId}`;
    return {
      page: pageOf((method, path, body) => call(method, session + path, body)),
      stop: () => call("DELETE", session).finally(end),
    };
  } catch (error) {
    end();
    throw error;
  }
}

/** @param {(method: string, path: string, body?: object) => Promise<any>} call makes a request in the session */
function pageOf(call) {
  const find = (selector) => call("POST", "/element", { using: "css selector", value: selector });
  const elementPath = async (selector) => `/element/${Object.values(await find(selector))[0]}`;
  const evaluate = (run, value) =>
    call("POST", "/execute/sync", { script: `return (${run})(...arguments)`, args: [value] });
  // The driver may answer while the old document is still there, so the new one is waited for.
  const navigate = async (path, body) => {
    await evaluate(() => Reflect.set(window, "isLeft", true));
    await call("POST", path, body);
    const progress = () => !window.isLeft && document.URL !== "about:blank" && document.readyState;
    await expect(async () => expect(await evaluate(progress)).toBe("complete")).toPass({ timeout: 60_000 });
  };
  return {
    evaluate,
    goto: (url) => navigate("/url", { url }),
    reload: () => navigate("/refresh", {}),
    resize: (width, height) => call("POST", "/window/rect", { width, height }),
    /** Clicks the middle of an element. */
    click: async (selector) => call("POST", `${await elementPath(selector)}/click`, {}),
    type: async (selector, text) => call("POST", `${await elementPath(selector)}/value`, { text }),
    screenshot: async (selector) =>
      Buffer.from(await call("GET", `${await elementPath(selector)}/screenshot`), "base64"),
  };
}
