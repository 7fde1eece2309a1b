/** @import {Team} from "../../wire.js" */
import { formatNumber, h, onChange, show, t } from "../../api/page.js";
import { teamColor, teamInk, teamName, teamSymbol } from "./identity.js";

/** Best first. Equal points share a rank. @param {Team[]} teams */
export const rankedTeams = (teams) =>
  teams
    .map(({ members, points }, team) => {
      const rank = teams.filter((other) => other.points > points).length + 1;
      return { team, members, points, rank };
    })
    .sort((a, b) => a.rank - b.rank);

/** Nobody leads until someone has a point. @param {Team[]} teams */
export const leadingTeams = (teams) => rankedTeams(teams).filter(({ rank, points }) => rank === 1 && points > 0);

/** Give an element a team's colours, as `--team` and `--team-ink`. @param {HTMLElement} element @param {number} team */
export function tinted(element, team) {
  element.style.setProperty("--team", teamColor(team));
  element.style.setProperty("--team-ink", teamInk(team));
  return element;
}

/** @param {number} team */
export const teamMark = (team) => tinted(h("span", { class: "team-mark", "aria-hidden": true }, teamSymbol(team)), team);

/** A team's symbol and name, on its colour. @param {number} team @param {string} name */
export function teamChip(team, name) {
  const symbol = h("span", { "aria-hidden": true }, `${teamSymbol(team)} `);
  return tinted(h("span", { class: "team-chip" }, symbol, h("bdi", null, name)), team);
}

/** The teams' table, with a bar behind each row. It is hidden while there are no teams. @param {{sizes?: boolean}} [options] */
export function createStandings({ sizes = false } = {}) {
  const element = h("section", { class: "team-standings", hidden: true });
  const render = onChange((/** @type {Team[]} */ teams, /** @type {number | null | undefined} */ own) => {
    const best = Math.max(1, ...teams.map(({ points }) => points));
    const rows = rankedTeams(teams).map(({ team, members, points }) => {
      const note = team === own ? t("top.you") : sizes && t("teams.members", { count: members });
      const cells = [teamMark(team), h("bdi", null, teamName(teams, team)), h("small", null, note)];
      const row = tinted(h("li", null, cells, h("b", null, formatNumber(points))), team);
      row.style.setProperty("--share", `${(100 * points) / best}%`);
      return row;
    });
    show(element, teams.length);
    element.replaceChildren(h("p", null, t("teams.standings")), h("ol", null, rows));
  });
  return { element, render };
}

/** Who won, for the podium. @param {Team[]} teams */
export function winningTeams(teams) {
  const leaders = leadingTeams(teams);
  if (!leaders.length) return null;
  const title = h("b", null, `🏆 ${t(leaders.length > 1 ? "teams.tied" : "teams.won")}`);
  return h("p", { class: "team-winners" }, title, leaders.map(({ team }) => teamChip(team, teamName(teams, team))));
}
