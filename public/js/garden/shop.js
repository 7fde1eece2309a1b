/** @import {Look} from "../wire.js" */
/** @import {Catalogue, Garden, Intent, Item, VisibleAction} from "./rules.js" */
import { drawPortrait } from "../art/portrait.js";
import { h, onChange } from "../dom.js";
import { t } from "../i18n.js";
import { drawRocket } from "./art.js";
import { createCandyTag, square } from "./pieces.js";

/**
 * @typedef {{act: (intent: Intent) => boolean, request: (command: VisibleAction) => void, getLook: () => Look | null | undefined}}
 *   ShopActions
 */

/**
 * Costumes, tried on the player's own character, and fireworks.
 * @param {Catalogue} catalogue
 * @param {ShopActions} actions
 */
export function createShop(catalogue, actions) {
  const wares = [
    ...catalogue.items.map((item) => createCostume(item, actions)),
    createFirework(catalogue.fireworkCost, actions),
  ];
  return {
    element: h(
      "div",
      { class: "garden-row", role: "group", "aria-label": t("garden.shop") },
      wares.map((ware) => ware.element),
    ),
    /** @param {Garden} garden */
    update: (garden) => wares.forEach((ware) => ware.update(garden)),
  };
}

/** @param {string} id @param {string} name @param {number} cost @param {() => void} onclick */
function createWare(id, name, cost, onclick) {
  const [canvas, tag] = [square(160), createCandyTag()];
  const element = h(
    "button",
    { type: "button", class: "garden-card", "data-item": id, onclick },
    canvas,
    h("b", null, name),
    " ",
    tag.element,
  );
  return {
    canvas,
    element,
    /** @param {Garden} garden @param {string} [action] in place of the price */
    label(garden, action) {
      tag.set(action ?? cost);
      element.classList.toggle("garden-dear", !action && cost > garden.candy);
      element.setAttribute("aria-label", `${name} ${action ?? t("garden.candy", { count: cost })}`);
    },
  };
}

/** @param {Item} item @param {ShopActions} actions */
function createCostume({ id, cost }, { act, request, getLook }) {
  let state = "for-sale";
  const { canvas, element, label } = createWare(id, t(`garden.item.${id}`), cost, () => {
    if (state === "for-sale") act({ type: "buy", item: id });
    else request({ type: "wear", item: state === "worn" ? null : id });
  });
  const paint = onChange((/** @type {Look} */ look) => drawPortrait(canvas, look, id));
  return {
    element,
    /** @param {Garden} garden */
    update(garden) {
      const [look, owned, worn] = [getLook(), garden.owned.includes(id), garden.wearing === id];
      if (look) paint(look);
      element.dataset.state = state = worn ? "worn" : owned ? "owned" : "for-sale";
      label(garden, owned ? t(worn ? "garden.takeOff" : "garden.wear") : undefined);
    },
  };
}

/** @param {number} cost @param {ShopActions} actions */
function createFirework(cost, { request }) {
  const { canvas, element, label } = createWare("firework", t("garden.firework"), cost, () =>
    request({ type: "firework" }),
  );
  drawRocket(canvas);
  return { element, update: label };
}
