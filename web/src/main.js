// Starts the page. Its scripts send commands and show state; maths, parsing and wording are Go's.
import { startStage } from "./boot.js";
import { setUpControls } from "./controls.js";
import { all, byId, setAttribute, setText, show } from "./dom.js";
import { setUpKeys } from "./keys.js";
import { setUpLessons } from "./lessons.js";
import { keepOffline } from "./offline.js";
import { Page } from "./page.js";
import { setUpPreferences } from "./preferences.js";
import { watchPresses } from "./press.js";
import { setUpReadout } from "./readout.js";
import { setUpSettings } from "./settings.js";
import { setUpStageInput } from "./stage-input.js";
import { setUpTables } from "./tables.js";
import { t } from "./texts.js";
import { setUpTransfers } from "./transfers.js";

const page = new Page();
const [iframe] = all("iframe", HTMLIFrameElement);

/** @param {string} id of the text that covers the stage */
function showPoster(id) {
  setAttribute(byId("loading-text"), "data-t", id);
  setText(byId("loading-text"), t(id));
  show(byId("poster"), true);
}

/** @type {Promise<void>} */
const ready = new Promise((resolve, reject) => {
  startStage(iframe, {
    onProgress: (share) => setAttribute(byId("progress"), "value", share),
    async onReady(bridge) {
      await page.connect(bridge);
      // By the next frame the stage shows what the page opened on.
      requestAnimationFrame(() => {
        show(byId("poster"), !page.bridge);
        resolve();
      });
    },
    onLost() {
      page.disconnect();
      showPoster("page.restarting");
    },
    onFail(reason) {
      showPoster(`page.failed.${reason}`);
      setAttribute(byId("poster"), "data-failed", reason);
      show(byId("progress"), false);
      show(byId("retry"), reason === "download" || reason === "crash");
      reject(new Error(t(`page.failed.${reason}`)));
    },
  });
});
ready.catch(() => {}); // the page has said why; a script that awaits it hears too

Object.assign(window, {
  perceptron: {
    ready,
    /** @param {Command | string} command */
    send(command) {
      const problem = page.send(command);
      if (problem) throw new Error(problem);
    },
    state: () => JSON.parse(page.bridge?.state() ?? "null"),
    /** @param {[number, number]} x a place on the plane, as in a point */
    locate: (x) => JSON.parse(page.bridge?.locate(JSON.stringify(x)) ?? "null"),
  },
});

byId("retry").addEventListener("click", () => location.reload());
// The language comes first, so that whatever opens next is worded in it.
setUpPreferences(page);
setUpStageInput(page, iframe);
setUpKeys(page);
setUpControls(page);
setUpReadout(page);
setUpSettings(page);
setUpTables(page);
setUpTransfers(page);
setUpLessons(page);
page.onReady((restarted) => restarted && page.notify(t("page.restarted")));
watchPresses();
keepOffline();
