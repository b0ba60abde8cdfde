// The page's own address. It may be a file's, whose location.origin is "null" in Firefox.

/** The address with no query and no fragment. */
export const bareAddress = () => location.href.split(/[?#]/)[0];

/**
 * Changes the address and stays on the page.
 * @param {URL | string} url
 */
export function replaceAddress(url) {
  if (String(url) === location.href) return;
  try {
    history.replaceState(history.state, "", url);
  } catch {
    // A page that its host shows from srcdoc or from a blob has an address that cannot change.
  }
}
