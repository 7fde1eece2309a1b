// Creeping up on the owl while it looks away.

/** @import {ChallengeMechanic, Game, Tools, Turn} from "../../api/challenge.js" */
import { changes } from "../../api/challenge.js";
import { t } from "../../api/page.js";
import { gazeAt } from "./gaze.js";
import { drawFreeze } from "./picture.js";

const CAUGHT_MS = 1200;
const TONES = /** @type {const} */ ({ away: "go", turning: "warn", looking: "stop" });

/** @param {Tools} tools @returns {Game} */
function create({ play, act }) {
  const [turned, arrived] = [changes(), changes()];
  const caughtMore = changes();
  let caughtAt = 0;

  /** A video call shows the projector late, so it tells only of what has happened: its owl glares at a catch. @param {Turn} turn */
  function gazeOf({ live, now, phase }) {
    if (phase !== "play") return "away";
    return act ? gazeAt(live.looks, now) : now - caughtAt < CAUGHT_MS ? "looking" : "away";
  }

  return {
    async tap({ own, now }) {
      if (own.place) return;
      play("freeze.step");
      const reply = await act?.();
      if (!(reply?.own?.caught > (own.caught ?? 0))) return;
      caughtAt = now;
      play("freeze.caught");
    },
    update(turn) {
      if (!act && caughtMore(turn.live.caught)) caughtAt = turn.now;
      const gaze = gazeOf(turn);
      if (turned(gaze) && (act || gaze === "looking")) play(act ? `freeze.${gaze}` : "freeze.caught");
      if (arrived(turn.own.place ?? 0)) play("win");
    },
    cue(turn) {
      const [gaze, { place }] = [gazeOf(turn), turn.own];
      if (!act) return { text: gaze === "looking" ? t("freeze.seen", { count: turn.live.caught }) : t("freeze.watch") };
      if (place) return { text: t("freeze.home"), button: t("freeze.place", { place }), tone: "good" };
      const caught = gaze === "looking" && turn.now - caughtAt < CAUGHT_MS;
      return { text: t(`freeze.${caught ? "caught" : gaze}`), button: t(`freeze.button.${gaze}`), tone: TONES[gaze] };
    },
    draw: (turn, stage) => drawFreeze(turn, stage, gazeOf(turn)),
    result({ live: { bands, need, distance } }) {
      const good = bands.at(-1) >= need;
      return {
        title: t(good ? "freeze.won" : "freeze.lost"),
        good,
        figure: ({ points }) => (points < distance ? t("freeze.steps", { steps: points, distance }) : t("freeze.there")),
      };
    },
  };
}

/** @type {ChallengeMechanic} */
export default {
  challenge: { name: "freeze", light: "night", create },
  sounds: {
    "freeze.step": [["noise", 900, 500, 0.05, 0.3]],
    "freeze.away": [["sine", 520, 780, 0.18, 0.2]],
    "freeze.turning": [0, 0.2, 0.4, 0.6].map((delay) => ["square", 500 + delay * 600, 500 + delay * 600, 0.1, 0.1, delay]),
    "freeze.looking": [["sawtooth", 220, 110, 0.5, 0.2]],
    "freeze.caught": [["square", 400, 70, 0.5, 0.14]],
  },
  vibrations: { "freeze.turning": [60, 60, 60], "freeze.caught": [300] },
  words: {
    en: {
      "challenge.freeze": "Freeze",
      "challenge.freeze.rule": "Tap to creep up on the owl. Stop when it turns, or you start again!",
      "freeze.away": "Creep up!",
      "freeze.turning": "It is turning…",
      "freeze.looking": "FREEZE!",
      "freeze.watch": "Watch the owl on your phone!",
      "freeze.seen": "Sent back so far: {count}",
      "freeze.caught": "Seen! Start again",
      "freeze.button.away": "Tap, tap, tap!",
      "freeze.button.turning": "Careful…",
      "freeze.button.looking": "Do not tap!",
      "freeze.home": "You made it!",
      "freeze.place": "Place {place}",
      "freeze.count": "At the owl: {home}. Needed: {need}",
      "freeze.won": "You caught the owl!",
      "freeze.lost": "Too few got there",
      "freeze.there": "made it",
      "freeze.steps": "{steps} of {distance}",
    },
  },
};
