// What stands in for the server, the rapier and the zombies at an office party.

/** @import {Ctx} from "../../art/ink.js" */
import { CREAM, GOLD, INK, box, eye, fade, flat, glow, line, oval, pair, solid, tube } from "../../art/ink.js";
import { sprite, variants } from "../../art/sprites.js";

const RED = "#e0314b";

/** The party's cake. Its candles flicker along with `frame`. */
export const cake = variants([-56, -124, 112, 134], (g, /** @type {number} */ frame) => {
  solid(g, oval(0, -3, 48, 8), CREAM, 2);
  solid(g, box(-39, -42, 78, 38, 8), "#ff9233");
  solid(g, box(-27, -72, 54, 31, 8), "#a673f5");
  line(g, "M-23 -66Q-15 -56 -8 -66Q0 -56 8 -66Q15 -56 23 -66", 5, CREAM);
  flat(g, pair("M8 -25L16 -36L23 -25Z") + "M-20 -19Q0 -12 20 -19Q0 1 -20 -19Z");
  for (const x of [-15, 0, 15]) {
    tube(g, `M${x} -74L${x} -88`, 3.5, CREAM, 1.4);
    glow(g, x, -97, 14, GOLD, 0.8);
    flat(g, oval(x + (frame % 2), -97, 3.2, 6), "#ffe58a");
  }
});

/** Red tape, wound round the cake. */
export const redTape = sprite([-60, -146, 120, 158], (g) => {
  tube(g, "M-46 -8L34 -70M46 -8L-34 -70M-44 -34L44 -30", 7, RED, 1.6);
  tube(g, "M-7 -40Q0 -58 7 -40", 3, "#b9c2d9", 1.4);
  solid(g, box(-12, -42, 24, 20, 4), GOLD, 1.8);
});

/** Memos in the air, from the origin and 100 long. */
export const memos = variants([-14, -34, 128, 68], (g, /** @type {number} */ bend) => {
  for (const [x, y] of [[42, -12 * bend], [88, 10 * bend]]) {
    solid(g, box(x - 13, y - 16, 26, 32, 2), CREAM, 1.5);
    line(g, `M${x - 7} ${y - 8}L${x + 7} ${y - 8}M${x - 7} ${y}L${x + 7} ${y}M${x - 7} ${y + 8}L${x} ${y + 8}`, 1.6);
  }
});

export const mirror = sprite([-28, -76, 56, 96], (g) => {
  glow(g, 0, -42, 28, "#fff3a8", 0.7, 32);
  tube(g, "M0 12L0 -24", 4, GOLD, 1.6);
  solid(g, oval(0, -42, 16, 20), GOLD, 1.8);
  solid(g, oval(0, -42, 11, 15), "#cfeaff", 0);
  line(g, "M-5 -42L3 -51M-2 -35L6 -44", 2, "#ffffff");
});

/** The picture over the hearth: a clock that stands at five. @param {Ctx} g */
export function portrait(g) {
  solid(g, oval(0, -109, 11), CREAM, 0.8);
  line(g, "M0 -117L0 -109L3 -104", 1.6);
}

/** Someone from the Count's last meeting, still in a shirt and tie. */
export const zombie = sprite([-62, -62, 124, 124], (g) => {
  const skin = "#a9d89a";
  tube(g, "M6 2L36 -2", 7, skin);
  solid(g, "M-18 -4L16 -4L17 31L8 25L0 31L-9 25L-18 31Z", "#eef2ff");
  solid(g, "M0 -3L7 -3L10 16L5 22L0 16Z", RED, 1);
  tube(g, "M-8 6L34 10", 7, skin);
  solid(g, box(32, -1, 13, 16, 2), CREAM, 1.5);
  solid(g, oval(2, -24, 23, 21), skin);
  solid(g, "M-21 -30Q-16 -52 8 -47Q22 -44 24 -33Q4 -42 -21 -30Z", "#4a3468", 1.5);
  flat(g, oval(-4, -20, 7, 5) + oval(14, -20, 7, 5), fade(INK, 0.3));
  for (const x of [-4, 14]) eye(g, x, -25, 6, "#fffbd0", 0.3);
  line(g, "M0 -10L12 -11", 2.2);
});
