// Downloads the Go program, runs it in the page's iframe, and starts it again if it dies.

import { findObstacle, hasWebGL2, onPolicyRefusal } from "./obstacles.js";

/**
 * @typedef {import("./obstacles.js").Obstacle | "download" | "crash"} Failure
 *
 * @typedef {object} StageEvents
 * @property {(share: number) => void} onProgress of the download, from 0 to 1
 * @property {(bridge: any) => void} onReady at the first start and after each restart
 * @property {() => void} onLost the bridge is dead: its functions now return undefined
 * @property {(reason: Failure) => void} onFail nothing more will happen
 *
 * @typedef {object} GoRuntime what wasm_exec.js defines
 * @property {WebAssembly.Imports} importObject
 * @property {(instance: WebAssembly.Instance) => Promise<void>} run
 * @property {(code: number) => void} exit
 * @property {() => void} _resume
 * @property {Map<number, number>} _scheduledTimeouts
 *
 * @typedef {Window & typeof globalThis & {Go?: new () => GoRuntime, labReady?: (bridge: any) => void}} StageWindow
 */

const QUICK_DEATH_MS = 15_000;
const MOST_QUICK_DEATHS = 3;

/**
 * @param {HTMLIFrameElement} iframe
 * @param {StageEvents} events
 * @returns {Promise<Blob | void>} the program as it was downloaded, if it is whole
 */
export async function startStage(iframe, events) {
  await new Promise((resume) => setTimeout(resume)); // Looking for WebGL is slow, so the page is set up first.
  const obstacle = findObstacle(iframe);
  if (obstacle) return events.onFail(obstacle);
  // A download that a policy refuses fails like any other. The browser tells of the policy before or after.
  let refused = false;
  onPolicyRefusal(() => {
    refused = true;
    events.onFail("policy");
  });
  try {
    const { module, gzipped } = await download(events.onProgress);
    keepRunning(iframe, module, events);
    return gzipped;
  } catch (error) {
    console.warn(error);
    if (!refused) events.onFail(error instanceof WebAssembly.CompileError ? "browser" : "download");
  }
}

/**
 * Unpacks and compiles the program while it arrives.
 * @param {(share: number) => void} onProgress
 */
async function download(onProgress) {
  const response = await fetch(PROGRAM.url);
  if (!response.ok || !response.body) throw new Error(`${PROGRAM.url}: status ${response.status}`);
  /** @type {BlobPart[]} */
  const chunks = [];
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      chunks.push(chunk);
      received += chunk.length;
      onProgress(Math.min(1, received / PROGRAM.size));
      controller.enqueue(chunk);
    },
  });
  const wasm = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  const module = await WebAssembly.compileStreaming(new Response(wasm, { headers }));
  return { module, gzipped: new Blob(chunks) };
}

/**
 * Runs the program in each document that the iframe loads, and loads another when it dies.
 * @param {HTMLIFrameElement} iframe
 * @param {WebAssembly.Module} module
 * @param {StageEvents} events
 */
function keepRunning(iframe, module, events) {
  let quickDeaths = 0;
  let running = false;
  iframe.addEventListener("load", () => {
    const stage = /** @type {StageWindow} */ (iframe.contentWindow);
    if (!stage.Go) return;
    if (running) events.onLost(); // The user has reloaded the frame.
    running = true;
    let readyAt = Number.POSITIVE_INFINITY;
    stage.labReady = (bridge) => {
      readyAt = performance.now();
      try {
        events.onReady(bridge);
      } catch (error) {
        reportError(error); // If it reached Go, it would become a panic.
      }
    };
    run(stage, new stage.Go(), module, () => {
      running = false;
      quickDeaths = performance.now() - readyAt < QUICK_DEATH_MS ? quickDeaths + 1 : 0;
      const noWebGL = readyAt === Number.POSITIVE_INFINITY && !hasWebGL2();
      const givingUp = noWebGL || quickDeaths >= MOST_QUICK_DEATHS;
      iframe.srcdoc = givingUp ? "" : STAGE_DOCUMENT;
      events.onLost();
      if (givingUp) events.onFail(noWebGL ? "webgl" : "crash");
    });
  });
  iframe.srcdoc = STAGE_DOCUMENT;
}

/**
 * Runs the program until it exits, traps or loses its WebGL context.
 * @param {StageWindow} stage
 * @param {GoRuntime} go
 * @param {WebAssembly.Module} module
 * @param {() => void} onDeath
 */
function run(stage, go, module, onDeath) {
  let alive = true;
  /** @param {unknown} cause */
  const die = (cause) => {
    if (!alive) return;
    alive = false;
    go._scheduledTimeouts.clear(); // Otherwise wasm_exec.js would retry a due timer for ever.
    console.warn("The stage stopped:", cause);
    onDeath();
  };

  // Ebiten asks for the gamepads in every frame, which throws if the host's permissions policy forbids them.
  stage.navigator.getGamepads = () => [];
  go.exit = (code) => die(`exit code ${code}`);
  // Every call into Go passes through _resume, so every trap can be caught there.
  const resume = go._resume.bind(go);
  go._resume = () => {
    try {
      if (alive) resume();
    } catch (trap) {
      die(trap);
    }
  };
  // Ebiten would reload the frame by itself and draw on the dead context meanwhile.
  const onContextLost = (/** @type {Event} */ event) => {
    event.stopPropagation();
    die("lost WebGL context");
  };
  stage.addEventListener("webglcontextlost", onContextLost, { capture: true });

  stage.WebAssembly.instantiate(module, go.importObject)
    .then((instance) => go.run(instance))
    .catch(die);
}
