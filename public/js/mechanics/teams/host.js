/** @import {Mechanic, ProjectorPart} from "../../api/mechanic.js" */
import { byId } from "../../api/page.js";
import { createTeamsCard } from "./card.js";
import { createMover } from "./mover.js";
import { createStandings, winningTeams } from "./standings.js";

/** The standings, which take turns with the leaders, and the best team under the podium. @returns {ProjectorPart} */
function onProjector() {
  const standings = createStandings();
  byId("leaders").before(standings.element);
  return {
    card: ({ state }) => state.playing.last && winningTeams(state.teams),
    update: ({ state }) => standings.render(state.teams, null),
  };
}

/** @type {Mechanic} */
export default {
  projector: onProjector,
  panel: (session) => ({
    cards: { players: createTeamsCard(session) },
    player: (id, changed) => createMover(session, id, changed),
  }),
  styles: new URL("./host.css", import.meta.url),
  words: {
    en: {
      "panel.teams": "Teams",
      "panel.teams.hint": "Guests are spread evenly, latecomers too",
      "panel.teams.none": "None",
      "panel.teams.name": "Name of team {number}",
      "panel.teams.tables": "To make each table a team, print table cards from the Show tab.",
      "panel.teams.renamed": "The teams' names are saved",
      "panel.refused.same names": "Two teams have the same name. Change one of them.",
      "panel.ask.teams": "Change the teams?",
      "panel.ask.teams.text": "Guests are spread again, and take their points with them, so the standings change.",
      "panel.ask.teams.yes": "Change",
      "panel.teams.own": "Team",
      "panel.teams.move": "Move",
      "panel.teams.moved": "Moved. Points so far stay with the old team.",
    },
  },
};
