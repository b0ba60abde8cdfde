// The header's More menu.

import { all, byId, setAttribute, show } from "./dom.js";

export function setUpMenu() {
  const [button, menu] = [byId("more-button"), byId("more")];
  const setOpen = (/** @type {boolean} */ open) => {
    // The focus returns to the button, so that a dialog that opens next gives it back to something in sight.
    if (!open && menu.contains(document.activeElement)) button.focus();
    show(menu, open);
    setAttribute(button, "aria-expanded", open);
  };
  button.addEventListener("click", () => setOpen(Boolean(menu.hidden)));
  for (const item of all("button", HTMLElement, menu)) {
    item.addEventListener("click", () => setOpen(false), { capture: true });
  }
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      if (target instanceof Element && !target.closest(".more")) setOpen(false);
    });
  }
  document.addEventListener("keydown", (event) => event.key === "Escape" && setOpen(false));
  addEventListener("blur", () => document.activeElement?.matches("iframe") && setOpen(false));
}
