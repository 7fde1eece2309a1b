// Small things: what characters carry, the signs on what can be tapped, and the stuff of effects.
import {
  CREAM,
  FONT,
  GOLD,
  INK,
  box,
  fade,
  flat,
  glow,
  letter,
  line,
  oval,
  pair,
  solid,
  star,
  tube,
} from "./ink.js";
import { blank, remembered, sprite, variants } from "./sprites.js";

/** @type {import("./sprites.js").Bounds} */
const SQUARE = [-56, -56, 112, 112];

export const windUpKey = sprite([-34, -20, 40, 40], (g) => {
  tube(g, `M2 0L-16 0${oval(-21, -8, 6.5)}${oval(-21, 8, 6.5)}`, 4, "#cfd8ea", 2);
});

export const badge = variants(SQUARE, (g, /** @type {"done" | "locked"} */ kind) => {
  if (kind === "done") {
    solid(g, star(0, 0, 47, 38, 10), GOLD, 7);
    line(g, "M-19 1L-6 15L20 -15", 12);
  } else {
    tube(g, "M-19 -4C-24 -52 24 -52 19 -4", 10, "#d5d9ea", 7);
    solid(g, box(-34, -10, 68, 54, 11), "#a9aec9", 7);
    flat(g, oval(0, 11, 8) + box(-4, 12, 8, 20, 3));
  }
});

/** A progress bar centred on x, y. @typedef {{x: number, y: number, length: number, share: number}} Meter */

/**
 * Strokes bars of one thickness together, a layer at a time.
 * @type {(g: import("./ink.js").Ctx, meters: Meter[], thickness: number) => void}
 */
export function drawMeters(g, meters, thickness) {
  g.lineCap = "round";
  for (const [color, width] of /** @type {const} */ ([
    [CREAM, 1.75],
    [INK, 1.45],
    ["#553468", 1],
    [GOLD, 1],
  ])) {
    g.beginPath();
    for (const { x, y, length, share } of meters) {
      if (color === GOLD && !share) continue;
      g.moveTo(x - length / 2, y);
      g.lineTo(x - length / 2 + length * (color === GOLD ? share : 1), y);
    }
    g.strokeStyle = color;
    g.lineWidth = thickness * width;
    g.stroke();
  }
}

/** Points down at the origin. */
export const arrow = variants([-50, -100, 100, 110], (g, /** @type {string} */ color) => {
  solid(g, "M0 0L-40 -46L-17 -46L-17 -88L17 -88L17 -46L40 -46Z", color, 7);
});

export const marker = sprite([-56, -84, 112, 96], (g) => {
  const shape = "M0 -4L-40 -68L0 -52L40 -68Z";
  line(g, shape, 24);
  line(g, shape, 11, "#ffffff");
  solid(g, shape, "#35e6ff", 0);
});

export const ring = variants(SQUARE, (g, /** @type {string} */ color) => {
  flat(g, oval(0, 0, 48), fade(color, 0.22));
  line(g, oval(0, 0, 48), 7, color);
});

export const halo = variants([-50, -50, 100, 100], (g, /** @type {string} */ color) => glow(g, 0, 0, 50, color, 1));

export const sparkle = variants(SQUARE, (g, /** @type {string} */ color) => {
  glow(g, 0, 0, 54, color, 0.7);
  flat(g, "M0 -46Q6 -6 46 0Q6 6 0 46Q-6 6 -46 0Q-6 -6 0 -46Z", color);
  flat(g, star(0, 0, 22, 7, 4), "#ffffff");
});

/** A chip of rind, a feather or confetti. */
export const scrap = variants(SQUARE, (g, /** @type {string} */ color) =>
  solid(g, "M-44 6Q-12 -38 44 -10Q14 36 -44 6Z", color, 0),
);

export const puff = variants(SQUARE, (g, /** @type {string} */ color) =>
  solid(g, oval(-20, 8, 28) + oval(20, 10, 27) + oval(0, -16, 31), color, 0),
);

export const heart = sprite(SQUARE, (g) => solid(g, "M0 40C-70 -6 -32 -62 0 -22C32 -62 70 -6 0 40Z", "#ff5a8a", 6));

export const candy = variants(SQUARE, (g, /** @type {string} */ color) => {
  solid(g, pair("M18 0L48 -20L43 0L48 20Z"), CREAM, 4);
  solid(g, oval(0, 0, 27, 22), color, 4);
  line(g, "M-12 14L-2 -16M4 16L14 -12", 5, CREAM);
});

/** @type {import("./ink.js").Ctx | undefined} */
let ruler;

/** The width of bold text 100 high. @param {string} text */
function measure(text) {
  ruler ??= blank(1, 1);
  ruler.font = `800 100px ${FONT}`;
  return ruler.measureText(text).width;
}

/** Outlined text, 100 high. */
export const caption = remembered((/** @type {string} */ text) => {
  const width = measure(text) + 40;
  return sprite([-width / 2, -75, width, 150], (g) =>
    letter(g, text, 0, 4, 100, /^[+\d]/.test(text) ? "#ffe35c" : CREAM),
  );
});

const WIDEST_NAME = 1400;

/** A name's width on its plate when 100 high. The very widest are set narrower, and none is cut. */
export const nameWidth = remembered((/** @type {string} */ name) => Math.min(measure(name), WIDEST_NAME));
