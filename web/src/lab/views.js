// The Views tab: the picture beside the plot, chosen by its thumbnail, and how the plot itself is shown.

import { all, byId, setAttribute, setChildren, setChoices, setText, setValue, show } from "../shell/dom.js";
import { page } from "../shell/page.js";
import { closeDrawer, currentTab, pinProof } from "./tabs.js";
import { createCard, showCard } from "./thumbnails.js";

/** @param {Record<string, unknown>} keys of the scenario's view */
const change = (keys) => page.run({ type: "view", value: keys }) || page.redraw();

/** @param {string} id */
function choose(id) {
  change({ panel: id.replace("view/", "") });
  closeDrawer();
  // Where the page scrolls, the view opens above the tab and may be out of sight.
  if (byId("stage").getBoundingClientRect().top < 0) scrollTo({ top: 0 });
}

export function setUpViews() {
  const race = byId("race", HTMLSelectElement);
  const [orbit, proof] = ["orbit", "pin-proof"].map((id) => byId(id, HTMLInputElement));
  const switches = all("[data-shown]", HTMLInputElement);
  race.addEventListener("change", () => change({ race: race.value }));
  orbit.addEventListener("input", () => change({ orbit: [orbit.valueAsNumber, page.contents?.shown.orbit?.[1] ?? 0] }));
  proof.addEventListener("change", () => pinProof(proof.checked));
  for (const box of switches) box.addEventListener("change", () => change({ [box.dataset.shown ?? ""]: box.checked }));

  page.onContents(({ shown, views, races, options, panelText, figure, names, pictures }) => {
    const open = views?.find((view) => view.chosen);
    setAttribute(byId("stage"), "data-panel", open && open !== views?.[0] ? (shown.panel ?? "") : null);
    setAttribute(document.documentElement, "data-figure", figure || null);
    setAttribute(document.documentElement, "data-pictures", pictures || null);
    setText(byId("panel-text"), panelText);
    if (currentTab() !== "views") return;
    setChildren(byId("view-cards"), views, () => createCard(choose), showCard);
    show(byId("zoom"), !figure);
    show(byId("stretch"), names.inputs?.length === 2);
    setText(byId("view-about"), open?.line ?? "");
    setChoices(race, races.choices ?? [], races.value);
    setValue(orbit, (((shown.orbit?.[0] ?? 0) + 540) % 360) - 180);
    proof.checked = Boolean(shown.proof);
    for (const box of switches) box.checked = Boolean(Reflect.get(shown, box.dataset.shown ?? ""));
    for (const control of all("[data-option]")) show(control, options?.includes(control.dataset.option ?? ""));
  });
}
