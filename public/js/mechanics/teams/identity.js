// How a team is told apart. Teams are counted from 0, as on the wire.

/** @import {Profile, Team} from "../../wire.js" */
import { has, t } from "../../api/page.js";

// Okabe and Ito's palette, with white for its black. It stays distinct under the common kinds of colour blindness.
const COLORS = ["#e69f00", "#56b4e9", "#f4f4f4", "#009e73", "#d55e00", "#f0e442", "#0072b2", "#cc79a7"];
const SYMBOLS = ["●", "▲", "■", "◆", "✚", "▼", "✿", "✖\ufe0e"];
const DEEP_BLUE = 6;

/** @param {number} team */
export const teamColor = (team) => COLORS[team];

/** A colour for words that lie on the team's own. @param {number} team */
export const teamInk = (team) => (team === DEEP_BLUE ? "#ffffff" : "#150c26");

/** A shape that says what the colour says. @param {number} team */
export const teamSymbol = (team) => SYMBOLS[team];

/**
 * The host's name for a team, or else its usual one in the page's language, unless the host gave that to another team.
 * @param {{name: string, custom: boolean}[]} teams the snapshot's
 * @param {number} team
 */
export function teamName(teams, team) {
  const { name = "", custom = false } = teams[team] ?? {};
  const usual = !custom && has(`team.${name}`) && t(`team.${name}`);
  return usual && !teams.some((other) => other.name.toLowerCase() === usual.toLowerCase()) ? usual : name;
}

/** @param {Profile} profile @param {Team[]} teams @returns {number | null} */
export const ownTeam = ({ views }, teams) => (teams[views.teams?.team] ? views.teams.team : null);

/**
 * The key of the words that say why a table's link has left a guest in another team, or else nothing.
 * @param {string} query @param {number | null} team @param {number} count of teams
 */
export function tableRemark(query, team, count) {
  const table = Number(new URLSearchParams(query).get("team") ?? team);
  return table >= count ? "teams.table.none" : table === team ? "" : "teams.table.other";
}
