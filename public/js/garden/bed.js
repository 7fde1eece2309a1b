/** @import {Catalogue, Crop, Garden, Intent} from "./rules.js" */
import { h, onChange, prefersStillness, setText } from "../dom.js";
import { t } from "../i18n.js";
import { RIPE, drawPlot } from "./art.js";
import { square } from "./pieces.js";
import { seedOf } from "./rules.js";

const BOUNCE = [{ transform: "scale(1.12, 0.82)" }, { transform: "scale(0.94, 1.1)" }, { transform: "none" }];

/** What a plot needs next. @param {Crop | null} crop @param {number} now */
function needOf(crop, now) {
  if (!crop) return "plant";
  if (now >= crop.readyAt) return "harvest";
  return crop.watered ? "wait" : "water";
}

/**
 * The plots. One tap does whatever a plot needs.
 * @param {Catalogue} catalogue
 * @param {() => string} chosenSeed
 * @param {(intent: Intent) => boolean} act true if the rules allowed it
 */
export function createBed(catalogue, chosenSeed, act) {
  const plots = Array.from({ length: catalogue.plots }, (_, plot) => createPlot(plot, catalogue, chosenSeed, act));
  return {
    element: h(
      "div",
      { class: "garden-bed" },
      plots.map((plot) => plot.element),
    ),
    /** @param {Garden} garden @param {number} now */
    update: (garden, now) => plots.forEach((plot, n) => plot.update(garden.plots[n], now)),
  };
}

/**
 * @param {number} plot
 * @param {Catalogue} catalogue
 * @param {() => string} chosenSeed
 * @param {(intent: Intent) => boolean} act
 */
function createPlot(plot, catalogue, chosenSeed, act) {
  const [canvas, caption] = [square(256), h("span", { class: "garden-caption" })];
  const element = h("button", { type: "button", class: "garden-plot", onclick: tend }, canvas, caption);
  const paint = onChange(drawPlot.bind(null, canvas));
  /** @type {ReturnType<typeof needOf>} */
  let need = "plant";

  function tend() {
    const done = act(
      need === "plant" ? { type: need, plot, seed: chosenSeed() } : { type: need === "water" ? need : "harvest", plot },
    );
    if (done && !prefersStillness()) canvas.animate(BOUNCE, 280);
  }

  /** @param {Crop | null} crop @param {number} now */
  function update(crop, now) {
    element.dataset.need = need = needOf(crop, now);
    const seed = crop && seedOf(catalogue, crop);
    const leftMs = crop ? Math.max(0, crop.readyAt - now) : 0;
    const grown = seed ? Math.max(0, 1 - leftMs / seed.growMs) : 0;
    const action =
      need === "wait"
        ? t("garden.seconds", { count: Math.ceil(leftMs / 1000) })
        : t(`garden.${need}`, { count: seed?.yield ?? 0 });
    paint(seed?.id ?? null, Math.floor(grown * RIPE), crop?.watered ?? false);
    setText(caption, action);
    caption.style.setProperty("--grown", `${Math.round(grown * 100)}%`);
    const name = t(`garden.seed.${seed?.id ?? chosenSeed()}`);
    element.setAttribute("aria-label", t("garden.plotLabel", { number: plot + 1, seed: name, action }));
  }

  return { element, update };
}
