/** @import {Mechanic} from "../api/mechanic.js" */
import { createDoubled } from "./doubled.js";

/** @type {Mechanic} */
export default {
  projector({ heading, play }) {
    const { element, update } = createDoubled(play, { rough: true });
    heading.append(element);
    return { update: ({ state, now }) => update(state, now) };
  },
  panel() {
    const { element, update } = createDoubled();
    return { now: { element, update: (state, _panel, now) => update(state, now) } };
  },
};
