// What in a browser or a host keeps the program from running. Each obstacle has a text, page.failed.NAME.

import { byId } from "./dom.js";

/** @typedef {"browser" | "policy" | "sandbox" | "wasm" | "webgl"} Obstacle */

const EMPTY_WASM = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

/**
 * Returns the first obstacle that can be found before the download.
 * @param {HTMLIFrameElement} iframe in which the program is to run
 * @returns {Obstacle | null}
 */
export function findObstacle(iframe) {
  // gate.js has put these up, or left them up.
  if (!byId("refusal-browser").hidden) return "browser";
  if (!byId("refusal-policy").hidden) return "policy";
  // In a sandbox without allow-same-origin, even the page's own frame is foreign to it.
  if (!iframe.contentDocument) return "sandbox";
  if (!globalThis.WebAssembly) return "wasm";
  try {
    new WebAssembly.Module(EMPTY_WASM); // This needs 'wasm-unsafe-eval'.
    document.createElement("iframe").srcdoc = ""; // This fails where Trusted Types are required.
  } catch {
    return "policy";
  }
  return hasWebGL2() ? null : "webgl";
}

export function hasWebGL2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

/** @param {() => void} listener called if a content security policy refuses the download */
export function onPolicyRefusal(listener) {
  document.addEventListener("securitypolicyviolation", ({ disposition, effectiveDirective }) => {
    if (disposition === "enforce" && effectiveDirective === "connect-src") listener();
  });
}
