/** @param {import("./page.js").Page} _page */
export function setUpLessons(_page) {}
