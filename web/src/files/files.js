// What comes into the page and what leaves it: tables, files, links, embeds and the autosave.
import { page } from "../shell/page.js";
import { Autosave } from "./autosave.js";
import { isEmbedded, showEmbedded } from "./embed.js";
import { download, setUpExport } from "./export.js";
import { setUpImport } from "./import.js";
import { currentLink, setUpShare } from "./share.js";

export function setUpFiles() {
  const autosave = new Autosave(!isEmbedded);
  page.onReady((restarted) => {
    page.bridge?.deliverTo(download, autosave.take.bind(autosave));
    if (restarted) autosave.recover();
    else autosave.begin();
  });
  if (isEmbedded) showEmbedded();
  else setUpImport(autosave);
  setUpShare();
  setUpExport();

  Object.assign(Reflect.get(window, "perceptron"), {
    scenario: () => JSON.parse(page.bridge?.scenario() ?? "null"),
    link() {
      const { link, problem } = currentLink();
      if (problem) throw new Error(problem);
      return link;
    },
  });
}
