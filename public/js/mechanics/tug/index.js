// A tug of war between the teams, between two halves of the room, or against the owl.

/** @import {ChallengeMechanic, Game, Tools, Turn} from "../../api/challenge.js" */
import { changes } from "../../api/challenge.js";
import { clamp } from "../../api/field.js";
import { mention, t } from "../../api/page.js";
import { teamName, teamSymbol } from "../teams/identity.js";
import { drawTug } from "./picture.js";
import { leadOf, sidesShown } from "./rope.js";

const HEAVE_MS = 160;

/** With no teams, a player's first tap gives them a side. @param {Turn} turn @returns {number | undefined} */
const sideOf = ({ own, live, me }) =>
  own.side ?? (live.byTeam && (me?.team ?? Infinity) < live.pulls.length ? me?.team : undefined);

/** @param {Turn} turn @param {number} side */
const isOwl = ({ live }, side) => live.owl.includes(side);

/** @param {Turn} turn @param {number} side */
function nameOfSide(turn, side) {
  if (isOwl(turn, side)) return t("tug.owl");
  return turn.live.byTeam && turn.state.teams[side] ? teamName(turn.state.teams, side) : t(`tug.half.${side % 2}`);
}

/** @param {Turn} turn */
function leaderOf({ live }) {
  const { side, share } = leadOf(live.pulls, sidesShown(live.pulls));
  return share ? side : null;
}

/** @param {Tools} tools @returns {Game} */
function create({ play, act }) {
  const leadChanged = changes();
  let heavedAt = 0;
  return {
    tap({ now }) {
      heavedAt = now;
      play("tug.heave");
      act?.();
    },
    update(turn) {
      if (leadChanged(leaderOf(turn)) && !turn.me) play("tug.creak");
    },
    cue(turn) {
      const [leader, mine, button] = [leaderOf(turn), sideOf(turn), t("tug.pull")];
      if (leader === null || (turn.me && mine === undefined)) return { text: t("tug.level"), button };
      if (turn.me) return { text: t(leader === mine ? "tug.ahead" : "tug.behind"), button };
      return { text: t("tug.leads", { name: mention(nameOfSide(turn, leader)) }) };
    },
    draw(turn, stage) {
      drawTug(turn, stage, {
        mine: sideOf(turn),
        heave: stage.calm ? 0 : clamp(1 - (turn.now - heavedAt) / HEAVE_MS),
        label: (side) => `${turn.live.byTeam ? teamSymbol(side) : ""} ${nameOfSide(turn, side)}`.trim(),
        isOwl: (side) => isOwl(turn, side),
      });
    },
    result(turn) {
      const { winner, prize, pulls } = turn.live;
      const figure = (/** @type {{points: number}} */ { points }) => t("tug.pulls", { count: points });
      if (winner === null) return { title: t(pulls.some(Boolean) ? "tug.draw" : "tug.idle"), good: false, figure };
      const owlWon = isOwl(turn, winner);
      return {
        title: owlWon ? t("tug.won.owl") : t("tug.won", { name: mention(nameOfSide(turn, winner)) }),
        good: turn.me ? winner === sideOf(turn) : !owlWon,
        note: owlWon ? "" : t("tug.prize", { points: prize }),
        figure,
      };
    },
  };
}

/** @type {ChallengeMechanic} */
export default {
  uses: ["teams"],
  challenge: { name: "tug", light: "sunset", create },
  sounds: {
    "tug.heave": [["triangle", 150, 240, 0.08, 0.25]],
    "tug.creak": [["sawtooth", 90, 150, 0.3, 0.1]],
  },
  words: {
    en: {
      "challenge.tug": "Tug of war",
      "challenge.tug.rule": "Tap as fast as you can to pull the pumpkin to your side!",
      "tug.pull": "Pull!",
      "tug.level": "Tap to pull!",
      "tug.ahead": "You are ahead!",
      "tug.behind": "Pull harder!",
      "tug.leads": "In the lead: {name}",
      "tug.half.0": "Orange side",
      "tug.half.1": "Blue side",
      "tug.owl": "The owl",
      "tug.won": "Victory: {name}!",
      "tug.won.owl": "The owl wins!",
      "tug.draw": "A draw!",
      "tug.idle": "Nobody pulled",
      "tug.prize": "+{points} points for each winner.",
      "tug.pulls": "{count} pulls",
      "tug.pulls.one": "{count} pull",
      "award.pulls": "Strongest pull",
      "award.pulls.icon": "💪",
      "figure.pulls": "pulls",
      "figure.pulls.one": "pull",
    },
  },
};
