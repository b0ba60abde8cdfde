// What comes into the page and what leaves it: tables, files, links and embeds.
import { isEmbedded, showEmbedded } from "./embed.js";
import { setUpExport } from "./export.js";
import { setUpImport } from "./import.js";
import { setUpShare } from "./share.js";

export function setUpFiles() {
  if (isEmbedded) showEmbedded();
  else setUpImport();
  setUpShare();
  setUpExport();
}
