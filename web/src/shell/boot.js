// Downloads the Go program, runs it in the page's iframe, and starts it again if it dies.

/**
 * @typedef {"browser" | "webgl" | "download" | "crash"} Failure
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

/** @type {(program: Blob) => void} */
let announceDownload;

/**
 * The program as it came, once it is known to be whole.
 * @type {Promise<Blob>}
 */
export const downloadedProgram = new Promise((resolve) => {
  announceDownload = resolve;
});

/**
 * @param {HTMLIFrameElement} iframe
 * @param {StageEvents} events
 */
export async function startStage(iframe, events) {
  if (!globalThis.WebAssembly?.compileStreaming || !globalThis.DecompressionStream) return events.onFail("browser");
  try {
    keepRunning(iframe, await download(events.onProgress), events);
  } catch (error) {
    console.warn(error);
    events.onFail(error instanceof WebAssembly.CompileError ? "browser" : "download");
  }
}

/** Asked only after a death: making a context can hold up the start for a third of a second. */
function hasWebGL2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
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
  const gunzip = () => new DecompressionStream("gzip");
  const wasm = response.body.pipeThrough(counter).pipeThrough(gunzip()).pipeThrough(gunzip()); // it is packed twice
  const headers = { "Content-Type": "application/wasm" };
  const module = await WebAssembly.compileStreaming(new Response(wasm, { headers }));
  announceDownload(new Blob(chunks));
  return module;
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
    if (running) events.onLost(); // the reader reloaded the frame
    running = true;
    let readyAt = Number.POSITIVE_INFINITY;
    stage.labReady = (bridge) => {
      readyAt = performance.now();
      try {
        events.onReady(bridge);
      } catch (error) {
        reportError(error); // thrown into Go, it would become a panic
      }
    };
    run(stage, new stage.Go(), module, () => {
      running = false;
      quickDeaths = performance.now() - readyAt < QUICK_DEATH_MS ? quickDeaths + 1 : 0;
      const blind = readyAt === Number.POSITIVE_INFINITY && !hasWebGL2();
      const hopeless = blind || quickDeaths >= MOST_QUICK_DEATHS;
      iframe.srcdoc = hopeless ? "" : STAGE_DOCUMENT;
      events.onLost();
      if (hopeless) events.onFail(blind ? "webgl" : "crash");
    });
  });
  iframe.srcdoc = STAGE_DOCUMENT;
}

/**
 * One life of the program. It ends by an exit, a trap or a lost WebGL context.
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
    go._scheduledTimeouts.clear(); // or wasm_exec.js would retry a due timer for ever
    console.warn("The stage stopped:", cause);
    onDeath();
  };

  go.exit = (code) => die(`exit code ${code}`);
  // Every callback enters Go here, so a trap shows here, whoever called.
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
