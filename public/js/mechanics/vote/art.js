// A small picture for each thing that the room can vote for.
import { GOLD, SLIME, Pen, candy, drawOwl, glow, oval, painting, pumpkin, solid, star, tube } from "../../api/art.js";
import { drum } from "../beat/art.js";

const RATIO = 2;

/** Each paints a square of 100. @type {Record<string, (pen: Pen) => void>} */
const PICTURES = {
  charm(pen) {
    const g = pen.raw();
    glow(g, 50, 58, 48, SLIME, 0.8);
    tube(g, "M24 6Q34 30 50 34Q66 30 76 6", 4, "#c08a52");
    solid(g, oval(50, 62, 30), GOLD);
    solid(g, star(50, 63, 21, 10), SLIME, 2);
  },
  greed(pen) {
    pen.put(candy("#a673f5"), 38, 70, 66, 1, 1, 0.3);
    pen.put(candy("#5fd068"), 64, 58, 66, 1, 1, -0.6);
    pen.put(candy("#ff6fae"), 46, 32, 70, 1, 1, -0.2);
  },
  tug(pen) {
    tube(pen.raw(), "M6 46Q50 70 94 46", 7, "#e0b070");
    pen.put(pumpkin(4, 0), 50, 84, 62);
  },
  freeze: (pen) => drawOwl(pen, { x: 50, y: 94, size: 84 }, 0, false, false),
  beat: (pen) => pen.put(drum, 50, 40, 84),
};

/** @param {string} option */
export const pictureOf = (option) => painting(100 * RATIO, (g) => PICTURES[option](new Pen(g, RATIO)));
