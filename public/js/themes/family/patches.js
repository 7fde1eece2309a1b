// Patches, a quilted toy elephant 200 high. He sits with his soles to the room, ready to be tickled.

/** @import {Ctx} from "../../art/ink.js" */
/** @import {Mood, drawFrankenPhp} from "../../mechanics/boss/art.js" */
import { CREAM, GOLD, INK, at, box, eye, fade, flat, inside, line, oval, pair, solid, star } from "../../art/ink.js";
import { sprite, variants } from "../../art/sprites.js";

const [PLUSH, PINK, MINT, BUTTER, MOUTH] = ["#8fcbf5", "#ffa9c9", "#a5e8b5", "#ffe08a", "#8a2c56"];

/** @type {(g: Ctx, shape: string) => void} */
function stitches(g, shape) {
  g.setLineDash([3, 4]);
  line(g, shape, 1.3, fade(INK, 0.55));
  g.setLineDash([]);
}

/** @type {(g: Ctx, shape: string, color: string) => void} */
function spotted(g, shape, color) {
  solid(g, shape, color);
  const spots = Array.from({ length: 64 }, (_, n) => oval((n % 8) * 18 - 54 + (n & 8), (n >> 3) * 15 - 56, 3));
  inside(g, shape, () => flat(g, spots.join(""), CREAM));
}

/** @type {(g: Ctx, x: number, y: number, size: number, color: string, turn: number) => void} */
function patch(g, x, y, size, color, turn) {
  const paint = () => {
    solid(g, box(-14, -12, 28, 24, 4), color, 1);
    stitches(g, box(-10.5, -8.5, 21, 17, 2));
  };
  at(g, x, y, size, paint, turn);
}

const body = sprite([-76, -124, 152, 134], (g) => {
  solid(g, "M-38 -112C-74 -80 -80 -2 0 -2C80 -2 74 -80 38 -112Z", PLUSH);
  solid(g, oval(0, -44, 34, 33), CREAM, 0);
  stitches(g, oval(0, -44, 30, 29));
  solid(g, "M-8 -22C-42 -44 -22 -62 -8 -46C6 -62 26 -44 -8 -22Z", "#ff7aa8", 1.2);
  patch(g, 44, -62, 0.8, BUTTER, 0.3);
});

const foot = variants([-30, -54, 60, 62], (g, /** @type {number} */ side) => {
  solid(g, oval(0, -23, 24, 27), side > 0 ? MINT : PLUSH);
  solid(g, oval(0, -16, 14, 13) + pair(oval(12, -35, 4.6)) + oval(0, -40, 5), PINK, 1);
});

const arm = variants([-24, -20, 50, 84], (g, /** @type {number} */ side) => {
  solid(g, "M-13 0C-10 -18 14 -18 15 0Q24 36 17 50Q2 64 -14 50Q-19 30 -13 0Z", side > 0 ? PLUSH : BUTTER);
  stitches(g, "M-15 38Q2 44 19 37");
});

const ear = variants([-8, -56, 84, 112], (g, /** @type {number} */ side) => {
  solid(g, "M0 -22C16 -62 72 -54 70 -6C68 44 24 60 10 30Q0 14 0 -22Z", side > 0 ? BUTTER : PLUSH);
  spotted(g, "M10 -14C22 -42 58 -36 56 -6C54 26 28 38 20 22Q10 10 10 -14Z", side > 0 ? MINT : PINK);
});

/** @param {Ctx} g */
const closed = (g) => line(g, pair("M12 -2Q21 -16 31 -2"), 3.6);
/** @param {Ctx} g */
const open = (g) => [-21, 21].forEach((x) => eye(g, x, -6, 9, "#ffffff", 0.68));
/** @param {Ctx} g */
function laugh(g) {
  solid(g, "M-30 18Q0 26 30 18Q24 42 0 42Q-24 42 -30 18Z", MOUTH, 1.2);
  flat(g, oval(-10, 35, 10, 5), "#ff8aa8");
}

/** The fight's moods, as a toy has them: grumpy for fierce, and giggling for hurt. @type {Record<Mood, (g: Ctx) => void>} */
const FACES = {
  asleep: (g) => line(g, pair("M12 -6Q21 3 31 -6"), 3.2),
  fierce(g) {
    open(g);
    flat(g, pair("M9 -7L33 -11L33 -20L9 -20Z"), PLUSH);
    line(g, pair("M10 -7L32 -11") + "M-31 32Q-25 24 -16 26", 3);
  },
  hurt(g) {
    line(g, pair("M31 -13L13 -6L30 0"), 3.6);
    laugh(g);
  },
  goofy(g) {
    open(g);
    line(g, pair("M13 -22Q22 -28 31 -22"), 2.8);
    solid(g, oval(-21, 29, 6, 7), MOUTH, 1.2);
  },
  sheepish(g) {
    open(g);
    line(g, pair("M12 -24L31 -19") + "M-32 23Q-26 32 -14 31", 2.8);
  },
  happy(g) {
    closed(g);
    laugh(g);
  },
  gloating(g) {
    eye(g, -21, -6, 9, "#ffffff", 0.68);
    solid(g, "M-28 27Q-32 46 -20 45Q-12 44 -16 29Z", "#ff8aa8", 1.2);
    line(g, "M12 -4Q21 -14 31 -4M-34 21Q-26 31 -12 29", 3.2);
  },
};

const head = variants([-66, -96, 148, 152], (g, /** @type {Mood} */ mood) => {
  const shape = "M0 -52C36 -52 48 -26 51 4C54 36 26 47 0 47C-26 47 -54 36 -51 4C-48 -26 -36 -52 0 -52Z";
  solid(g, shape, PLUSH);
  flat(g, pair(oval(36, 11, 9, 6)), fade("#ff5a8a", 0.5));
  FACES[mood](g);
  const cap = "M-38 -38C-30 -90 46 -96 66 -44L58 -42Q50 -58 38 -54L40 -38Z";
  solid(g, cap, "#a673f5");
  inside(g, cap, () => flat(g, star(-10, -58, 7, 3) + star(16, -68, 6, 2.6) + star(42, -64, 5, 2.2), GOLD));
  solid(g, "M-42 -42Q0 -56 42 -42Q48 -34 42 -30Q0 -42 -42 -30Q-48 -34 -42 -42Z" + oval(64, -39, 9), CREAM, 2);
});

const trunk = variants([-20, -22, 88, 74], (g, /** @type {number} */ raised) => {
  const shape = raised ? "M0 0C0 34 44 36 50 -2" : "M0 0C-2 26 4 40 22 33";
  inside(g, box(-20, 2, 88, 50) + box(24, -22, 44, 25), () => line(g, shape, 23));
  line(g, shape, 18, PLUSH);
  stitches(g, shape);
  flat(g, raised ? oval(50, -5, 6, 3.4) : oval(25, 32, 3.4, 6), PINK);
});

/** @type {typeof drawFrankenPhp} */
export function drawPatches(pen, { x, y, size }, { mood, scale, time, recoil }) {
  const unit = (size * scale) / 100;
  const merry = mood !== "asleep" && mood !== "fierce" && mood !== "sheepish";
  const sway = Math.sin(time * (merry ? 5 : 1.6));
  const wriggle = recoil * Math.sin(time * 22);
  const tilt = (mood === "asleep" ? 0.16 : Math.sin(time * 1.5) * (merry ? 0.1 : 0.04)) + wriggle * 0.08;
  const squash = 1 + sway * 0.02;
  /** A part that is fixed to the head. @type {(art: Parameters<typeof pen.put>[0], dx: number, dy: number, side: number, turn: number) => void} */
  const onHead = (art, dx, dy, side, turn) =>
    pen.put(art, x + (dx + (40 - dy) * tilt) * unit, y + (dy + dx * tilt - 128 * squash) * unit, size, side * scale, scale, tilt + turn);
  pen.put(body, x, y, size, scale / squash, scale * squash);
  for (const side of [-1, 1]) {
    onHead(ear(side), side * 38, -2, side, side * (merry ? sway * 0.1 : 0.25));
    pen.put(arm(side), x + side * 46 * unit, y - 84 * unit, size, side * scale, scale, -side * (merry ? 1.2 + sway * side * 0.3 : 0.3));
    pen.put(foot(side), x + side * 50 * unit, y + 2 * unit, size, side * scale, scale, side * (0.25 + wriggle * 0.3 + (merry ? sway * 0.12 : 0)));
  }
  onHead(head(mood), 0, 0, 1, 0);
  onHead(trunk(+merry), 0, 8, 1, sway * 0.08);
}
