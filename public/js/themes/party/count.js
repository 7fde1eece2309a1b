// Count Overtime, a vampire in pinstripes 200 high, with a clipboard in one hand and a mug in the other.

/** @import {Ctx} from "../../art/ink.js" */
/** @import {Mood, drawFrankenPhp} from "../../mechanics/boss/art.js" */
import { CREAM, GOLD, INK, box, eye, fade, flat, glow, inside, line, oval, pair, solid, tube } from "../../art/ink.js";
import { sprite, variants } from "../../art/sprites.js";

const [SKIN, SUIT, CAPE, LINING, HAIR, MOUTH] = ["#d9e4f2", "#4b5391", "#33204f", "#e0314b", "#2f2148", "#6a1230"];

const wing = sprite([-8, -46, 124, 158], (g) => {
  solid(g, "M0 -6Q56 -8 106 -38Q112 10 100 44Q80 34 72 70Q50 58 42 92Q20 80 0 104Z", CAPE);
  solid(g, "M0 4Q54 2 98 -24Q100 8 94 32Q74 28 67 58Q46 52 38 80Q18 72 0 90Z", LINING, 0);
  line(g, "M8 8L93 31M8 10L66 57M6 12L37 79", 1.6, fade(INK, 0.4));
});

const body = sprite([-52, -124, 104, 132], (g) => {
  solid(g, pair("M4 -44L26 -44L21 -6L6 -6Z"), SUIT);
  solid(g, pair("M5 -9L22 -9Q38 -6 40 2L5 2Z"), HAIR, 2);
  const jacket = "M-42 -108Q0 -120 42 -108L30 -38L8 -34L0 -46L-8 -34L-30 -38Z";
  solid(g, jacket, SUIT);
  inside(g, jacket, () => line(g, pair("M18 -116L12 -34M28 -116L20 -34M38 -116L28 -34"), 1, fade(CREAM, 0.45)));
  solid(g, "M-17 -114L17 -114L0 -58Z", CREAM, 1.5);
  solid(g, "M-4 -104L4 -104L7 -74L0 -62L-7 -74Z", LINING, 1.2);
  line(g, "M-14 -112Q-6 -84 15 -72M14 -112Q18 -90 15 -72", 2.4, "#35e6ff");
  solid(g, box(7, -73, 17, 21, 2), CREAM, 1.2);
  line(g, "M11 -57L20 -57", 1.6); // his pass has no photo: he does not show up in them
});

/** @param {Ctx} g */
function clipboard(g) {
  solid(g, box(-19, 44, 38, 46, 3), "#b06c38", 2);
  flat(g, box(-15, 48, 30, 36), CREAM);
  line(g, "M-10 78L-3 70L2 75L10 56", 2.4, LINING);
}

/** @param {Ctx} g */
function mug(g) {
  tube(g, "M10 56Q24 62 10 72", 3, CREAM, 1.5);
  solid(g, box(-13, 50, 25, 28, 4), CREAM, 2);
  flat(g, "M0 57Q-8 66 -4 70Q0 73 4 70Q8 66 0 57Z", LINING);
}

const arm = variants([-26, -14, 54, 110], (g, /** @type {number} */ side) => {
  solid(g, "M-10 0Q0 -14 10 0L9 42L-9 42Z", SUIT);
  (side > 0 ? mug : clipboard)(g);
  solid(g, oval(0, 47, 9, 8), SKIN, 2);
});

/** @type {(g: Ctx, brows: string, white?: string, pupil?: number) => void} */
function stare(g, brows, white = "#ffffff", pupil = 0.45) {
  for (const x of [-16, 16]) eye(g, x, -4, 8, white, pupil);
  line(g, brows, 4.4, HAIR);
}

/** @type {(g: Ctx, mouth: string, top: number) => void} */
function fanged(g, mouth, top) {
  solid(g, mouth, MOUTH, 1.2);
  solid(g, pair(`M6 ${top}L14 ${top - 1}L10 ${top + 12}Z`), "#ffffff", 0.8);
}

const GRIN = "M-22 17Q0 24 22 17Q16 38 0 38Q-16 38 -22 17Z";
const FROWN = "M-17 28Q0 16 17 28Q0 25 -17 28Z";

/** @type {Record<Mood, (g: Ctx) => void>} */
const FACES = {
  asleep(g) {
    line(g, pair("M8 -4Q16 3 24 -4"), 3);
    fanged(g, oval(0, 25, 14, 4), 23);
  },
  fierce(g) {
    for (const x of [-16, 16]) glow(g, x, -4, 20, LINING, 0.7);
    stare(g, pair("M5 -9L28 -21"), "#ffd9a0", 0.36);
    fanged(g, "M-19 20Q0 22 19 20Q10 32 0 32Q-10 32 -19 20Z", 21);
  },
  hurt(g) {
    line(g, pair("M25 -12L9 -4L24 2"), 3.6);
    fanged(g, oval(0, 28, 16, 10), 21);
  },
  goofy(g) {
    stare(g, "M-27 -14L-7 -13M7 -20Q17 -28 27 -19", "#ffffff", 0.3);
    fanged(g, FROWN, 23);
  },
  sheepish(g) {
    stare(g, pair("M7 -21L27 -14"), "#ffffff", 0.62);
    fanged(g, FROWN, 23);
  },
  happy(g) {
    fanged(g, GRIN, 20);
    solid(g, pair("M2 -12L30 -12Q30 8 16 8Q3 8 2 -12Z"), INK, 1.5); // sunglasses, for the dawn
    line(g, "M10 -6L15 -8M-22 -6L-17 -8", 2, CREAM);
    solid(g, "M6 -50L30 -80L36 -40Z", "#35e6ff", 2);
    solid(g, oval(30, -80, 5), GOLD, 1.5);
  },
  gloating(g) {
    stare(g, "M-28 -17L-6 -10M6 -16Q18 -28 28 -20", "#ffd9a0");
    fanged(g, GRIN, 20);
  },
};

const head = variants([-74, -90, 148, 146], (g, /** @type {Mood} */ mood) => {
  solid(g, pair("M0 48L30 44Q48 10 68 -22Q34 -22 0 0Z"), LINING);
  solid(g, pair("M32 -8L52 -22Q50 6 33 12Z"), SKIN, 2);
  solid(g, "M-35 -22C-35 -62 35 -62 35 -22Q38 26 0 46Q-38 26 -35 -22Z", SKIN);
  solid(g, "M-37 -12C-48 -70 48 -70 37 -12Q32 -38 18 -39Q6 -37 0 -24Q-6 -37 -18 -39Q-32 -38 -37 -12Z", HAIR, 2);
  line(g, pair("M12 -49Q26 -50 32 -38"), 2.4, "#b9c2d9");
  line(g, "M-1 0L4 12L-2 13", 1.8);
  if (mood !== "happy") line(g, pair("M5 4L27 4Q26 14 16 14Q6 14 5 4") + "M-5 4L5 4", 1.6, "#c9922a");
  FACES[mood](g);
});

/** @type {typeof drawFrankenPhp} */
export function drawCount(pen, { x, y, size }, { mood, scale, time, recoil }) {
  const unit = (size * scale) / 100;
  const folded = mood === "asleep" || mood === "sheepish";
  const beat = Math.sin(time * (mood === "gloating" ? 7 : 2.4));
  const squash = 1 + beat * 0.015 - recoil * 0.07;
  const tilt = (mood === "asleep" ? 0.16 : Math.sin(time * 1.5) * 0.05) + recoil * Math.sin(time * 13) * 0.12;
  const shoulder = y - 104 * squash * unit;
  for (const side of [-1, 1])
    pen.put(wing, x + side * 8 * unit, shoulder, size, side * scale * (folded ? 0.55 : 0.95 + beat * 0.05), scale);
  pen.put(body, x, y, size, scale / squash, scale * squash);
  pen.put(head(mood), x + tilt * 40 * unit, shoulder - 44 * unit, size, scale, scale, tilt);
  for (const side of [-1, 1]) {
    const raised = folded ? 0.1 : mood === "hurt" ? 1.5 : 0.55 + Math.sin(time * 2.4 + side) * 0.15;
    pen.put(arm(side), x + side * 36 * unit, shoulder + 4 * unit, size, scale, scale, -side * raised);
  }
}
