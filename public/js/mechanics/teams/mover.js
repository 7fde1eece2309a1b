/** @import {PanelSession} from "../../api/host.js" */
/** @import {PlayerPiece} from "../../api/mechanic.js" */
import { form } from "../../api/host.js";
import { h, setText, show, t } from "../../api/page.js";
import { teamName, teamSymbol } from "./identity.js";

/** Moves one guest to another team. @param {PanelSession} session @param {string} player @param {() => void} changed @returns {PlayerPiece} */
export function createMover(session, player, changed) {
  const choice = h("select", { name: "team" });
  const [label, button] = [h("span"), h("button")];
  const element = form(move, h("label", { class: "field" }, label, choice), button);
  /** The team that the server last gave. Only a change in it replaces the host's choice. @type {number | null} */
  let known = null;

  async function move() {
    await session.send("teams.move", { player, team: choice.selectedIndex }, "panel.teams.moved");
    changed();
  }

  return {
    element,
    update({ team }, { teams }) {
      show(element, teams.length && team !== null);
      setText(label, t("panel.teams.own"));
      setText(button, t("panel.teams.move"));
      if (choice.length !== teams.length) [choice.length, known] = [teams.length, null];
      teams.forEach((_, n) => setText(choice.options[n], `${teamSymbol(n)} ${teamName(teams, n)}`));
      if (team !== null && team !== known) choice.selectedIndex = known = team;
    },
  };
}
