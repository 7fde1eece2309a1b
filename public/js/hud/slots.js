/** @import {Content} from "../api/mechanic.js" */
import { h, setText, show } from "../dom.js";

/** @param {HTMLElement} slot @param {Content} content */
function fill(slot, content) {
  show(slot, content);
  if (!(content instanceof Node)) setText(slot, content || "");
  else if (!content.isEqualNode(slot.firstChild)) slot.replaceChildren(content);
}

/**
 * Shows the mechanics' cards, and the first full screen that any of them wants.
 * @template When
 * @param {{card?: (moment: When) => Content, fullScreen?: (moment: When) => Content}[]} parts
 * @param {HTMLElement} cards
 * @param {HTMLElement} layer
 */
export function createSlots(parts, cards, layer) {
  /** @type {Map<object, HTMLElement>} */
  const slots = new Map();
  /** @param {When | null} moment */
  return (moment) => {
    for (const part of parts.filter(({ card }) => card)) {
      const slot = slots.get(part) ?? cards.appendChild(h("div", { class: "card" }));
      slots.set(part, slot);
      fill(slot, moment && part.card?.(moment));
    }
    fill(layer, moment && parts.map(({ fullScreen }) => fullScreen?.(moment)).find(Boolean));
    document.body.classList.toggle("taken-over", !layer.hidden);
  };
}
