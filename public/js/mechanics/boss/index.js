/** @import {Mechanic, Phone, PhonePart} from "../mechanic.js" */
import { isFought, onField } from "./monster.js";

const BOSS = { kind: "boss" };

/** Whoever has a blade can strike. @param {Phone} phone @returns {PhonePart} */
function onPhone(phone) {
  function strike() {
    phone.spark(BOSS);
    phone.play("strike");
    return phone.call("strike", undefined, BOSS);
  }

  return {
    action: ({ state, me }) => isFought(state) && me.armed && !me.zombie && { name: "strike", icon: "🗡️", run: strike },
    targets: ({ state }) => (state.boss && isFought(state) ? [BOSS] : []),
    tap({ kind }, { state, me }) {
      if (kind !== "boss" || !isFought(state)) return false;
      if (me.armed) return strike();
      phone.say(me.zombie ? "refused.zombified" : "refused.unarmed");
      return true;
    },
  };
}

/** @type {Mechanic} */
export default {
  phone: onPhone,
  field: onField,
  host: () => import("./host.js"),
  goals: { boss: "percent" },
  sounds: {
    strike: [
      ["noise", 1500, 7000, 0.1, 0.3],
      ["triangle", 1900, 1700, 0.16, 0.1, 0.04],
    ],
  },
  vibrations: { strike: [15] },
  words: {
    en: {
      "action.strike": "Strike!",
      "refused.unarmed": "You need the magic word",
      "target.boss": "The monster",
      "goal.boss": "Defeat the monster",
    },
    ru: {
      "action.strike": "Удар!",
      "refused.unarmed": "Нужно волшебное слово",
      "target.boss": "Чудовище",
      "goal.boss": "Одолейте чудовище",
    },
  },
};
