// The whole room taps on one beat to raise a shield.

/** @import {ChallengeMechanic, Game, Tools, Turn} from "../../api/challenge.js" */
import { changes } from "../../api/challenge.js";
import { clamp } from "../../api/field.js";
import { t } from "../../api/page.js";
import { drawBeat } from "./picture.js";

const THUMP_MS = 200;
const VERDICT_MS = 1200;

/** The last beat that has fallen. The first falls one period after the start. @param {Turn} turn */
const beatOf = ({ now, challenge, live }) =>
  clamp(Math.floor((now - challenge.startsAt) / live.periodMs), 0, live.together.length);

/** What a tap's reply says of it. @param {import("../../wire.js").Reply} reply @param {number} withinMs */
function verdictOf({ counted = true, own: { offMs } }, withinMs) {
  if (counted) return "hit";
  return Math.abs(offMs) <= withinMs ? "twice" : offMs < 0 ? "early" : "late";
}

/** @param {Tools} tools @returns {Game} */
function create({ play, act }) {
  const fell = changes();
  let [tappedAt, verdict] = [0, ""];
  return {
    async tap({ now, live }) {
      tappedAt = now;
      const reply = await act?.();
      verdict = reply?.own?.offMs !== undefined ? verdictOf(reply, live.withinMs) : "";
    },
    update(turn) {
      if (fell(beatOf(turn)) && act) play("beat.drum"); // the projector's would be off the beat on a video call
    },
    cue(turn) {
      const { me, now } = turn;
      if (!me) return { text: t("beat.watch") };
      const text = t(verdict && now - tappedAt < VERDICT_MS ? `beat.${verdict}` : "beat.now");
      return { text, button: t("beat.button") };
    },
    draw: (turn, stage) => drawBeat(turn, stage, clamp(1 - (turn.now - tappedAt) / THUMP_MS)),
    result: ({ live: { shield, need, together } }) => ({
      title: t(shield >= need ? "beat.won" : "beat.lost"),
      good: shield >= need,
      note: t("beat.note", { shield, need }),
      figure: ({ points }) => t("beat.hits", { hits: points, beats: together.length }),
    }),
  };
}

/** @type {ChallengeMechanic} */
export default {
  uses: ["flyers"],
  challenge: { name: "beat", light: "moon", ownMusic: true, create },
  sounds: {
    // A phone's speaker has no bass, so the thump has a click on top.
    "beat.drum": [
      ["sine", 170, 45, 0.28, 0.9],
      ["triangle", 900, 500, 0.07, 0.3],
      ["noise", 2400, 1200, 0.05, 0.4],
    ],
  },
  vibrations: { "beat.drum": [40] },
  words: {
    en: {
      "challenge.beat": "Beat",
      "challenge.beat.rule": "Tap once as each pumpkin hits the ring. Together you raise a shield!",
      "beat.now": "Tap on the beat!",
      "beat.button": "Boom!",
      "beat.hit": "On the beat! ✓",
      "beat.early": "Too early",
      "beat.late": "Too late",
      "beat.twice": "One tap a beat",
      "beat.watch": "Tap to the beat on your phone!",
      "beat.shield": "Shield {percent}%",
      "beat.won": "The shield is up!",
      "beat.lost": "The shield fell",
      "beat.note": "{shield}% together; it takes {need}%.",
      "beat.hits": "{hits} of {beats}",
      "award.beats": "Steadiest beat",
      "award.beats.icon": "🥁",
      "figure.beats": "beats",
      "figure.beats.one": "beat",
    },
  },
};
