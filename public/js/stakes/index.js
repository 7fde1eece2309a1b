// What is at stake in any evening: double points, and the fireworks of one that is won.

/** @import {Mechanic, Phone, PhonePart} from "../api/mechanic.js" */
import { byId } from "../dom.js";
import { fireworks } from "../field/toys.js";
import { tune } from "../sound/sound.js";
import { createDoubled } from "./doubled.js";

/** @param {Phone} phone @returns {PhonePart} */
function onPhone({ play }) {
  const { element, update } = createDoubled(play);
  return { mount: () => byId("rank").before(element), update: ({ state, now }) => update(state, now) };
}

/** @type {Mechanic} */
export default {
  phone: onPhone,
  field: () => ({
    reactions: { stakes: (frame, effects, { ending }) => ending === "won" && !frame.state.ending && fireworks(frame, effects) },
  }),
  host: () => import("./host.js"),
  styles: new URL("./stakes.css", import.meta.url),
  sounds: { doubled: tune("sine", 0.07, [784, 1175, 784, 1568]) },
  words: {
    en: { "stakes.doubled": "points for {seconds} s" },
  },
};
