// What stands in for the beer, the blade, the server and the other jokes for grown-ups.

/** @import {Ctx} from "../../art/ink.js" */
import { COLORS } from "../../art/bodies.js";
import { CREAM, GOLD, INK, SLIME, at, box, eye, fade, flat, glow, inside, line, oval, pair, solid, star, tube } from "../../art/ink.js";
import { sprite, variants } from "../../art/sprites.js";

const POT = "#5d5080";
const RIBBON = "#ff6fae";

export const potion = variants([-60, -70, 130, 126], (g, /** @type {"full" | "clinked"} */ kind) => {
  const flask = "M-12 -44L12 -44L12 -24C50 -10 46 48 0 48C-46 48 -50 -10 -12 -24Z";
  solid(g, flask, "#e6f4ff", 6);
  inside(g, flask, () => solid(g, "M-50 -2Q-20 -14 0 -2Q20 8 50 -6L50 56L-50 56Z", kind === "full" ? "#c45cff" : SLIME, 0));
  flat(g, oval(-12, 22, 7) + oval(12, 14, 4.6) + oval(8, 33, 3.6), fade("#ffffff", 0.8));
  solid(g, box(-18, -54, 36, 13, 6), RIBBON, 5);
  if (kind === "clinked") solid(g, star(38, -36, 27, 10, 4), "#fff27a", 4);
});

export const feather = sprite([-22, -84, 44, 104], (g) => {
  solid(g, "M0 -8C-20 -20 -16 -36 -13 -42L-8 -38L-12 -50Q-8 -70 6 -78Q18 -56 14 -42L8 -38L14 -34Q12 -16 0 -8Z", "#ffc2e0", 1.8);
  tube(g, "M0 12L0 -8", 2.4, CREAM, 1.4);
  line(g, "M0 -8Q-1 -40 4 -66", 1.6, CREAM);
});

/** @type {(g: Ctx, x: number, y: number, scale: number, n: number) => void} */
function sweet(g, x, y, scale, n) {
  const paint = () => {
    solid(g, pair("M6 0L17 -7L17 7Z"), CREAM, 1.3);
    solid(g, oval(0, 0, 10, 8), COLORS[n % 7], 1.3);
  };
  at(g, x, y, scale, paint, Math.sin(n * 5));
}

/** The lost sweets, in a smiling cauldron. A lollipop waves along with `frame`. */
export const sweets = variants([-56, -124, 112, 134], (g, /** @type {number} */ frame) => {
  flat(g, oval(0, 0, 40, 8), fade(INK, 0.35));
  const lollipop = () => {
    tube(g, "M0 0L0 -30", 3, CREAM, 1.5);
    solid(g, oval(0, -38, 13), RIBBON, 2);
    line(g, "M0 -38Q6 -42 5 -35Q0 -28 -6 -36Q-8 -47 4 -47", 2.4, CREAM);
  };
  at(g, 8, -62, 1, lollipop, frame % 2 ? 0.25 : 0.1);
  [[-10, -86], [-26, -72], [26, -73], [0, -72]].forEach(([x, y], n) => sweet(g, x, y, 1.1, n));
  solid(g, pair(box(16, -12, 12, 13, 4)) + "M-34 -60C-58 -4 -20 -6 0 -6C20 -6 58 -4 34 -60Z", POT);
  solid(g, box(-42, -68, 84, 12, 6), "#7d70a8");
  line(g, pair("M9 -38Q15 -48 21 -38") + "M-10 -27Q0 -16 10 -27", 3.2, GOLD);
});

/** A sweet jar's glass, tied shut over the cauldron. */
export const jar = sprite([-60, -146, 120, 158], (g) => {
  const glass = box(-52, -118, 104, 122, 24);
  flat(g, glass, fade("#cfeaff", 0.25));
  tube(g, glass, 2, "#cfeaff", 1.5);
  line(g, "M-41 -60L-41 -92Q-41 -102 -33 -105", 4, fade("#ffffff", 0.7));
  solid(g, box(-40, -126, 80, 14, 5), GOLD);
  solid(g, pair("M3 -128L24 -141L24 -119Z") + oval(0, -128, 6), RIBBON, 2);
});

/** Sneezed stars, from the origin and 100 long. */
export const stardust = variants([-14, -34, 128, 68], (g, /** @type {number} */ bend) => {
  for (let n = 0; n < 4; n++) solid(g, star(30 + n * 22, (n % 2 ? 12 : -10) * bend, 8 + n * 2, 4 + n), [GOLD, RIBBON][n % 2], 1.5);
});

/** The picture over the hearth. @param {Ctx} g */
export const portrait = (g) => sweet(g, 0, -109, 0.75, 2);

/** Two cauldrons under the window. @param {Ctx} g */
export function cauldrons(g) {
  for (const [x, color] of /** @type {const} */ ([[-23, SLIME], [23, "#e07cff"]])) {
    glow(g, x, -30, 26, color, 0.5);
    solid(g, oval(x, -14, 20, 16), POT, 1.5);
    solid(g, oval(x, -27, 17, 5) + oval(x - 6, -35, 4) + oval(x + 5, -41, 2.6), color, 1.2);
  }
}

/**
 * The figure inside the circle: a petal toward each candle.
 * @type {(candles: number, point: (n: number, reach: number) => string) => string}
 */
export const flower = (candles, point) =>
  Array.from({ length: candles }, (_, n) => `M${point(n - 0.4, 17)}C${point(n - 0.55, 108)} ${point(n + 0.55, 108)} ${point(n + 0.4, 17)}`).join("");

/** The mark on a standing stone. @param {Ctx} g */
export const carving = (g) => flat(g, star(0, -26, 11, 5), fade(INK, 0.5));

/** A sleepy zombie in pyjamas, with a daisy on its head. */
export const zombie = sprite([-62, -62, 124, 124], (g) => {
  const [color, pyjamas] = ["#c4e8dc", box(-18, -6, 34, 37, 7)];
  tube(g, "M6 2L36 -2", 7, color);
  solid(g, pyjamas, "#7fa8ff");
  inside(g, pyjamas, () => line(g, "M-10 -6L-10 31M0 -6L0 31M10 -6L10 31", 3, CREAM));
  tube(g, "M-4 6L36 9L39 15", 7, color);
  tube(g, "M0 -42L2 -50", 2, "#5fd068", 1.2);
  solid(g, star(2, -52, 8, 5, 7), CREAM, 1.2);
  flat(g, oval(2, -52, 2.6), GOLD);
  solid(g, oval(2, -23, 23, 20), color);
  for (const x of [-4, 14]) eye(g, x, -26, 6);
  flat(g, oval(-12, -16, 4.6, 3), fade("#ff4f7b", 0.45));
  line(g, "M-2 -14Q6 -7 14 -14", 2.2);
});
