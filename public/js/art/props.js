// Small things: what characters carry, the signs on what can be tapped, and the stuff of effects.
import {
  CREAM,
  FONT,
  GOLD,
  INK,
  at,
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
import { blank, paste, remembered, sprite, variants } from "./sprites.js";

/** @type {import("./sprites.js").Bounds} */
const SQUARE = [-56, -56, 112, 112];

export const mug = variants([-60, -70, 130, 126], (g, /** @type {"full" | "clinked"} */ kind) => {
  tube(g, "M24 -14Q52 -16 50 8Q48 30 24 28", 9, "#ffe9b8", 6);
  solid(g, box(-32, -28, 60, 74, 11), "#ffb01f", 6);
  line(g, "M-16 -4L-16 32M10 -4L10 32", 6, fade(CREAM, 0.55));
  solid(
    g,
    "M-34 -16Q-50 -34 -28 -42Q-20 -60 0 -48Q20 -58 28 -40Q44 -28 28 -16Q16 -12 8 -18Q6 4 -4 0Q-10 -4 -10 -16Q-22 -10 -34 -16Z",
    "#ffffff",
    5,
  );
  if (kind === "clinked") solid(g, star(36, -38, 27, 10, 4), "#fff27a", 4);
});

export const blade = sprite([-18, -84, 36, 104], (g) => {
  glow(g, 0, -42, 15, "#9fe8ff", 0.6, 42);
  solid(g, "M-2.4 -6L0 -76L2.4 -6Z", "#f2fbff", 1.6);
  tube(g, "M0 -4L0 12M8 -5Q13 8 0 12", 2.6, GOLD, 1.6);
  solid(g, "M-10 -3Q0 -17 10 -3Z", GOLD, 1.8);
});

/** A bot's wind-up key. */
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

const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const die = variants([-27, -30, 54, 60], (g, /** @type {number} */ face) => {
  solid(g, box(-22, -22, 44, 44, 10), face === 6 ? GOLD : "#ffffff", 3.5);
  flat(g, PIPS[face - 1].map((pip) => oval(((pip % 3) - 1) * 11, (Math.floor(pip / 3) - 1) * 11, 4.6)).join(""));
});

/** Three dice in a row, keyed by their faces as in "346". */
export const threeDice = variants([-80, -30, 160, 60], (g, /** @type {string} */ faces) => {
  [...faces].forEach((face, n) => at(g, (n - 1) * 52, 0, 1, () => paste(g, die(Number(face)))));
});

export const bubble = variants([-56, -108, 112, 114], (g, /** @type {string} */ emoji) => {
  solid(g, "M-12 -18C-66 -26 -58 -102 0 -102C58 -102 66 -26 12 -18L0 0Z", "#ffffff", 4);
  g.font = `54px ${FONT}`;
  g.textAlign = "center";
  g.textBaseline = "middle";
  g.fillStyle = INK;
  g.fillText(emoji, 0, -56);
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

const WIDEST_NAME = 720;

/** A name cut to fit its plate, and its width when 100 high. */
export const fitName = remembered((/** @type {string} */ name) => {
  const letters = [...name];
  let text = name;
  while (letters.length > 1 && measure(text) > WIDEST_NAME * 1.15) {
    letters.pop();
    text = `${letters.join("").trimEnd()}…`;
  }
  return { text, width: Math.min(measure(text), WIDEST_NAME) };
});
