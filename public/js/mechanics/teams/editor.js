/** @import {EditorPart} from "../../api/editor.js" */
import { group, labelled, typed } from "../../api/editor.js";
import { h } from "../../api/page.js";
import { teamColor, teamInk, teamName, teamSymbol } from "./identity.js";

const [MOST_TEAMS, LONGEST_NAME] = [8, 24];

/** @param {{name: string, custom: boolean}[]} teams @param {number} team */
function teamBand(teams, team) {
  const band = h("h2", { class: "sheet-band" }, `${teamSymbol(team)} `, h("bdi", null, teamName(teams, team)));
  Object.assign(band.style, { background: teamColor(team), color: teamInk(team) });
  return band;
}

/** @type {EditorPart} */
export default {
  field: "teams",
  section: "room",
  build({ draft }) {
    const names = typed(draft.show().teams?.join("\n"), (text) => draft.set({ teams: text.split("\n") }), { name: "teams", rows: 5 });
    return [group("teams", labelled("team-names", names))];
  },
  checks: (/** @type {string[]} */ names = []) => [
    [names.length > MOST_TEAMS || names.some((name) => name.length > LONGEST_NAME), "teams", "teams"],
  ],
  /** One for each of the room's teams or, while they are off, of those that the show names. */
  tables(state, { teams: names = [] }) {
    /** @type {{name: string, custom: boolean}[]} */
    const teams = state.teams.length ? state.teams : names.map((/** @type {string} */ name) => ({ name, custom: true }));
    return teams.map((_, team) => ({ heading: teamBand(teams, team), query: `?team=${team}` }));
  },
  words: {
    en: {
      "editor.section.teams": "Teams",
      "editor.teams": "Teams",
      "editor.teams.hint": "You turn teams on in the panel. Those that you do not name keep their usual names.",
      "editor.team-names": "Names, one on each line",
      "editor.fault.teams": "write at most 8 names, each of at most 24 characters",
      "editor.fault.same-teams": "two teams are named “{name}”",
    },
  },
};
