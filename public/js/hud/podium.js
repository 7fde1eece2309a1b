/** @import {Look, Snapshot, TopRow} from "../wire.js" */
import { drawPortrait } from "../art/portrait.js";
import { h, onChange, show } from "../dom.js";
import { formatNumber, nameOf, t } from "../i18n.js";
import { ranked } from "../state/room.js";

/** @typedef {TopRow & {rank: number, look?: Look, costume?: string}} Winner */

const MEDALS = ["🥇", "🥈", "🥉"];

/** The three best players at the end. One who is out of view gets a medal for a face. @param {HTMLElement} root */
export function createPodium(root) {
  const title = h("h2");
  const places = h("ol", { class: "podium-places" });
  const card = h("section", { class: "card podium", hidden: true }, title, places);
  root.append(card);
  /** @type {Winner[]} */
  let shown = [];

  const render = onChange((/** @type {Winner[]} */ winners) => {
    title.textContent = t("podium.title");
    places.replaceChildren();
    winners.forEach(({ name, points, rank, look, costume }) => {
      const props = { class: "podium-figure", "aria-hidden": true };
      const canvas = h("canvas", { ...props, width: 240, height: 240 });
      const figure = look ? canvas : h("span", props, MEDALS[rank - 1]);
      const block = h("div", { class: "podium-block" }, h("b", null, rank), `★ ${formatNumber(points)}`);
      const label = h("bdi", null, name || t("someone"));
      label.style.setProperty("--letters", String(Math.max(1, ...name.split(" ").map(({ length }) => length))));
      places.append(h("li", { "data-rank": rank }, figure, label, block));
      if (look) drawPortrait(canvas, look, costume);
    });
  });

  return {
    /** @param {Snapshot} state @param {number} [_now] */
    update({ playing, top, walkers }, _now) {
      show(card, playing.last && top.length);
      // Emptied while hidden, so that a removed name stays nowhere in the page.
      shown = ranked(top.slice(0, card.hidden ? 0 : MEDALS.length)).map((row) => {
        // A winner who goes out of view keeps the look that was last seen.
        const seen = [...walkers, ...shown].find(({ id }) => id === row.id);
        return { ...row, name: nameOf(row), look: seen?.look, costume: seen?.costume };
      });
      render(shown);
    },
  };
}
