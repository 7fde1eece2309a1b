// Throws on the field, and the toys that a triple brings.

/** @import {Effects, Frame} from "../../api/field.js" */
/** @import {FieldPart} from "../../api/mechanic.js" */
import { COLORS, GOLD, at, box, candy, flat, oval, paste, pumpkin, solid, variants } from "../../api/art.js";
import { fireworks, holdUp, owlSpot, shower } from "../../api/field.js";
import { flyerBody } from "../flyers/art.js";

const MOST_PLAIN_ROLLS = 7;
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const die = variants([-27, -30, 54, 60], (g, /** @type {number} */ face) => {
  solid(g, box(-22, -22, 44, 44, 10), face === 6 ? GOLD : "#ffffff", 3.5);
  flat(g, PIPS[face - 1].map((pip) => oval(((pip % 3) - 1) * 11, (Math.floor(pip / 3) - 1) * 11, 4.6)).join(""));
});

/** Three dice in a row, keyed by their faces as in "346". */
const threeDice = variants([-80, -30, 160, 60], (g, /** @type {string} */ faces) => {
  [...faces].forEach((face, n) => at(g, (n - 1) * 52, 0, 1, () => paste(g, die(Number(face)))));
});

/** A toy for three ones, twos, threes, fours or fives. @type {(frame: Frame, effects: Effects, face: number) => void} */
export function toy(frame, effects, face) {
  if (face === 1) shower(frame, effects, 16, 12, true, () => flyerBody("ghost"));
  else if (face === 2) shower(frame, effects, 34, 7, false, (n) => candy(COLORS[n % 7]));
  else if (face === 3) shower(frame, effects, 16, 11, false, () => flyerBody("chicken"));
  else if (face === 4) shower(frame, effects, 20, 8, false, (n) => pumpkin(7, n));
  else fireworks(frame, effects);
}

/** @returns {FieldPart} */
export const onField = () => ({
  reactions: {
    roll(frame, effects, { walker, dice }) {
      const notable = walker === frame.me?.id || new Set(dice).size === 1;
      const sign = { art: threeDice(dice.join("")), size: frame.view.unit * (notable ? 10 : 6.4), lifeMs: 1500 };
      holdUp(frame, effects, walker, notable || effects.signsShowing() < MOST_PLAIN_ROLLS ? sign : null);
    },
    owlRoll({ view }, effects, { dice }) {
      const { x, y, size } = owlSpot(view, false);
      const place = { x: x - size * 1.6, y: y - size * 0.5, dy: -view.unit };
      effects.add({ art: threeDice(dice.join("")), ...place, size: view.unit * 13, lifeMs: 2600, style: "pop" });
    },
  },
});
