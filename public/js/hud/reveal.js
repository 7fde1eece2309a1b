/** @import {Mechanic} from "../api/mechanic.js" */
/** @import {Snapshot} from "../wire.js" */
import { h, prefersStillness, setText, show } from "../dom.js";
import { formatNumber, t } from "../i18n.js";
import { partsOf } from "../mechanics/loader.js";
import { figuresOf } from "./figures.js";

const ALWAYS_SHOWN = 5; // the rest wait until there is something to count
const COUNT_MS = 2200;
const STAGGER_MS = 600;

/** @type {NonNullable<Mechanic["remark"]>[]} */
const remarks = partsOf(({ remark }) => remark);

/** The figure to show while counting up to `value`, slowing as it nears. @param {number} value @param {number} ms */
export function countUp(value, ms) {
  const share = Math.min(1, Math.max(0, ms / COUNT_MS));
  return Math.round(value * (1 - (1 - share) ** 3));
}

/** The round's true numbers, counted up one after another. @param {HTMLElement} root */
export function createReveal(root) {
  const title = h("h2");
  const last = h("p", { class: "reveal-last" });
  const figures = h("dl", { class: "figures" });
  const card = h("section", { class: "card reveal", hidden: true }, title, figures, last);
  root.append(card);
  let shownAt = 0;
  return {
    /** @param {Snapshot} state @param {number} now */
    update(state, now) {
      const reveal = state.playing.reveal && state.reveal;
      if (card.hidden) shownAt = now;
      show(card, reveal);
      if (!reveal) return;
      const elapsed = prefersStillness() ? Infinity : now - shownAt;
      setText(title, t("reveal.title"));
      setText(last, remarks.map((remark) => remark(reveal)).filter(Boolean).join(" · "));
      figuresOf(reveal).forEach(([key, count], index) => {
        const cell = figures.children[index] ?? figures.appendChild(h("div", null, h("dt"), h("dd")));
        show(cell, index < ALWAYS_SHOWN || count);
        setText(cell.children[0], t(`figure.${key}`, { count }));
        setText(cell.children[1], formatNumber(countUp(count, elapsed - index * STAGGER_MS)));
      });
    },
  };
}
