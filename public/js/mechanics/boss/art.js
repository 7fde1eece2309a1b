// FrankenPHP, a stitched and bolted elephant 200 high, and the little server that was alive all along.
import {
  CREAM, GOLD, INK, SLIME, at, box, eye, fade, flat, glow, inside, letter, line, oval, pair, solid, sprite, star,
  tube, variants,
} from "../../api/art.js";
import { t } from "../../api/page.js";

/** @typedef {import("../../api/art.js").Ctx} Ctx */
/** @typedef {"asleep" | "fierce" | "goofy" | "hurt" | "happy" | "sheepish" | "gloating"} Mood */

const HIDE = "#8c92e0";
const GRAFT = "#79c98a";
const STEEL = "#b9c2d9";

/** What he wears on his belly: under a host's name for him, its initials. @param {string} name */
export const badgeOf = (name) => (name === "FrankenPHP" ? "php" : name.split(/\s+/, 3).map(([first]) => first).join(""));

/** A seam between two points. @type {(g: Ctx, x: number, y: number, toX: number, toY: number) => void} */
function seam(g, x, y, toX, toY) {
  const length = Math.hypot(toX - x, toY - y);
  let shape = `M0 0L${length} 0`;
  for (let along = 4; along < length; along += 8) shape += `M${along} -3.4L${along + 1} 3.4`;
  at(g, x, y, 1, () => line(g, shape, 1.6), Math.atan2(toY - y, toX - x));
}

const body = variants([-76, -124, 152, 134], (g, /** @type {string} */ badge) => {
  solid(g, "M-56 -50L-8 -50L-8 -4Q-32 6 -60 -3Z", GRAFT);
  solid(g, "M56 -50L8 -50L8 -4Q32 6 60 -3Z", HIDE);
  solid(g, pair(oval(22, -4, 6, 5) + oval(36, -3, 6, 5) + oval(50, -5, 5.5, 5)), CREAM, 1.4);
  const belly = "M-44 -112C-76 -84 -74 -26 0 -24C74 -26 76 -84 44 -112Z";
  solid(g, belly, HIDE);
  inside(g, belly, () => {
    solid(g, oval(0, -54, 38, 28), "#c3c4f5", 0);
    solid(g, pair("M26 -116L76 -116L76 -40L60 -46L54 -34L46 -46L36 -40Q42 -80 26 -116Z"), "#4a3468", 2);
  });
  at(
    g,
    -4,
    -44,
    1,
    () => {
      solid(g, oval(0, 0, 23, 12), "#5a5fb8", 1.6);
      letter(g, badge, 0, -1, 17, CREAM, 38);
    },
    -0.1,
  );
  seam(g, -54, -20, -12, -16);
});

const arm = variants([-24, -20, 52, 88], (g, /** @type {number} */ side) => {
  solid(g, "M-14 10L16 10Q24 40 20 56Q2 68 -16 56Q-18 36 -14 10Z", side > 0 ? GRAFT : HIDE);
  solid(g, oval(-9, 57, 5, 4.4) + oval(2, 60, 5, 4.4) + oval(13, 57, 5, 4.4), CREAM, 1.4);
  seam(g, -15, 38, 20, 36);
  solid(g, "M-16 -4Q0 -24 17 -4L21 26L12 20L4 28L-5 20L-17 26Z", "#4a3468");
});

const ear = variants([-8, -56, 84, 112], (g, /** @type {number} */ side) => {
  solid(g, "M0 -24C20 -62 74 -52 70 -10L60 -4L69 4C64 40 30 60 16 38Q2 28 0 -24Z", side > 0 ? HIDE : GRAFT);
  solid(g, "M10 -16C24 -42 58 -36 55 -10C52 22 32 38 24 26Q12 16 10 -16Z", side > 0 ? "#f0a0c8" : "#c9e8a0", 0);
  if (side > 0) line(g, oval(46, 44, 6, 7), 3, GOLD);
  else seam(g, 30, -42, 44, 30);
});

/** @type {Record<Mood, (g: Ctx) => void>} */
const EYES = {
  asleep: (g) => line(g, pair("M11 -6Q21 4 32 -6"), 3.4),
  happy(g) {
    line(g, pair("M11 -2Q21 -16 32 -2"), 3.6);
    flat(g, pair(oval(33, 10, 8, 5)), fade("#ff5a8a", 0.55));
    for (let n = 0; n < 7; n++)
      solid(g, star(n * 14 - 42, -44 - Math.sin(n / 1.9) * 8, 9, 6, 6), ["#ff8ab8", CREAM, GOLD][n % 3], 1.2);
  },
  hurt: (g) => line(g, pair("M32 -14L12 -5L31 3"), 4),
  fierce(g) {
    for (const x of [-21, 21]) {
      glow(g, x, -5, 26, SLIME, 0.8);
      eye(g, x, -5, 10.5, "#eaff6a", 0.36);
    }
    solid(g, pair("M5 -9L38 -26L38 -16L6 -4Z"), "#2f2148", 1);
  },
  goofy(g) {
    eye(g, -21, -7, 14, "#ffffff", 0.34);
    at(g, 22, -3, -1, () => eye(g, 0, 0, 8.5, "#ffffff", 0.5));
    line(g, "M12 -19Q22 -25 33 -17", 3.6);
  },
  gloating(g) {
    for (const x of [-21, 21]) eye(g, x, -5, 10.5, "#eaff6a", 0.4);
    solid(g, pair("M8 -6L34 -10L32 -19L10 -18Z"), "#2f2148", 1);
  },
  sheepish(g) {
    for (const x of [-21, 21]) eye(g, x, -4, 10.5, "#ffffff", 0.66);
    line(g, pair("M12 -23L32 -17"), 3.4);
    flat(g, pair(oval(34, 13, 8, 4.5)), fade("#ff5a8a", 0.55));
  },
};

const head = variants([-72, -72, 144, 136], (g, /** @type {Mood} */ mood) => {
  tube(g, pair("M40 -32L58 -32"), 7, STEEL);
  solid(g, pair(box(55, -43, 11, 22, 3)), STEEL);
  const skull = "M-42 -54L42 -54Q44 -20 48 4Q50 40 0 42Q-50 40 -48 4Q-44 -20 -42 -54Z";
  solid(g, skull, HIDE);
  inside(g, skull, () => solid(g, "M4 -60L60 -60L60 20L44 16L6 -22Z", GRAFT, 0));
  seam(g, 5, -42, 6, -22);
  seam(g, 30, 4, 47, 18);
  seam(g, -38, -27, -10, -31);
  solid(
    g,
    "M-45 -60L45 -60L45 -38L36 -46L28 -37L18 -47L8 -39L-3 -47L-13 -38L-23 -47L-33 -38L-39 -45L-45 -36Z",
    "#2f2148",
  );
  if (mood !== "asleep")
    flat(g, mood === "happy" || mood === "sheepish" ? "M-24 24Q0 46 24 24Z" : oval(0, 30, 23, 10), "#5a1436");
  solid(g, "M-20 22Q-28 44 -52 34Q-46 62 -22 48Q-10 38 -10 26Z", CREAM, 2);
  solid(g, "M20 22Q24 34 33 37L30 42L34 48Q12 48 10 26Z", CREAM, 2);
  EYES[mood](g);
});

const trunk = variants([-26, -14, 112, 86], (g, /** @type {number} */ raised) => {
  const shape = raised
    ? "M-12 -4C-18 58 56 70 69 24L77 8Q66 -4 52 2L51 17C40 42 10 30 12 -4Z"
    : "M-12 -4C-14 30 -12 64 16 62Q30 60 34 46L22 38Q18 48 12 44C6 36 12 20 12 -4Z";
  inside(g, box(-26, 3, 100, 70) + box(24, -14, 62, 18), () => line(g, shape, 5));
  solid(g, shape, HIDE, 0);
  line(
    g,
    raised ? "M-6 8Q0 11 7 7M-2 26L9 21M14 42L21 33M37 46L36 37" : "M-7 8Q0 12 7 8M-7 18Q0 22 6 18M-6 28Q0 32 5 28",
    1.6,
    fade(INK, 0.5),
  );
  if (raised) flat(g, oval(65, 5, 7, 3.4), "#5a1436");
});

const crown = sprite([-42, -48, 84, 56], (g) => {
  solid(g, "M-30 2L-37 -34L-17 -18L0 -43L17 -18L37 -34L30 2Z", GOLD);
  solid(g, oval(0, -11, 5) + pair(oval(19, -7, 3.4)), "#ff5a8a", 1.4);
});

/** It stands over the server, and hides its smile. */
export const cage = sprite([-60, -146, 120, 158], (g) => {
  flat(g, box(-22, -88, 44, 30, 6), "#16384a");
  line(g, pair("M7 -81L17 -77") + "M-8 -63Q0 -72 8 -63", 3, "#9fe8ff");
  tube(g, pair("M52 2L52 -84Q50 -128 0 -130Q24 -122 26 -84L26 2") + "M-52 -48L52 -48" + oval(0, -135, 5), 3, STEEL, 1.5);
  solid(g, box(-56, -4, 112, 11, 4), STEEL);
});

/** All that the room sees of him until the story shows him: a shape in the dark, which winces or glares. */
export const lurker = variants([-104, -206, 208, 212], (g, /** @type {number} */ wincing) => {
  const shape = "M-96 0Q-98 -84 -62 -112Q-74 -190 0 -194Q74 -190 62 -112Q98 -84 96 0Z";
  line(g, shape, 12, fade(SLIME, 0.3));
  solid(g, shape, "#33204f");
  for (const x of [-26, 26]) glow(g, x, -142, 30, SLIME, 0.7);
  if (wincing) line(g, pair("M40 -153L16 -142L39 -133") + "M-18 -106Q0 -120 18 -106", 5, "#eaff6a");
  else flat(g, pair("M12 -140L42 -154Q44 -128 24 -130Z") + "M-30 -116Q0 -104 30 -116Q0 -84 -30 -116Z", "#eaff6a");
});

/** What a guest with no blade dazzles him with. */
export const lantern = sprite([-34, -22, 68, 68], (g) => {
  glow(g, 0, 12, 34, GOLD, 0.9);
  line(g, "M-5 2Q0 -9 5 2", 2);
  solid(g, box(-7, 2, 14, 19, 4), "#fff3a8", 2);
});

/** An arc of electricity from the origin, 100 long. */
export const arc = variants([-14, -34, 128, 68], (g, /** @type {number} */ bend) => {
  const shape = `M0 0L18 ${-12 * bend}L28 ${8 * bend}L50 ${-18 * bend}L58 ${6 * bend}L80 ${-8 * bend}L100 0`;
  for (const width of [20, 11]) line(g, shape, width, fade(SLIME, 0.22));
  line(g, shape, 3.6, "#f0ffd0");
});

/**
 * @param {import("../../api/art.js").Pen} pen @param {import("../../api/field.js").Spot} spot
 * @param {{mood: Mood, scale: number, time: number, recoil: number}} pose
 */
export function drawFrankenPhp(pen, { x, y, size }, { mood, scale, time, recoil }) {
  const unit = (size * scale) / 100;
  const wild = mood === "fierce" || mood === "hurt";
  const asleep = mood === "asleep";
  const beat = Math.sin(time * (asleep ? 1.3 : mood === "gloating" ? 7 : mood === "goofy" ? 4.4 : 2.6));
  const squash = 1 + beat * 0.02 - recoil * 0.07;
  const tilt = asleep
    ? 0.16
    : Math.sin(time * 1.5) * (mood === "goofy" ? 0.2 : 0.05) + recoil * Math.sin(time * 13) * 0.1;
  const [headX, headY] = [x + tilt * 40 * unit, y - (asleep ? 118 : 134) * squash * unit];
  const onHead = (/** @type {number} */ dx, /** @type {number} */ dy) => [
    headX + (dx - dy * tilt) * unit,
    headY + (dy + dx * tilt) * unit,
  ];
  pen.put(body(badgeOf(t("target.boss"))), x, y, size, scale / squash, scale * squash);
  for (const side of [-1, 1]) {
    const [earX, earY] = onHead(side * 36, -4);
    pen.put(
      ear(side),
      earX,
      earY,
      size,
      side * scale * (0.94 + beat * 0.06),
      scale,
      tilt + side * (asleep ? 0.35 : beat * 0.07 - recoil * 0.3),
    );
    const waving = mood === "goofy" || mood === "gloating" || (mood === "happy" && side > 0);
    const raised = wild ? 1.5 + Math.sin(time * 2.6 + side) * 0.55 : waving ? 1.9 + beat * side * 0.4 : 0.3;
    pen.put(arm(side), x + side * 54 * unit, y - 88 * squash * unit, size, side * scale, scale, -side * raised);
  }
  pen.put(head(mood), headX, headY, size, scale, scale, tilt);
  const [crownX, crownY] = onHead(4, -56);
  if (mood === "gloating") pen.put(crown, crownX, crownY, size, scale, scale, tilt + 0.12);
  const [trunkX, trunkY] = onHead(0, 6);
  pen.put(
    trunk(+["goofy", "happy", "hurt", "gloating"].includes(mood)),
    trunkX,
    trunkY,
    size,
    scale,
    scale,
    tilt + beat * 0.09,
  );
}

/** Its lights step along with `beat`, 0 to 3. */
export const server = variants([-56, -124, 112, 134], (g, /** @type {number} */ beat) => {
  flat(g, oval(0, 0, 40, 8), fade(INK, 0.35));
  tube(
    g,
    pair("M14 -10L14 -2L21 -2") +
      "M-30 -48Q-44 -44 -44 -32M0 -96L0 -108" +
      (beat % 2 ? "M30 -52Q46 -56 48 -72" : "M30 -52Q44 -58 40 -76"),
    5,
    "#8f9ac0",
  );
  solid(g, oval(0, -112, 6), "#ff5a8a");
  solid(g, box(-31, -98, 62, 88, 10), "#dfe5f7");
  solid(g, box(-24, -90, 48, 34, 8), "#16384a", 1.5);
  line(g, pair("M7 -76Q12 -85 17 -76") + "M-8 -68Q0 -59 8 -68", 3, SLIME);
  for (let row = 0; row < 3; row++) {
    const y = -45 + row * 12;
    flat(g, box(-24, y - 4.5, 48, 9, 3), "#5a648c");
    line(g, `M-19 ${y}L-2 ${y}`, 2, "#aab4d4");
    flat(g, oval(9, y, 2.6), SLIME);
    flat(g, oval(18, y, 2.6), row === beat ? GOLD : "#39405e");
  }
});
