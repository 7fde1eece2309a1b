/** @import {Mechanic, Projector, ProjectorPart} from "../../api/mechanic.js" */
/** @import {Award} from "./awards.js" */
import { owlIsTalking } from "../../api/field.js";
import { h, onChange } from "../../api/page.js";
import { awardRow, awardsOf } from "./awards.js";
import { createCode, createWinners } from "./winners.js";

const EACH_MS = 1500;

/** The awards, handed out one at a time once the owl has had its say, in the place of its words. @param {Projector} projector @returns {ProjectorPart} */
function onProjector({ cards, play }) {
  const list = h("ul", { id: "awards", class: "awards" });
  cards.after(list);
  let startedAt = Infinity;
  const render = onChange((/** @type {Award[]} */ awards) => {
    if (awards.length > list.children.length) play("prize");
    list.replaceChildren(...awards.map(awardRow));
  });
  return {
    update({ state, now }) {
      if (!state.playing.last) startedAt = Infinity;
      else if (!owlIsTalking({ state, now })) startedAt = Math.min(startedAt, now);
      render(awardsOf(state).filter((_award, n) => now >= startedAt + n * EACH_MS));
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
    ru: {
      "panel.winners.code": "Код приза: {code}",
      "panel.winners": "Победители",
      "panel.winners.hint": "Тот же код показан на телефоне победителя",
      "panel.winners.unlisted": "Столько же очков ещё у {count}. Их коды есть в списке игроков и в результатах.",
    },
  },
};
