import { button, expect, ready, send, skipPainting, state, test } from "./fixtures.js";
import { openTab } from "./plot.js";

test.describe("in a Romanian browser", () => {
  test.use({ locale: "ro-RO" });

  test("the page starts in Romanian, switches without losing work, and remembers", async ({ open }) => {
    const page = await open("?preset=worked");
    await expect(page.locator("html")).toHaveAttribute("lang", "ro");
    await button(page, "Pas").click();
    const firstColumn = page.locator("#sum tr > :nth-child(2)");
    await expect(firstColumn).toHaveText(["w₁", "0,5", "+0,2", "0,7"]);
    const work = await state(page);
    await page.locator("#more-button").click();
    await page.locator("#language").selectOption("it");
    await expect(button(page, "Passo")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "it");
    expect(await state(page)).toEqual(work);
    await page.locator("#language").selectOption("en");
    await expect(firstColumn).toHaveText(["w₁", "0.5", "+0.2", "0.7"]);
    await page.reload();
    await ready(page);
    await expect(button(page, "Step")).toBeVisible();
  });
});

/** Runs in the page: the visible text that is clipped by its box or by the window. */
function cutOff() {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const width = document.documentElement.clientWidth;
  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  return [...root.querySelectorAll("*")]
    .filter((element) => {
      const box = element.getBoundingClientRect();
      if (box.width < 2 || !element.checkVisibility() || element.closest(".scroller, svg")) return false;
      if (box.left < -1 || box.right > width + 1) return true;
      if (element.matches("select") && getComputedStyle(element).opacity !== "0") {
        const { font, appearance } = getComputedStyle(element);
        const arrow = appearance === "none" ? 0 : 20;
        ruler.font = font;
        return ruler.measureText(element.selectedOptions[0]?.text ?? "").width > element.clientWidth - arrow;
      }
      return element.matches("button, summary, p, label, h2") && element.scrollWidth > element.clientWidth + 1;
    })
    .map((element) => `${element.tagName}#${element.id} ${element.textContent.trim().slice(0, 40)}`);
}

for (const language of ["en", "ro", "it"]) {
  test(`on a phone no text is cut off or missing: ${language}`, async ({ open, page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await skipPainting(page);
    await open(`?lang=${language}`);
    const expectWhole = async (where) => {
      expect(await page.evaluate(cutOff), where).toEqual([]);
      expect(await page.locator("body").innerText(), where).not.toMatch(/⟦|\{[a-z]+\}/);
    };
    await expectWhole("the first screen");
    for (const name of ["belt", "fraud", "xor"]) {
      await send(page, { type: "preset", name });
      await send(page, { type: "view", value: { proof: true, panel: "race" } });
      await send(page, { type: "epochs", value: 3 });
      for (const tab of ["proof", "neuron", "views", "data", "settings"]) {
        await openTab(page, tab);
        await expect(page.locator(`#${tab}-panel`)).toBeVisible();
        await expectWhole(`${name}, ${tab}`);
      }
    }
    const more = page.locator("#more-button");
    await more.click();
    await expectWhole("the More menu");
    await page.keyboard.press("Escape");
    const openers = await page.locator("header [aria-haspopup=dialog]").all();
    expect(openers.length).toBeGreaterThan(5);
    for (const opener of openers) {
      if (await opener.isHidden()) await more.click();
      await opener.click();
      await expect(page.locator("dialog[open]")).toBeVisible();
      await expectWhole(await opener.getAttribute("id"));
      await page.keyboard.press("Escape");
    }
  });
}
