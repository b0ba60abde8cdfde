import { expect, test } from "./fixtures.js";

test("a raw key is a problem, in text or in an attribute, however briefly it shows", async ({
  page,
  host,
  problems,
}) => {
  const html = '<p data-t="page.play" data-t-title="page.pause">See page.html, or {abc}. <b>page.step</b></p>';
  host.files.set("keys.html", Buffer.from(html));
  await page.goto("keys.html");
  await page.locator("p").evaluate((p) => {
    p.firstChild.data = "Press “{page.lessons.again}”.";
    p.setAttribute("aria-label", "Erase point {point}");
    p.appendChild(new Option("⟦page.missing⟧")).remove();
  });
  const keys = () => problems.map((problem) => problem.match(/the raw key (\S+)/)[1]);
  await expect.poll(keys).toEqual(["page.step", "page.lessons.again", "{point}", "⟦page.missing⟧"]);
  problems.length = 0; // They would fail this test too.
});
