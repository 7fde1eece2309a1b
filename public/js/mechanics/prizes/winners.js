/** @import {Piece} from "../../api/host.js" */
/** @import {PlayerPiece} from "../../api/mechanic.js" */
/** @import {Panel, Person, Snapshot} from "../../wire.js" */
import { box } from "../../api/host.js";
import { h, nameOf, onChange, setText, show, t } from "../../api/page.js";
import { awardTitle, awardsWonBy } from "./awards.js";

/** Everyone who has a code, with all that they won. @param {Snapshot} state @param {Panel} panel */
export function winnersOf(state, { views }) {
  /** @type {(Person & {claim: string, place: number | null})[]} */
  const winners = views.prizes?.winners ?? [];
  return winners.map((winner) => ({
    name: nameOf(winner),
    code: winner.claim,
    titles: [...(winner.place ? [t("keepsake.rank", { rank: winner.place })] : []), ...awardsWonBy(state, winner.id).map(awardTitle)],
  }));
}

/** The winners, each with the code that their phone shows. @returns {Piece} */
export function createWinners() {
  const list = h("dl", { class: "facts" });
  const rest = h("p", { class: "hint" });
  const element = box("winners", list, rest);

  const render = onChange((/** @type {ReturnType<typeof winnersOf>} */ winners) => {
    const rows = winners.map(({ name, titles, code }) => {
      const who = h("dt", null, h("bdi", null, name || t("someone")), h("span", { class: "hint" }, titles.join(" · ")));
      return h("div", null, who, h("dd", null, code));
    });
    list.replaceChildren(...rows);
  });

  return {
    element,
    update(state, panel) {
      const [winners, count] = [winnersOf(state, panel), panel.views.prizes?.unlisted];
      show(element, winners.length);
      render(winners);
      show(rest, count);
      setText(rest, count ? t("panel.winners.unlisted", { count }) : "");
    },
  };
}

/** A winner's code in their row of the players' list. @returns {PlayerPiece} */
export function createCode() {
  const element = h("p", { class: "hint" });
  return {
    element,
    update({ claim }) {
      show(element, claim);
      setText(element, claim ? t("panel.winners.code", { code: claim }) : "");
    },
  };
}
