// What the oldest supported browsers can do, according to MDN's compatibility data.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** Features by path, such as `data.css.selectors.has`. */
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @type {Record<string, string>} the oldest release of each browser that can run the page */
export const OLDEST = JSON.parse(readFileSync(new URL("../../cmd/buildsite/browsers.json", import.meta.url)));

/** @type {(release: string, oldest: string) => boolean} */
const isBy = (release, oldest) => release.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;

/**
 * Says which browsers lack a feature, or returns "" if none does or MDN knows no such feature.
 * @param {string} path
 */
export function lacking(path) {
  const support = path.split(".").reduce((parent, name) => parent?.[name], data)?.__compat?.support;
  const has = ([browser, oldest]) =>
    [support[browser]].flat().some(({ version_added: added, version_removed: removed, ...rest }) => {
      const isPlain = !rest.flags && !rest.alternative_name && !rest.prefix;
      return isPlain && added && /\d/.test(added) && isBy(added, oldest) && !(removed && isBy(removed, oldest));
    });
  const browsers = support ? Object.entries({ ...OLDEST, safari_ios: OLDEST.safari }) : [];
  return browsers
    .filter((browser) => !has(browser))
    .map((browser) => browser.join(" "))
    .join(", ");
}
