// Starts the page. Its scripts only send commands and show contents. Go does the maths, the parsing and the wording.

import { setUpDocuments } from "./documents/documents.js";
import { isEmbedded } from "./files/embed.js";
import { setUpFiles } from "./files/files.js";
import { currentLink } from "./files/share.js";
import { setUpCheck } from "./lab/check.js";
import { setUpControls } from "./lab/controls.js";
import { setUpData } from "./lab/data.js";
import { setUpExamples } from "./lab/examples.js";
import { setUpHeadline } from "./lab/headline.js";
import { setUpMatch } from "./lab/match.js";
import { setUpNeuron } from "./lab/neuron.js";
import { setUpPad } from "./lab/pad.js";
import { setUpProof } from "./lab/proof.js";
import { setUpSettings } from "./lab/settings.js";
import { setUpStageInput } from "./lab/stage-input.js";
import { setUpTabs } from "./lab/tabs.js";
import { setUpTimeline } from "./lab/timeline.js";
import { setUpViews } from "./lab/views.js";
import { setUpWindow } from "./lab/window.js";
import { setUpLessons } from "./lessons/lessons.js";
import { startStage } from "./shell/boot.js";
import { all, byId, onClick, setAttribute, setText, show } from "./shell/dom.js";
import { setUpKeys } from "./shell/keys.js";
import { setUpMenu } from "./shell/menu.js";
import { keepOffline } from "./shell/offline.js";
import { page } from "./shell/page.js";
import { setUpPreferences } from "./shell/preferences.js";
import { watchPresses } from "./shell/press.js";
import { setUpProse } from "./shell/prose.js";
import { t } from "./shell/texts.js";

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
      // Until the page is connected, commands wait, so none is lost when the stored work opens.
      bridge.onChange = () => {};
      await readStoredWork();
      await page.connect(bridge);
      // By the next frame the stage shows what the page opened on.
      requestAnimationFrame(() => {
        show(byId("poster"), !page.bridge);
        resolve();
      });
    },
    onLost() {
      page.bridge = null;
      showPoster("page.restarting");
    },
    onFail(reason) {
      showPoster(`page.failed.${reason}`);
      setAttribute(byId("poster"), "data-failed", reason);
      show(byId("progress"), false);
      show(byId("retry"), reason === "download" || reason === "crash");
      reject(new Error(t(`page.failed.${reason}`)));
    },
  }).then((program) => program && keepOffline(program));
});
ready.catch(() => {}); // The poster shows the reason, so the rejection is not an uncaught error.

// docs/page-api.md describes this API.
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
    scenario: ({ history = false } = {}) => JSON.parse(page.bridge?.scenario(history) ?? "null"),
    link() {
      const { link, problem } = currentLink();
      if (problem) throw new Error(problem);
      return link;
    },
  },
});

onClick("retry", () => location.reload());
// The language comes first, so that whatever opens next is worded in it.
setUpPreferences();
setUpStageInput(iframe);
setUpKeys();
setUpControls();
setUpWindow();
setUpMenu();
setUpHeadline();
setUpTimeline();
setUpExamples();
setUpTabs();
setUpPad();
setUpNeuron();
setUpProof();
setUpViews();
setUpSettings();
setUpMatch();
setUpData();
setUpCheck();
const readStoredWork = setUpDocuments(!isEmbedded);
setUpFiles();
setUpLessons();
// This comes last, because it marks up the texts that the others have written.
setUpProse();
page.onReady((restarted) => restarted && page.notify(t("page.restarted")));
watchPresses();
