// What comes into the page and what leaves it: tables, files, links, embeds and the autosave.
import { page } from "../shell/page.js";
import { Autosaver } from "./autosave.js";
import { isEmbedded, showEmbedded } from "./embed.js";
import { download, setUpExport } from "./export.js";
import { setUpImport } from "./import.js";
import { setUpShare } from "./share.js";

export function setUpFiles() {
  const autosaver = new Autosaver(!isEmbedded);
  page.onReady((restarted) => {
    page.bridge?.deliverTo(download, autosaver.take.bind(autosaver));
    if (restarted) autosaver.recover();
    else autosaver.begin();
  });
  if (isEmbedded) showEmbedded();
  else setUpImport(autosaver);
  setUpShare();
  setUpExport();
}
