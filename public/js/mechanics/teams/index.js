/** @import {FieldPart, Mechanic, Phone, PhonePart} from "../../api/mechanic.js" */
/** @import {Team} from "../../wire.js" */
import { FONT, INK, flat, line, oval, variants } from "../../api/art.js";
import { byId, h, onChange, show, t, tune } from "../../api/page.js";
import { ownTeam, tableRemark, teamColor, teamInk, teamName, teamSymbol } from "./identity.js";
import { createStandings, teamChip, teamMark, winningTeams } from "./standings.js";

const NEWS_MS = 8000;

/** A team's sign on a stick, which stands on the origin. */
const placard = variants([-20, -68, 40, 70], (g, /** @type {number} */ team) => {
  line(g, "M0 0L0 -34", 3);
  flat(g, oval(0, -48, 19), INK);
  flat(g, oval(0, -48, 16.5), teamColor(team));
  Object.assign(g, { font: `21px ${FONT}`, textAlign: "center", textBaseline: "middle", fillStyle: teamInk(team) });
  g.fillText(teamSymbol(team), 0, -47);
});

/** @returns {FieldPart} */
const onField = () => ({
  carried({ pen, state }, { walker: { team }, facing }, { x, y, size, scale }) {
    const otherHand = x - facing * size * scale * 0.64;
    if (team != null && team < state.teams.length) pen.put(placard(team), otherHand, y, size, scale);
  },
});

/**
 * The guest's own team, named when it is new and then marked on their points. Every team's standing is beside the top
 * ten and the podium.
 * @param {Phone} phone
 * @returns {PhonePart}
 */
function onPhone(phone) {
  const mark = h("span", { id: "own-team", hidden: true });
  const news = h("p", { id: "team-news", class: "card", role: "status", hidden: true });
  const winners = h("div");
  const [inSheet, atEnd] = [createStandings(), createStandings()];
  let toldAt = 0;

  const renderOwn = onChange((/** @type {number | null} */ team, /** @type {string} */ name, /** @type {string} */ remark) => {
    show(mark, team !== null);
    toldAt = 0;
    if (team === null) return;
    mark.replaceChildren(teamMark(team), h("span", { class: "visually-hidden" }, `${t("teams.yours")} ${name}`));
    news.replaceChildren(`${t("teams.yours")} `, teamChip(team, name), remark && h("small", null, ` ${t(remark)}`));
    phone.play("team");
  });
  const renderWinners = onChange((/** @type {Team[]} */ teams) => winners.replaceChildren(winningTeams(teams) ?? ""));

  return {
    mount() {
      byId("points").before(mark);
      byId("note").before(news);
      byId("top").after(inSheet.element);
      byId("podium").after(winners, atEnd.element);
    },
    update({ state: { teams, playing }, profile, now }) {
      const team = ownTeam(profile, teams);
      renderOwn(team, team === null ? "" : teamName(teams, team), tableRemark(location.search, team, teams.length));
      toldAt ||= now;
      // While guests gather there is room for it, and they are looking for their team-mates.
      show(news, team !== null && (playing.index === 0 || now < toldAt + NEWS_MS));
      inSheet.render(teams, team);
      if (!playing.last) return;
      renderWinners(teams);
      atEnd.render(teams, team);
    },
  };
}

/** @type {Mechanic} */
export default {
  phone: onPhone,
  field: onField,
  host: () => import("./host.js"),
  editor: () => import("./editor.js"),
  styles: new URL("./teams.css", import.meta.url),
  sounds: { team: tune("triangle", 0.08, [392, 523, 659]) },
  words: {
    en: {
      "teams.yours": "Your team:",
      "teams.standings": "Teams, points a head",
      "teams.members": "{count} players",
      "teams.members.one": "{count} player",
      "teams.won": "Best team",
      "teams.tied": "Best teams",
      "teams.table.none": "This table has no team of its own.",
      "teams.table.other": "The host can move you to this table's team.",
      "team.Pumpkins": "Pumpkins",
      "team.Bats": "Bats",
      "team.Ghosts": "Ghosts",
      "team.Witches": "Witches",
      "team.Spiders": "Spiders",
      "team.Wolves": "Wolves",
      "team.Ravens": "Ravens",
      "team.Toads": "Toads",
    },
  },
};
