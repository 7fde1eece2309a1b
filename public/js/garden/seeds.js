/** @import {Catalogue, Garden} from "./rules.js" */
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { drawSeed } from "./art.js";
import { createCandyTag, square } from "./pieces.js";
import { price } from "./rules.js";

/**
 * The seed packets, of which one is in hand.
 * @param {Catalogue} catalogue
 * @param {string} chosen
 * @param {(seed: string) => void} choose
 */
export function createSeeds(catalogue, chosen, choose) {
  const packets = catalogue.seeds.map((seed) => {
    const [canvas, tag] = [square(128), createCandyTag()];
    const [name, seconds] = [t(`garden.seed.${seed.id}`), seed.growMs / 1000];
    drawSeed(canvas, seed.id);
    const radio = h("input", {
      type: "radio",
      name: "garden-seed",
      value: seed.id,
      checked: seed.id === chosen,
      "aria-label": t("garden.seedLabel", { seed: name, cost: seed.cost, count: seed.yield, seconds }),
      onchange: () => choose(seed.id),
    });
    const terms = h("small", null, `+${seed.yield} · ${t("garden.seconds", { count: seconds })}`);
    const card = h(
      "span",
      { class: "garden-card", "aria-hidden": "true" },
      canvas,
      tag.element,
      h("b", null, name),
      terms,
    );
    return { seed, tag, card, element: h("label", { class: "garden-seed" }, radio, card) };
  });

  return {
    element: h(
      "div",
      { class: "garden-row", role: "radiogroup", "aria-label": t("garden.seeds") },
      packets.map((packet) => packet.element),
    ),
    /** @param {Garden} garden */
    update(garden) {
      for (const { seed, tag, card } of packets) {
        const cost = price(garden, catalogue, seed);
        tag.set(cost);
        card.classList.toggle("garden-dear", cost > garden.candy);
      }
    },
  };
}
