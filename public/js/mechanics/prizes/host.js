/** @import {Mechanic, Projector, ProjectorPart} from "../../api/mechanic.js" */
/** @import {Award} from "./awards.js" */
import { owlIsTalking } from "../../api/field.js";
import { h, onChange } from "../../api/page.js";
import { awardRow, awardsOf } from "./awards.js";
import { createCode, createWinners } from "./winners.js";

const EACH_MS = 4000;

/** The awards, one at a time and round again, in the place of the owl's words once it has had its say. @param {Projector} projector @returns {ProjectorPart} */
function onProjector({ cards, play }) {
  const list = h("ul", { id: "awards", class: "awards" });
  cards.after(list);
  let startedAt = Infinity;
  let given = 0;
  const render = onChange((/** @type {Award | undefined} */ award) => list.replaceChildren(award ? awardRow(award) : ""));
  return {
    update({ state, now }) {
      if (!state.playing.last) [startedAt, given] = [Infinity, 0];
      else if (!owlIsTalking({ state, now })) startedAt = Math.min(startedAt, now);
      const [awards, turn] = [awardsOf(state), Math.floor((now - startedAt) / EACH_MS)];
      if (given <= turn && given < awards.length) {
        given = turn + 1;
        play("prize");
      }
      render(owlIsTalking({ state, now }) ? undefined : awards[turn % awards.length]);
    },
  };
}

/** @type {Mechanic} */
export default {
  projector: onProjector,
  panel: () => ({ cards: { show: createWinners() }, player: createCode }),
  styles: new URL("./host.css", import.meta.url),
  words: {
    en: {
      "panel.winners.code": "Prize code: {code}",
      "panel.winners": "Winners",
      "panel.winners.hint": "Each winner's phone shows the same code",
      "panel.winners.unlisted": "The tie has {count} more. Their codes are under Players, and in the results.",
    },
  },
};
