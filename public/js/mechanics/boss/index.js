/** @import {Mechanic, Moment, Phone, PhonePart} from "../mechanic.js" */
import { byId, h, show } from "../../dom.js";
import { deadlineOf, isFought, onField } from "./monster.js";

const BOSS = { kind: "boss" };

/** @param {Moment} moment */
const canDazzle = ({ state, me }) => Boolean(deadlineOf(state)) && !me.armed;

/**
 * Whoever has a blade can strike. Against a deadline the rest can dazzle, on a button of its own: that only wins time,
 * so the large button goes on offering a blade.
 * @param {Phone} phone
 * @returns {PhonePart}
 */
function onPhone(phone) {
  /** @param {string} method */
  const attack = (method) => () => {
    phone.spark(BOSS);
    phone.play(method);
    return phone.call(method, undefined, BOSS);
  };
  const [strike, dazzle] = [attack("strike"), attack("dazzle")];

  return {
    action: ({ state, me }) => isFought(state) && me.armed && !me.zombie && { name: "strike", icon: "🗡️", run: strike },
    targets: ({ state }) => (state.boss && isFought(state) ? [BOSS] : []),
    key: (code, moment) => code === "KeyQ" && canDazzle(moment) && { run: dazzle },
    mount() {
      byId("cards").append(h("button", { id: "dazzle", "data-text": "boss.dazzle", hidden: true, onclick: dazzle }));
      byId("keys").append(h("dt", null, h("kbd", null, "Q")), h("dd", { "data-text": "boss.dazzle" }));
    },
    update: (moment) => show(byId("dazzle"), canDazzle(moment)),
    tap({ kind }, moment) {
      const { state, me } = moment;
      if (kind !== "boss" || !isFought(state)) return false;
      if (me.armed) return strike();
      if (canDazzle(moment)) return dazzle();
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
  styles: new URL("./boss.css", import.meta.url),
  goals: { boss: "percent" },
  sounds: {
    dazzle: [["sine", 1400, 2800, 0.16, 0.12]],
    strike: [
      ["noise", 1500, 7000, 0.1, 0.3],
      ["triangle", 1900, 1700, 0.16, 0.1, 0.04],
    ],
  },
  vibrations: { strike: [15], dazzle: [10] },
  words: {
    en: {
      "action.strike": "Strike!",
      "boss.dazzle": "🏮 Dazzle him to win time",
      "boss.laugh": "HA",
      "refused.unarmed": "You need the magic word",
      "target.boss": "The monster",
      "goal.boss": "Defeat the monster",
      "award.strikes": "Sharpest blade",
      "award.strikes.icon": "🗡️",
    },
    ru: {
      "action.strike": "Удар!",
      "boss.dazzle": "🏮 Ослепить и выиграть время",
      "boss.laugh": "ХА",
      "refused.unarmed": "Нужно волшебное слово",
      "target.boss": "Чудовище",
      "goal.boss": "Одолейте чудовище",
      "award.strikes": "Острый клинок",
      "award.strikes.icon": "🗡️",
    },
  },
};
