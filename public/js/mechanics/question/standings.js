// Beside a result: the leaders with who climbed, and each team's total.

/** @import {Tools, Turn} from "../../api/challenge.js" */
import { formatNumber, h, nameOf, onChange, show, t } from "../../api/page.js";
import { teamColor, teamName, teamSymbol } from "../teams/identity.js";

/**
 * @typedef {{id: string, name: string, rank: number, points: number, gained: number, climbed: number}} Leader
 * @typedef {{team: number, name: string, answered: number, right: number}} Total
 */

const LEADERS_ON_PHONE = 3;
const PAGE_MS = 3000; // half of a result's time

/** @param {Leader} leader @param {string} [me] */
function leaderRow(leader, me) {
  const { id, rank, points, climbed } = leader;
  const climb = climbed > 0 && h("i", { role: "img", "aria-label": t("question.climbed", { places: climbed }) }, `▲${formatNumber(climbed)}`);
  const cells = [h("span", null, rank), h("bdi", null, nameOf(leader) || t("someone")), h("b", null, climb, formatNumber(points))];
  return h("li", { class: [id === me && "mine", climb && "climbed"].filter(Boolean).join(" ") }, cells);
}

/** @param {Total[]} totals @param {boolean} poll */
function teamRows(totals, poll) {
  const ranked = [...totals].sort((a, b) => b.right - a.right || b.answered - a.answered);
  return ranked.map(({ team, name, answered, right }) => {
    const symbol = h("span", { "aria-hidden": true }, teamSymbol(team));
    symbol.style.color = teamColor(team);
    const total = poll ? formatNumber(answered) : t("question.team", { right, answered });
    return h("li", null, symbol, h("bdi", null, name), h("b", null, total));
  });
}

/** On the projector the two lists take turns. @param {Tools} tools */
export function createStandings(tools) {
  const [leaders, teams] = [h("ol", { class: "question-leaders" }), h("ol", { class: "question-teams" })];
  const element = h("div", { class: "question-standings" }, leaders, teams);
  const board = tools.board?.(element, { pageMs: PAGE_MS });
  const render = onChange((/** @type {Leader[]} */ rows, /** @type {Total[]} */ totals, /** @type {boolean} */ poll, me = "") => {
    leaders.replaceChildren(...rows.map((it) => leaderRow(it, String(me))));
    teams.replaceChildren(...teamRows(totals, poll));
    show(leaders, rows.length);
    show(teams, totals.length);
    show(element, rows.length || totals.length);
  });
  return {
    element,
    /** @param {Turn} turn */
    update({ state, me, live: { leaders: rows = [], teams: totals = [], poll } }) {
      if (me) return render(rows.slice(0, LEADERS_ON_PHONE), [], poll, me.id);
      const named = state.teams.map((_, team) => ({ ...totals[team], team, name: teamName(state.teams, team) }));
      render(rows, named.slice(0, totals.length), poll);
      if (!element.hidden) board?.update(state, performance.now());
    },
  };
}
