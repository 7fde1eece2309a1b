/** @import {Mechanic, Moment, Phone, PhonePart} from "../../api/mechanic.js" */
import { byId, h, setText, show } from "../../api/page.js";
import { BOON_MS, boonText, createDeadline } from "./clock.js";
import { deadlineOf, drawVillain, isFought, onField } from "./monster.js";

const BOSS = { kind: "boss" };

/** @param {Moment} moment */
const canDazzle = ({ state, me }) => Boolean(deadlineOf(state)) && !me.armed;

/** The time that is left, and for a while what the room has earned. @param {Phone} phone @returns {(moment: Moment) => void} */
function mountStakes({ play }) {
  const deadline = createDeadline(play);
  const boon = h("p", { id: "boon", role: "status", hidden: true });
  let wokeAt = 0;
  byId("goal").append(deadline.element);
  byId("free").append(boon);
  return ({ state, now }) => {
    deadline.update(state, now);
    wokeAt = boonText(state) ? wokeAt || now : 0;
    setText(boon, now < wokeAt + BOON_MS ? boonText(state) : "");
    show(boon, boon.textContent);
  };
}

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
  /** @type {ReturnType<typeof mountStakes>} */
  let showStakes;

  return {
    action: ({ state, me }) => isFought(state) && me.armed && !me.zombie && { name: "strike", icon: "🗡️", run: strike },
    targets: ({ state }) => (state.boss && isFought(state) ? [BOSS] : []),
    key: (code, moment) => code === "KeyQ" && canDazzle(moment) && { run: dazzle },
    mount() {
      showStakes = mountStakes(phone);
      byId("cards").after(h("button", { id: "dazzle", "data-text": "boss.dazzle", hidden: true, onclick: dazzle }));
      byId("keys").append(h("dt", null, h("kbd", null, "Q")), h("dd", { "data-text": "boss.dazzle" }));
    },
    update(moment) {
      show(byId("dazzle"), canDazzle(moment));
      showStakes(moment);
    },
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
  villain: drawVillain,
  host: () => import("./host.js"),
  editor: () => import("./editor.js"),
  styles: new URL("./boss.css", import.meta.url),
  goals: { boss: "percent" },
  sounds: {
    deadline: [["square", 880, 860, 0.09, 0.08]],
    dazzle: [["sine", 1400, 2800, 0.16, 0.12]],
    strike: [
      ["noise", 1500, 7000, 0.1, 0.3],
      ["triangle", 1900, 1700, 0.16, 0.1, 0.04],
    ],
  },
  vibrations: { strike: [15], dazzle: [10] },
  words: {
    en: {
      "stakes.left": "seconds",
      "stakes.left.one": "second",
      "stakes.boon": "You earned it: he is {percent}% weaker!",
      "stakes.curse": "The night went his way: he is {percent}% stronger!",
      "action.strike": "Strike!",
      "boss.dazzle": "🏮 Dazzle him to win time",
      "boss.laugh": "HA",
      "refused.unarmed": "You need the magic word",
      "target.boss": "The monster",
      "goal.boss": "Defeat the monster",
      "award.strikes": "Sharpest blade",
      "award.strikes.icon": "🗡️",
      "goal.dawn-lost": "The monster wins, this time!",
      "figure.strikes": "strikes",
      "figure.strikes.one": "strike",
    },
  },
};
