// The projector's result: a bar for each answer, and each team's total.

/** @import {Turn} from "../../api/challenge.js" */
import { formatNumber, h, onChange, show, t } from "../../api/page.js";
import { teamColor, teamName, teamSymbol } from "../teams/identity.js";
import { shapeOf } from "./art.js";

/** @typedef {{team: number, name: string, answered: number, right: number}} Total */

/** @param {number[]} counts @param {number[]} correct */
function bars(counts, correct) {
  const tallest = Math.max(1, ...counts);
  return counts.map((count, n) => {
    const right = correct.includes(n + 1);
    const bar = h("i");
    bar.style.height = `${(100 * count) / tallest}%`;
    const figure = h("b", null, right && "✓ ", formatNumber(count));
    return h("div", { class: correct.length && !right ? "wrong" : null }, figure, bar, shapeOf(n + 1));
  });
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

export function createChart() {
  const [chart, teams] = [h("div", { class: "question-bars" }), h("ol", { class: "question-teams" })];
  const render = onChange((/** @type {number[]} */ counts, /** @type {number[]} */ correct, /** @type {Total[]} */ totals) => {
    chart.replaceChildren(...bars(counts, correct));
    teams.replaceChildren(...teamRows(totals, !correct.length));
    show(chart, counts.length);
    show(teams, totals.length);
  });
  return {
    elements: [chart, teams],
    /** @param {Turn} turn */
    update({ state, live: { counts = [], correct = [], teams: totals = [] } }) {
      const named = state.teams.map((_, team) => ({ ...totals[team], team, name: teamName(state.teams, team) }));
      render(counts, correct, named.slice(0, totals.length));
    },
  };
}
