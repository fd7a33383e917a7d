/** Building elements. Strings always become text, never markup. */

/** @typedef {Node | string | number | false | null | undefined} Child */

const IMAGES = new URL("../../img/", import.meta.url).pathname;

/**
 * `onclick` and its like add listeners; the rest are attributes, left out when false, null or undefined.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown> | null} [props]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, props, ...children) {
  const element = document.createElement(tag);
  // After Back, a browser would put old values into these without telling the script that drew them.
  if (tag === "input" || tag === "select") element.setAttribute("autocomplete", "off");
  for (const [name, value] of Object.entries(props ?? {})) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2).toLowerCase(), /** @type {EventListener} */ (value));
    } else if (name.startsWith("aria-") && typeof value === "boolean") {
      element.setAttribute(name, String(value));
    } else if (isPresent(value)) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/**
 * Replace what an element holds.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter(isPresent);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
}

/** @param {unknown} value */
function isPresent(value) {
  return value !== false && value !== null && value !== undefined;
}

/**
 * An element that the page's template is known to hold.
 * @param {string} id
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {(id: string, text: string) => void} Equal text is left alone, so a screen reader does not repeat it. */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** Scrolls to the element in the URL's fragment, which did not exist yet when the browser looked for it. */
export function showAnchor() {
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

/** A newcomer's page has the cards' sheet in it. */
const addressOf = (/** @type {string} */ symbol) =>
  symbol.startsWith("cards.svg#") && document.getElementById("card-back")
    ? symbol.replace("cards.svg", "")
    : IMAGES + symbol;

/**
 * A decorative drawing from one of the sprite sheets.
 * @param {string} symbol Such as `cards.svg#card-TD`.
 * @param {string} className
 */
export function sprite(symbol, className) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const use = document.createElementNS("http://www.w3.org/2000/svg", "use");
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", addressOf(symbol));
  svg.append(use);
  return svg;
}

/** @type {(card: string, back?: string) => string} Its drawing in the player's deck. */
export function cardSymbol(card, back = document.documentElement.dataset.back ?? "lattice") {
  if (card === "back") return back === "lattice" ? "cards.svg#card-back" : `backs.svg#back-${back}`;
  return `${document.documentElement.dataset.print === "large" ? "large-" : ""}cards.svg#card-${card}`;
}

/** @type {(card: string, className: string) => SVGSVGElement} `card` is such as `TD`, or `back`. */
export function cardSprite(card, className) {
  const picture = sprite(cardSymbol(card), className);
  picture.dataset.picture = card;
  return picture;
}

/** Call it when the player has chosen another deck. */
export function redrawCards() {
  for (const picture of document.querySelectorAll("[data-picture]")) {
    const [use, href] = [
      picture.children[0],
      addressOf(cardSymbol(picture.getAttribute("data-picture") ?? "")),
    ];
    if (use.getAttribute("href") !== href) use.setAttribute("href", href);
  }
}

/** @param {string} name */
export function icon(name) {
  return sprite(`icons.svg#${name}`, "icon");
}

/** @type {(symbol: string, label: string, onclick: (event: Event) => unknown, kind?: string) => HTMLButtonElement} */
export function iconButton(symbol, label, onclick, kind = "quiet") {
  const props = { type: "button", class: `button ${kind} icon-only`, "aria-label": label, onclick };
  return el("button", props, icon(symbol));
}
