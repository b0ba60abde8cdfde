// What comes into the page and what leaves it: tables, files, links, embeds and the autosave.
import { Autosave } from "./autosave.js";
import { isEmbedded, showEmbedded } from "./embed.js";
import { download, setUpExport } from "./export.js";
import { setUpImport } from "./import.js";
import { linkTo, setUpShare } from "./share.js";

/** @param {import("./page.js").Page} page */
export function setUpTransfers(page) {
  const autosave = new Autosave(page, !isEmbedded);
  page.onReady((restarted) => {
    page.bridge?.deliverTo(download, autosave.take.bind(autosave));
    if (restarted) autosave.recover();
    else autosave.begin();
  });
  if (isEmbedded) showEmbedded(page);
  else setUpImport(page, autosave);
  setUpShare(page);
  setUpExport(page);

  Object.assign(Reflect.get(window, "perceptron"), {
    scenario: () => JSON.parse(page.bridge?.scenario() ?? "null"),
    link() {
      const { link, problem } = linkTo(page);
      if (problem) throw new Error(problem);
      return link;
    },
  });
}
