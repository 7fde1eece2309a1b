/** @import {Hands, Mechanic, Moment, Target} from "./mechanic.js" */
import { STEP } from "../state/room.js";

const BOSS = /** @type {const} */ ({ kind: "boss" });

/** @param {Pick<Moment, "state" | "me">} moment */
export const mayGuess = ({ state, me }) => state.finale?.step === STEP.boss && !me.armed && !me.zombie;

/** Only the server knows the word. @param {Hands} hands @param {string} text */
export async function guess(hands, text) {
  const reply = await hands.call("word", { text });
  if (reply.ok) {
    hands.play(reply.correct ? "win" : "curse");
    hands.say(reply.correct ? "word.right" : "word.wrong");
  }
  return reply.ok;
}

/**
 * The magic word earns a blade for striking the boss. A wrong one makes a zombie, whom anyone can cure.
 * @param {Hands} hands
 * @returns {Mechanic}
 */
export function word(hands) {
  function strike() {
    hands.spark(BOSS);
    hands.play("strike");
    return hands.call("strike", undefined, BOSS);
  }

  /** @param {Target & {id: string}} target */
  function cure(target) {
    hands.spark(target);
    return hands.call("cure", { walker: target.id }, target);
  }

  return {
    action({ state, me }) {
      if (state.finale?.step !== STEP.boss) return null;
      if (me.zombie) return { name: "help", icon: "🧟", run: () => hands.call("emote", { emoji: "😱" }) };
      return me.armed ? { name: "strike", icon: "🗡️", run: strike } : { name: "word", icon: "💬", run: hands.askWord };
    },

    tap(target, moment) {
      if (moment.state.finale?.step !== STEP.boss) return false;
      if (target.kind === "walker") return target.id !== moment.me.id && cure(target);
      if (target.kind !== "boss") return false;
      if (moment.me.armed) return strike();
      hands.say(moment.me.zombie ? "refused.zombified" : "refused.unarmed");
      return true;
    },

    targets({ state, me }) {
      /** @type {Target[]} */
      const taps = state.boss && state.finale?.step === STEP.boss ? [BOSS] : [];
      for (const { id, zombie } of state.walkers) if (zombie && id !== me.id) taps.push({ kind: "walker", id });
      return taps;
    },

    hear(event, { me }) {
      if (event.type !== "cure" || ![event.walker, event.by].includes(me.id)) return;
      hands.play("cure");
      if (event.walker === me.id) hands.say("word.cured");
    },
  };
}
