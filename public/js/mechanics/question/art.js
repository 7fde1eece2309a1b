// The owl who asks, and a shape for each answer. None is a team's shape.
import { CREAM, Pen, drawOwl, painting, solid, star } from "../../api/art.js";

const SHAPES = [
  star(50, 54, 44, 21),
  "M60 9C4 4 -10 88 52 92Q76 92 88 70C44 80 28 34 60 9Z",
  "M50 90C-26 42 16 -18 50 26C84 -18 126 42 50 90Z",
  "M64 6L18 57L44 57L34 94L84 39L56 39Z",
  "M50 6C60 28 80 44 80 64C80 102 20 102 20 64C20 44 40 28 50 6Z",
  "M56 8L70 66L94 76Q50 100 6 76L30 66Z",
];

/** @param {number} choice from 1 */
export const shapeOf = (choice) =>
  painting(200, (g) => {
    g.scale(2, 2);
    solid(g, SHAPES[choice - 1], CREAM, 5);
  });

export const owlPicture = () => painting(260, (g) => drawOwl(new Pen(g, 2), { x: 65, y: 120, size: 106 }, 0.1, true, false));
