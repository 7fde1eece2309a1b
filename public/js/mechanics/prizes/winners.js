/** @import {PanelSession, Piece} from "../../api/host.js" */
/** @import {Snapshot} from "../../wire.js" */
import { box } from "../../api/host.js";
import { h, nameOf, onChange, ranked, show, t } from "../../api/page.js";
import { awardTitle, awardsOf } from "./awards.js";

const PODIUM = 3;
const RETRY_MS = 2000;

/** Everyone on the podium or with an award, once, with all that they won. @param {Snapshot} state */
export function winnersOf(state) {
  const placed = state.playing.last ? ranked(state.top).filter(({ rank }) => rank <= PODIUM) : [];
  const wins = [
    ...placed.map((row) => ({ person: row, title: t("keepsake.rank", { rank: row.rank }) })),
    ...awardsOf(state).map((award) => ({ person: award, title: awardTitle(award) })),
  ];
  return [...new Map(wins.map(({ person }) => [person.id, person])).values()].map((person) => ({
    id: person.id,
    name: nameOf(person),
    titles: wins.filter((win) => win.person.id === person.id).map(({ title }) => title),
  }));
}

/** The winners, each with the code that their phone shows. @param {PanelSession} session @returns {Piece} */
export function createWinners(session) {
  const list = h("dl", { class: "facts" });
  const element = box("winners", list);
  /** The room's state is public, so each code is asked for. @type {Map<string, {claim?: string, askAt: number}>} */
  let codes = new Map();
  let round = 0;

  /** @param {string} id @param {number} now */
  function codeOf(id, now) {
    const code = codes.get(id) ?? { askAt: 0 };
    codes.set(id, code);
    if (!code.claim && now >= code.askAt) {
      code.askAt = now + RETRY_MS;
      session.connection.call("player.search", { text: id }).then(({ players = [] }) => {
        code.claim = players.find((/** @type {{id: string}} */ player) => player.id === id)?.claim;
      });
    }
    return code.claim ?? "…";
  }

  const render = onChange((/** @type {{name: string, titles: string[], code: string}[]} */ winners) => {
    const rows = winners.map(({ name, titles, code }) => {
      const who = h("dt", null, h("bdi", null, name || t("someone")), h("span", { class: "hint" }, titles.join(" · ")));
      return h("div", null, who, h("dd", null, code));
    });
    list.replaceChildren(...rows);
  });

  return {
    element,
    update(state, _panel, now) {
      if (state.round !== round) [round, codes] = [state.round, new Map()];
      const winners = winnersOf(state);
      show(element, winners.length);
      render(winners.map((winner) => ({ ...winner, code: codeOf(winner.id, now) })));
    },
  };
}
