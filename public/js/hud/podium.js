/** @import {Look, Snapshot, TopRow} from "../wire.js" */
import { drawPortrait } from "../art/portrait.js";
import { h, onChange, setText, show } from "../dom.js";
import { formatNumber, mention, nameOf, t } from "../i18n.js";
import { ranked } from "../state/room.js";

/** @typedef {TopRow & {rank: number, look?: Look, costume?: string}} Winner */

const MEDALS = ["🥇", "🥈", "🥉"];

/**
 * Who stands on the podium's steps. Those who tie for a place that has too few steps left share one, and are `level`.
 * @param {Pick<Snapshot, "top" | "tied">} state
 */
export function podiumOf({ top, tied }) {
  const placed = ranked(top).filter(({ rank }) => rank <= MEDALS.length);
  const level = placed.filter(({ rank }) => rank === placed[MEDALS.length]?.rank);
  return { alone: placed.slice(0, placed.length - level.length), level, unnamed: placed.length === top.length ? tied : 0 };
}

/** The three best players at the end, and all who tie with them. One who is out of view gets a medal for a face. @param {HTMLElement} root */
export function createPodium(root) {
  const title = h("h2");
  const places = h("ol", { class: "podium-places" });
  const tie = h("p", { class: "podium-tie" });
  const card = h("section", { class: "card podium", hidden: true }, title, places, tie);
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
    update(state, _now) {
      show(card, state.playing.last && state.top.length);
      // Emptied while hidden, so that a removed name stays nowhere in the page.
      const { alone, level, unnamed } = podiumOf(card.hidden ? { top: [], tied: 0 } : state);
      shown = alone.map((row) => {
        // A winner who goes out of view keeps the look that was last seen.
        const seen = [...state.walkers, ...shown].find(({ id }) => id === row.id);
        return { ...row, name: nameOf(row), look: seen?.look, costume: seen?.costume };
      });
      const sharedStep = level.slice(0, 1).map((row) => ({ ...row, name: t("podium.tie", { count: level.length + unnamed }) }));
      render([...shown, ...sharedStep]);
      const names = level.map((row) => mention(nameOf(row))).join(", ");
      setText(tie, level.length ? `${MEDALS[level[0].rank - 1]} ${unnamed ? t("podium.more", { names, count: unnamed }) : names}` : "");
    },
  };
}
