// What is at stake in an evening: the fight's deadline, what the room has earned toward it, and double points.

/** @import {Mechanic, Phone, PhonePart} from "../mechanic.js" */
import { byId, h, setText, show } from "../../dom.js";
import { fireworks } from "../../field/toys.js";
import { tune } from "../../sound/sound.js";
import { boonText, createDeadline, createDoubled } from "./clock.js";

const BOON_MS = 7000;

/** @param {Phone} phone @returns {PhonePart} */
function onPhone(phone) {
  const [deadline, doubled] = [createDeadline(phone.play), createDoubled(phone.play)];
  const boon = h("p", { id: "boon", role: "status", hidden: true });
  let wokeAt = 0;

  return {
    mount() {
      byId("goal").append(deadline.element);
      byId("rank").before(doubled.element);
      byId("free").append(boon);
    },
    update({ state, now }) {
      wokeAt = boonText(state) ? wokeAt || now : 0;
      deadline.update(state, now);
      doubled.update(state, now);
      setText(boon, now < wokeAt + BOON_MS ? boonText(state) : "");
      show(boon, boon.textContent);
    },
  };
}

/** @type {Mechanic} */
export default {
  phone: onPhone,
  field: () => ({
    reactions: { stakes: (frame, effects, { ending }) => ending === "won" && !frame.state.ending && fireworks(frame, effects) },
  }),
  host: () => import("./host.js"),
  styles: new URL("./stakes.css", import.meta.url),
  sounds: {
    deadline: [["square", 880, 860, 0.09, 0.08]],
    doubled: tune("sine", 0.07, [784, 1175, 784, 1568]),
  },
  words: {
    en: {
      "stakes.left": "seconds",
      "stakes.left.one": "second",
      "stakes.doubled": "points for {seconds} s",
      "stakes.boon": "You earned it: he is {percent}% weaker!",
      "stakes.curse": "The night went his way: he is {percent}% stronger!",
    },
    ru: {
      "stakes.left": "секунд",
      "stakes.left.one": "секунда",
      "stakes.left.few": "секунды",
      "stakes.doubled": "к очкам ещё {seconds} с",
      "stakes.boon": "Ваша заслуга: он слабее на {percent}%!",
      "stakes.curse": "Ночь была за него: он сильнее на {percent}%!",
    },
  },
};
