/** @import {Dice, Snapshot} from "../wire.js" */
/** @import {Hands, Mechanic, Moment} from "./mechanic.js" */
import { STEP } from "../state/room.js";

/** @param {Snapshot} state */
export const diceAreOut = (state) => state.finale?.step === STEP.dice;

/**
 * Three dice. An attempt whose reply was lost is sent again, and gets the same dice.
 * @param {Hands} hands
 * @returns {Mechanic}
 */
export function dice(hands) {
  let rolling = false;
  /** What this page has learnt since the profile was read. */
  let known = { round: -1, attempt: 0, openAt: 0 };

  /** @param {Moment} moment */
  function turn({ state, profile }) {
    return known.round === state.round && known.attempt >= profile.attempt ? known : profile;
  }

  /** @param {Dice} faces */
  function land(faces) {
    hands.showDice(faces);
    if (!faces.every((face) => face === faces[0])) return;
    hands.play("win");
    hands.say(`dice.triple.${faces[0]}`);
    if (faces[0] < 6) hands.toy(faces[0]);
  }

  /** @param {Moment} moment */
  async function roll(moment) {
    const before = turn(moment);
    rolling = true;
    hands.play("dice");
    const reply = await hands.call("roll", { attempt: before.attempt + 1 });
    rolling = false;
    const attempt = reply.attempt ?? reply.last ?? before.attempt;
    if (reply.error === "bad attempt") moment.profile.attempt = attempt;
    known = { round: moment.state.round, attempt, openAt: reply.openAt ?? before.openAt };
    if (reply.ok) land(reply.dice);
  }

  return {
    action(moment) {
      if (!diceAreOut(moment.state) || moment.state.dice.won) return null;
      const waiting = rolling || moment.now < turn(moment).openAt;
      return { name: "roll", icon: "🎲", run: waiting ? undefined : () => roll(moment) };
    },
  };
}
