// One guest throws a pumpkin for everyone, and the others' cheers widen the cauldron.

/** @import {ChallengeMechanic, Cue, Game, Tools, Turn} from "../../api/challenge.js" */
import { changes, secondsTo } from "../../api/challenge.js";
import { clamp } from "../../api/field.js";
import { mention, nameOf, t } from "../../api/page.js";
import { drawSpotlight } from "./picture.js";
import { isThrower } from "./throw.js";

const CHEER_MS = 250;
const CHEER = 1; // so that a phone which has not heard of a new draw does not throw

/** @param {Turn} turn */
const thrower = ({ live }) => ({ name: mention(nameOf(live.thrower)) });

/** @param {Turn} turn @returns {Cue} */
function cue(turn) {
  const { live, now } = turn;
  const seconds = secondsTo(live.turnAt, now);
  if (live.aim !== null) return { text: t("spotlight.flying"), button: "…", tone: "wait" };
  if (!isThrower(turn))
    return { text: t(seconds ? "spotlight.cheer" : "spotlight.aims", thrower(turn)), button: t("spotlight.button.cheer") };
  if (seconds) return { text: t("spotlight.yours"), button: t("spotlight.button.soon", { seconds }), tone: "wait" };
  return { text: t("spotlight.now"), button: t("spotlight.button.throw"), tone: "warn" };
}

/** @param {Tools} tools @returns {Game} */
function create({ play, act }) {
  const [turnCame, thrown, wasDrawn] = [changes(), changes(), changes()];
  let cheeredAt = 0;
  /** A thumb that was cheering when its owner was drawn must not throw by accident. */
  let drawnAt = 0;
  return {
    cue,
    rule: (turn) => t(isThrower(turn) ? "spotlight.rule.yours" : "spotlight.rule", thrower(turn)),
    tap(turn) {
      const { live, now } = turn;
      if (live.aim !== null || (isThrower(turn) && now < Math.max(live.turnAt, drawnAt + 1000))) return;
      cheeredAt = now;
      play("spotlight.cheer");
      act?.({ at: Math.round(now), choice: isThrower(turn) ? undefined : CHEER });
    },
    update(turn) {
      const { live, now, me } = turn;
      if (wasDrawn(isThrower(turn))) drawnAt = now;
      if (turnCame(now >= live.turnAt) && now >= live.turnAt && (!me || isThrower(turn))) play("challenge.go");
      if (thrown(live.aim)) play("spotlight.throw");
    },
    draw: (turn, stage) => drawSpotlight(turn, stage, stage.calm ? 0 : clamp(1 - (turn.now - cheeredAt) / CHEER_MS)),
    result: ({ live: { aim, hit } }) => ({
      title: t(aim === null ? "spotlight.nobody" : hit ? "spotlight.hit" : "spotlight.miss"),
      good: hit,
      figure: ({ points }) => `+${points}`,
    }),
  };
}

/** @type {ChallengeMechanic} */
export default {
  challenge: { name: "spotlight", light: "night", create },
  sounds: {
    "spotlight.cheer": [["noise", 1800, 1100, 0.07, 0.5]],
    "spotlight.throw": [["sine", 400, 1500, 1.1, 0.18]],
  },
  words: {
    en: {
      "challenge.spotlight": "Spotlight",
      "challenge.spotlight.rule": "One guest throws for everyone. The others cheer to widen the cauldron!",
      "spotlight.rule": "{name} throws for us all. Tap to cheer: it widens the cauldron!",
      "spotlight.rule.yours": "YOU throw for everyone! Tap when the arrow is over the cauldron.",
      "spotlight.cheer": "Cheer to widen it!",
      "spotlight.aims": "{name} takes aim…",
      "spotlight.yours": "It is your throw!",
      "spotlight.now": "Tap when the arrow is over the cauldron!",
      "spotlight.flying": "There it goes…",
      "spotlight.button.cheer": "Cheer!",
      "spotlight.button.soon": "Throw in {seconds}…",
      "spotlight.button.throw": "Throw!",
      "spotlight.hit": "Right in!",
      "spotlight.miss": "A miss!",
      "spotlight.nobody": "Nobody threw",
    },
  },
};
