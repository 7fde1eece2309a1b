import { wordsRevision } from "./i18n.js";

/** @typedef {Node | string | number | null | undefined | false} Child */

/**
 * Build an element. Strings become text, never markup.
 * Props are attributes (`class`, `aria-label`, `hidden: true`), or listeners when they start with `on`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any> | null} [props]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, props, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(props ?? {})) {
    if (value == null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2).toLowerCase(), value);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else element.setAttribute(name, value);
  }
  for (const child of children.flat()) {
    if (child != null && child !== false) element.append(child instanceof Node ? child : String(child));
  }
  return element;
}

/** @param {string} id of an element that the page is known to have */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Write only a change, so that screen readers and layout are left alone. @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {Element} element @param {unknown} shown */
export const show = (element, shown) => void element.toggleAttribute("hidden", !shown);

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Make a function that renders only when it is given something new, which makes it cheap to call on every frame.
 * @template {unknown[]} Inputs
 * @param {(...inputs: Inputs) => void} render
 * @returns {(...inputs: Inputs) => void}
 */
export function onChange(render) {
  let last = "";
  return (...inputs) => {
    const key = wordsRevision() + JSON.stringify(inputs);
    if (key === last) return;
    last = key;
    render(...inputs);
  };
}
