// Small DOM helpers. They write only what differs, so that an idle page does no work, and never write HTML.

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [_type] only tells the type checker what the element is
 */
export function byId(id, _type) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return /** @type {T} */ (element);
}

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [_type] as for byId
 * @param {ParentNode} [within]
 */
export const all = (selector, _type, within = document) => /** @type {T[]} */ ([...within.querySelectorAll(selector)]);

/** @type {(id: string, action: () => unknown) => void} */
export const onClick = (id, action) => byId(id).addEventListener("click", action);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string)} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @param {Node} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean | null} value null removes the attribute
 */
export function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * @param {HTMLElement} element
 * @param {unknown} shown
 */
export function show(element, shown) {
  if (element.hidden !== !shown) element.hidden = !shown;
}

/**
 * Greys a button out but leaves it focusable, so that the keyboard keeps its place.
 * @param {Element} button
 * @param {boolean} enabled
 */
export const enable = (button, enabled) => setAttribute(button, "aria-disabled", enabled ? null : true);

/**
 * Gives a parent one child for each item, and reuses the children that it has.
 * @template Item
 * @template {Element} Child
 * @param {Element} parent
 * @param {readonly Item[] | null | undefined} items
 * @param {(index: number) => Child} create
 * @param {(child: Child, item: Item, index: number) => void} update
 */
export function setChildren(parent, items, create, update) {
  while (parent.children.length > (items?.length ?? 0)) parent.lastElementChild?.remove();
  items?.forEach((item, i) => {
    update(/** @type {Child} */ (parent.children[i] ?? parent.appendChild(create(i))), item, i);
  });
}

/**
 * @param {Element} parent
 * @param {readonly string[] | null | undefined} texts
 * @param {"p" | "div" | "th" | "td" | "li" | "kbd" | "span"} tag of each text's element
 */
export const setTexts = (parent, texts, tag) => setChildren(parent, texts, () => make(tag), setText);

/**
 * @param {HTMLSelectElement} select
 * @param {readonly {value: string, text: string}[]} choices
 * @param {string} chosen
 */
export function setChoices(select, choices, chosen) {
  const createOption = () => make("option");
  setChildren(select, choices, createOption, (option, { value, text }) => {
    setAttribute(option, "value", value);
    setText(option, text);
  });
  setValue(select, chosen);
}

/**
 * @param {HTMLInputElement | HTMLSelectElement} control
 * @param {string | number} value
 */
export function setValue(control, value) {
  if (control.value !== String(value)) control.value = String(value);
}

/** Makes a row of a description list. */
export const createEntry = () => make("div", {}, make("dt"), make("dd"));

/**
 * @param {Element} body of a table
 * @param {readonly (string[] | null)[] | null | undefined} rows
 */
export function setRows(body, rows) {
  const createRow = () => make("tr");
  setChildren(body, rows, createRow, (row, cells) => setTexts(row, cells, "td"));
}

/**
 * @param {HTMLElement} bar
 * @param {number | null} share 0 where it is not known, null where nothing is under way
 */
export function showProgress(bar, share) {
  show(bar, share !== null);
  setAttribute(bar, "value", share || null);
}

/**
 * @param {HTMLInputElement} slider
 * @param {{at: number, text: string}} position
 */
export function setSlider(slider, { at, text }) {
  setValue(slider, at);
  setAttribute(slider, "aria-valuetext", text);
}
