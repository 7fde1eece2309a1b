// The garden's pictures, each in a 100 × 100 square. Plants stand on the origin and are about 70 tall.
/** @import {Ctx} from "../art/ink.js" */
import { CREAM, GOLD, at, box, flat, glow, inside, line, oval, pair, solid, star, tube } from "../art/ink.js";
import { keepPainted } from "../art/loss.js";

const LEAF = "#6fc544";
const STEM = "#4f9f38";
const WATER = "#6fd0ff";

/** @type {Record<string, (g: Ctx) => void>} */
const PLANTS = {
  corn(g) {
    const cob = "M0 -70C13 -68 20 -34 16 -14Q0 -4 -16 -14C-20 -34 -13 -68 0 -70Z";
    solid(g, cob, "#ff9226");
    inside(g, cob, () => {
      solid(g, "M-20 -74L20 -74L20 -52Q0 -46 -20 -52Z", CREAM, 0);
      solid(g, "M-22 -31Q0 -25 22 -31L22 0L-22 0Z", GOLD, 0);
    });
    solid(g, pair("M0 1Q4 -26 30 -36Q22 -26 21 -14Q17 2 0 1Z"), LEAF);
  },
  toadstool(g) {
    const cap = "M-32 -32C-32 -74 32 -74 32 -32Q0 -20 -32 -32Z";
    solid(g, "M-9 -34L9 -34Q15 -10 13 -2Q0 4 -13 -2Q-15 -10 -9 -34Z", CREAM);
    flat(g, pair(oval(5, -16, 1.8, 2.4)));
    line(g, "M-3 -10Q0 -7 3 -10", 1.5);
    solid(g, cap, "#f4485a");
    inside(g, cap, () =>
      flat(g, oval(-17, -46, 6, 5) + oval(3, -56, 6.5, 5) + oval(20, -41, 6, 5) + oval(-1, -36, 4, 3), CREAM),
    );
  },
  pumpkin(g) {
    line(g, "M2 -50Q16 -66 23 -57Q25 -50 18 -53", 2.4, LEAF);
    solid(g, "M-6 -44Q-2 -54 -5 -61Q1 -66 6 -62Q3 -53 7 -44Z", STEM);
    solid(g, pair(oval(17, -24, 17, 23)), "#ec7318");
    solid(g, oval(0, -23, 16, 25), "#ff9226", 1.4);
    solid(g, "M-4 -48Q-14 -63 -27 -53Q-17 -42 -4 -48Z", LEAF, 2);
  },
  moonflower(g) {
    tube(g, "M0 0Q-6 -20 0 -42", 4, STEM);
    solid(g, pair("M0 -2Q8 -22 26 -18Q20 0 0 -2Z"), "#4fbf9a", 2);
    glow(g, 0, -47, 36, "#b9c8ff", 0.7);
    for (let petal = 0; petal < 6; petal++) {
      at(g, 0, -47, 1, () => solid(g, "M0 -3Q-14 -14 0 -26Q14 -14 0 -3Z", "#cdd0ff", 1.8), (petal * Math.PI) / 3);
    }
    solid(g, oval(0, -47, 9), "#4a3a96", 1.8);
    flat(g, "M2 -54C-9 -53 -9 -41 2 -40Q-4 -47 2 -54Z", GOLD);
  },
};

/** @param {Ctx} g */
function sprout(g) {
  tube(g, "M0 0Q-2 -10 0 -18", 3, STEM, 2);
  solid(g, pair("M0 -16Q3 -32 19 -29Q17 -14 0 -16Z"), LEAF, 2);
}

/** A seed that is newer than this page looks like a sprout. @param {string} seed */
const plant = (seed) => PLANTS[seed] ?? sprout;

/** @param {HTMLCanvasElement} canvas @param {(g: Ctx) => void} paint */
function picture(canvas, paint) {
  const g = /** @type {Ctx} */ (canvas.getContext("2d"));
  keepPainted(canvas, () => {
    g.clearRect(0, 0, canvas.width, canvas.height);
    at(g, 0, 0, canvas.width / 100, () => paint(g));
  });
}

export const RIPE = 3;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string | null} seed
 * @param {number} stage 0 to RIPE
 * @param {boolean} wet
 */
export const drawPlot = (canvas, seed, stage, wet) =>
  picture(canvas, (g) => {
    if (stage === RIPE) glow(g, 50, 48, 48, GOLD, 0.6);
    line(g, "M6 80L3 72M9 79L10 69M93 80L97 73M90 78L90 69", 2.4, LEAF);
    solid(g, "M6 84C10 62 90 62 94 84C94 99 6 99 6 84Z", wet ? "#5a3630" : "#96603c");
    line(g, "M18 84Q24 87 30 87M66 88Q75 87 81 84M42 90L54 90", 1.8, wet ? WATER : "#5d3526");
    flat(g, oval(50, 78, seed ? 17 : 10, 4), "#33192680");
    if (!seed) return;
    at(g, 50, 78, [0.9, 0.55, 0.75, 1][stage], () => (stage ? plant(seed) : sprout)(g));
    if (stage === RIPE) flat(g, star(13, 26, 8, 2.2, 4) + star(86, 16, 6, 1.8, 4) + star(91, 50, 5, 1.5, 4), CREAM);
    else if (!wet) solid(g, "M82 30C96 48 90 55 82 55C74 55 68 48 82 30Z", WATER, 2);
  });

/** @param {HTMLCanvasElement} canvas @param {string} seed */
export const drawSeed = (canvas, seed) => picture(canvas, (g) => at(g, 50, 94, 1.2, () => plant(seed)(g)));

/** @param {HTMLCanvasElement} canvas */
export const drawCandy = (canvas) =>
  picture(canvas, (g) => {
    const sweet = () => {
      solid(g, pair("M18 0L44 -20Q39 0 44 20Z"), GOLD, 4);
      solid(g, oval(0, 0, 27, 24), "#ff4f8b", 4);
      inside(g, oval(0, 0, 27, 24), () => line(g, "M-14 -24Q-2 0 -14 24M6 -26Q18 0 6 26", 7, CREAM));
    };
    at(g, 50, 50, 1, sweet, -0.5);
  });

/** @param {HTMLCanvasElement} canvas */
export const drawRocket = (canvas) =>
  picture(canvas, (g) => {
    const rocket = () => {
      glow(g, 0, 34, 22, GOLD, 0.8);
      solid(g, star(0, 34, 14, 6, 7), GOLD, 1.5);
      solid(g, box(-11, -16, 22, 40, 3), "#f4485a");
      inside(g, box(-11, -16, 22, 40, 3), () => line(g, "M-12 2L12 -8M-12 18L12 8", 6, CREAM));
      solid(g, "M-17 -16L0 -44L17 -16Z", "#8f6bff");
    };
    at(g, 50, 52, 1, rocket, 0.55);
    flat(g, star(17, 26, 9, 2.5, 4) + star(85, 68, 7, 2, 4), CREAM);
  });
