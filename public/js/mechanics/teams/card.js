/** @import {PanelSession, Piece} from "../../api/host.js" */
import { box, inEveryLanguage, phrase } from "../../api/host.js";
import { h, show, t } from "../../api/page.js";
import { teamName } from "./identity.js";
import { createStandings, teamMark } from "./standings.js";

const COUNTS = [0, 2, 3, 4, 5, 6, 7, 8];
const MOST_TEAMS = 8;
const LONGEST_NAME = 24;

/** A team's name to type. @param {number} team @param {() => unknown} onchange */
function createRow(team, onchange) {
  const input = h("input", { id: `team-name-${team}`, dir: "auto", autocomplete: "off", maxlength: LONGEST_NAME, onchange });
  inEveryLanguage(() => input.setAttribute("aria-label", t("panel.teams.name", { number: team + 1 })));
  return { input, element: h("div", { class: "team-row" }, teamMark(team), input) };
}

/** How many teams there are, their names and their standings. @param {PanelSession} session @returns {Piece} */
export function createTeamsCard(session) {
  /** The names that the server last gave. Only a change in one replaces what the host has typed. @type {string[]} */
  const known = [];
  const rows = Array.from({ length: MOST_TEAMS }, (_, team) => createRow(team, rename));
  const choices = COUNTS.map((count) =>
    h("button", { "data-teams": count, onclick: () => choose(count) }, count || phrase("panel.teams.none")),
  );
  const standings = createStandings({ sizes: true });
  const tables = h("span", { class: "hint" }, phrase("panel.teams.tables"));

  function rename() {
    const count = session.state?.teams.length;
    session.send("teams", { count, names: rows.map(({ input }) => input.value) }, "panel.teams.renamed");
  }

  /** Another number of teams deals everyone again, which would spoil a contest under way. @param {number} count */
  function choose(count) {
    const teams = session.state?.teams ?? [];
    if (count === teams.length) return;
    const confirmation = teams.some(({ points }) => points) ? { key: "teams" } : undefined;
    session.give({ method: "teams", data: { count }, confirmation });
  }

  const counts = h("div", { id: "team-counts", class: "segments", role: "group" }, choices);
  inEveryLanguage(() => counts.setAttribute("aria-label", t("panel.teams")));
  return {
    element: box("teams", counts, standings.element, rows.map(({ element }) => element), tables),
    update({ teams }) {
      choices.forEach((choice, n) => choice.setAttribute("aria-pressed", String(COUNTS[n] === teams.length)));
      standings.render(teams, null);
      show(tables, teams.length);
      rows.forEach(({ element, input }, team) => {
        show(element, teams[team]);
        if (!teams[team]) return;
        const name = teams[team].custom ? teams[team].name : "";
        if (name !== (known[team] ?? "")) input.value = known[team] = name;
        input.placeholder = name ? "" : teamName(teams, team);
      });
    },
  };
}
