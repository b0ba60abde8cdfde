// Pointer input over the stage. Ebiten would lose short clicks and trap Tab and
// scrolling, so it is given no events: they go from the DOM straight to the lab.

import { fallsThrough } from "../shell/clicks.js";
import { dismissComplaint } from "../shell/complaint.js";
import { setAttribute } from "../shell/dom.js";
import { handleKey } from "../shell/keys.js";
import { page } from "../shell/page.js";
import { t } from "../shell/texts.js";

const EBITEN_EVENTS =
  "keydown keyup keypress mousedown mouseup mousemove wheel touchstart touchend touchmove contextmenu".split(" ");

/** @param {HTMLIFrameElement} iframe */
export function setUpStageInput(iframe) {
  page.onReady(() => {
    const canvas = iframe.contentDocument?.querySelector("canvas");
    if (iframe.contentWindow && canvas) listen(iframe.contentWindow, canvas);
  });
  page.onContents((contents) => {
    const canvas = iframe.contentDocument?.querySelector("canvas");
    if (!canvas) return;
    setAttribute(canvas.ownerDocument.documentElement, "lang", contents.language);
    const plot = contents.figure ? `page.plot.${contents.figure}` : "page.plot";
    setAttribute(canvas, "aria-label", t(plot));
    if (contents.playing) return; // A screen reader would read out every change.
    const description = `${contents.description} ${contents.panelText} ${t(`${plot}.keys`)}`;
    if (canvas.textContent !== description && canvas.firstChild) canvas.firstChild.textContent = description;
  });
}

/**
 * @param {Window} stage
 * @param {HTMLCanvasElement} canvas
 */
function listen(stage, canvas) {
  canvas.tabIndex = 0;
  canvas.setAttribute("role", "application");
  canvas.append(Object.assign(stage.document.createElement("span"), { id: "description" }));
  canvas.setAttribute("aria-describedby", "description");

  /** @type {<Type extends keyof WindowEventMap>(type: Type, handler: (event: WindowEventMap[Type]) => void) => void} */
  const on = (type, handler) => stage.addEventListener(type, handler, { capture: true, passive: false });
  for (const type of EBITEN_EVENTS) stage.addEventListener(type, (event) => event.stopPropagation(), { capture: true });

  let holding = false;
  /** @type {(type: string, event: MouseEvent & Partial<PointerEvent>, scroll?: number) => void} */
  const pass = (type, event, scroll = 0) => {
    const { pointerId: id, clientX: x, clientY: y } = event;
    const secondary = event.button === 2 || (event.button === 0 && event.ctrlKey);
    const touch = event.pointerType === "touch";
    const fixed = touch && type === "down" && !pageScrolls();
    const passed = { type, id, x, y, secondary, scroll, touch, fixed, time: event.timeStamp };
    const reply = page.bridge?.pointer(JSON.stringify(passed));
    if (!reply) return;
    /** @type {Feedback} */
    const feedback = JSON.parse(reply);
    holding = feedback.holding;
    // Ebiten overwrites the canvas's own cursor, so stage.html takes it from this variable.
    stage.document.documentElement.style.setProperty("--cursor", feedback.cursor);
    if (type !== "move") page.refresh();
  };

  on("pointerdown", (event) => {
    if (event.button !== 0 && event.button !== 2) return;
    const frame = /** @type {Element} */ (stage.frameElement);
    const { left, top } = frame.getBoundingClientRect();
    const timeStamp = event.timeStamp + performance.now() - stage.performance.now(); // The frame has its own clock.
    if (fallsThrough({ x: left + event.clientX, y: top + event.clientY, timeStamp }, frame)) return;
    dismissComplaint();
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    pass("down", event);
  });
  on("pointermove", (event) => pass("move", event));
  on("pointerup", (event) => pass("up", event));
  on("pointercancel", (event) => pass("cancel", event));
  on("pointerout", (event) => pass("leave", event));
  on("contextmenu", (event) => event.preventDefault());
  // A touch that holds something must not scroll the page. Its pointer event came first and has set holding.
  for (const type of /** @type {const} */ (["touchstart", "touchmove"])) {
    on(type, (event) => holding && event.cancelable && event.preventDefault());
  }
  on("wheel", (event) => {
    if (pageScrolls() && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30);
    const isPinch = event.ctrlKey && Math.abs(pixels) < 30; // A trackpad sends a pinch as small turns with Ctrl.
    pass("wheel", event, isPinch ? 5 * pixels : pixels);
  });
  listenToKeyboard(canvas, on);
}

/** An embedded page cannot see whether its host scrolls, and takes it that it does. */
function pageScrolls() {
  const root = document.documentElement;
  return window.parent !== window || root.scrollHeight > root.clientHeight;
}

/**
 * The arrow keys move a cursor only after Tab has led to the plot. After a click they go on stepping.
 * @param {HTMLCanvasElement} canvas
 * @param {<Type extends keyof WindowEventMap>(type: Type, handler: (event: WindowEventMap[Type]) => void) => void} on
 */
function listenToKeyboard(canvas, on) {
  let clicked = false;
  let inPlot = false;
  const setInPlot = (/** @type {boolean} */ now) => {
    if (inPlot === now) return;
    inPlot = now;
    setAttribute(document.documentElement, "data-in-plot", now || null);
    page.bridge?.focus(now);
  };
  on("pointerdown", () => {
    clicked = true;
    if (inPlot) setAttribute(document.documentElement, "data-in-plot", null);
    inPlot = false;
  });
  canvas.addEventListener("focus", () => setInPlot(!clicked));
  canvas.addEventListener("blur", () => {
    const leftWindow = canvas.ownerDocument.activeElement === canvas && !document.hasFocus();
    if (!leftWindow) clicked = false;
    setInPlot(false);
  });
  on("keydown", (event) => handleKey(event, inPlot));
}
