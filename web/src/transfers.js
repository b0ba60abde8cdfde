/** @param {import("./page.js").Page} page */
export function setUpTransfers(page) {
  page.onReady(() => {
    const name = new URLSearchParams(location.search).get("preset");
    if (name) page.run({ type: "preset", name });
  });
}
