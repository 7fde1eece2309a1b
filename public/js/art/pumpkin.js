// A pumpkin's twelve stages: carved (0–4), lit (5–8), then green and hovering (9–11).
import { INK, SLIME, at, flat, glow, inside, line, mix, oval, pair, solid, star, tube, wash } from "./ink.js";
import { variants } from "./sprites.js";

export const FIRST_LIT = 5;
export const FIRST_GREEN = 9;
const LAST_STAGE = 11;

/** Each face is an eye, a nose and a mouth. */
const FACES = [
  [
    "M9 -41L20 -59L31 -41Z",
    "M-5 -32L0 -41L5 -32Z",
    "M-33 -31L-20 -25L-15 -30L-8 -23L8 -23L15 -30L20 -25L33 -31Q28 -10 8 -9L4 -15L-4 -15L-8 -9Q-28 -10 -33 -31Z",
  ],
  [
    "M9 -42Q9 -58 20 -58Q31 -58 31 -42Q20 -47 9 -42Z",
    oval(0, -37, 4, 3.4),
    "M-31 -31Q-20 -27 -11 -26L-10 -19L-2 -19L-2 -25Q16 -25 31 -31Q26 -9 0 -8Q-26 -9 -31 -31Z",
  ],
  [
    "M6 -42L32 -61Q37 -34 6 -42Z",
    "M-5 -38L5 -38L0 -31Z",
    "M-35 -33L-22 -24L-16 -29L-8 -21L0 -27L8 -21L16 -29L22 -24L35 -33L24 -13L16 -17L8 -8L0 -14L-8 -8L-16 -17L-24 -13Z",
  ],
];
const RINDS = ["#f98a25", "#cf5c1a", "#d45a16", "#dc5812", "#e65a0c", "#6f7a1c", "#2c7f36", "#12704e"];

/** @type {(g: import("./ink.js").Ctx, stage: number, face: string[]) => void} */
function paintPumpkin(g, stage, [eye, nose, mouth]) {
  const green = stage >= FIRST_GREEN;
  const rind = RINDS[Math.max(0, stage - FIRST_LIT + 1)];
  const light = green ? SLIME : "#ffb62e";
  if (stage >= FIRST_LIT) glow(g, 0, -28, 84, green ? SLIME : "#ff9a2a", green ? 0.7 : stage * 0.1, 68);
  if (stage === LAST_STAGE)
    solid(g, pair("M40 -48Q52 -74 72 -66Q66 -56 68 -44Q60 -48 57 -36Q50 -42 42 -32Z"), "#4a2c7a");
  if (stage >= 8) {
    glow(g, 0, -84, 26, light, 0.7);
    solid(g, "M-15 -70Q-22 -86 -11 -94Q-9 -86 -5 -88Q-6 -101 5 -108Q4 -96 13 -90Q21 -82 15 -70Z", light, 2);
    flat(g, "M-7 -70Q-9 -82 1 -91Q10 -80 7 -70Z", "#fffbd6");
  } else {
    line(g, "M2 -73Q18 -86 25 -77Q27 -70 20 -73", 2.4, "#3f7d2c");
    solid(g, "M-8 -68Q-3 -78 -6 -86Q1 -92 8 -87Q4 -78 9 -68Z", "#6b9a35");
  }
  const lobes = [
    pair("M14 -68C40 -78 52 -54 50 -35C49 -12 36 1 14 -3Z"),
    pair("M4 -70C26 -80 38 -56 37 -35C36 -10 24 4 4 -1Z"),
    oval(0, -35, 19, 36),
  ];
  for (const lobe of lobes) line(g, lobe, 6);
  lobes.forEach((lobe, n) => {
    line(g, lobe, n ? 2.4 : 0.1, mix(rind, "#5a1030", 0.45));
    solid(g, lobe, mix(rind, "#7a1c30", 0.16 - n * 0.08), 0);
  });
  if (stage < 8) solid(g, "M-5 -71Q-16 -86 -30 -76Q-20 -64 -5 -71Z", "#79c544", 2);
  if (stage === 1) tube(g, "M-24 -66L-16 -60L-9 -65L0 -58L9 -65L16 -60L24 -66", 0.5, INK, 1.2);
  const holes = [
    stage === 1 ? eye : "",
    stage >= 2 ? pair(eye) : "",
    stage >= 3 ? nose : "",
    stage >= 4 ? mouth : "",
  ].join("");
  if (!holes) return;
  const heat = green ? 1 : (stage - FIRST_LIT + 1) / 4;
  if (heat > 0) glow(g, 0, -32, 50, light, heat * 0.6);
  line(g, holes, 4, mix(rind, INK, 0.8));
  flat(g, holes, heat > 0 ? light : "#e8963c");
  const depths =
    heat > 0
      ? [mix("#ff9a1a", green ? "#d8ff6a" : "#fff07a", heat), mix("#ffd83c", "#ffffff", heat)]
      : ["#2c0f22", "#57200f"];
  inside(g, holes, () => at(g, 1.6, 2.2, 1, () => flat(g, holes, wash(g, -62, -22, depths))));
  if (stage >= 10) flat(g, star(-47, -74, 9, 2.4, 4) + star(45, -12, 7, 2, 4) + star(36, -86, 6, 1.8, 4), "#eaffd0");
}

const pumpkins = variants([-80, -112, 160, 148], (g, /** @type {number} */ key) =>
  paintPumpkin(g, key >> 2, FACES[key & 3]),
);

/** Stages past the last look like it. @type {(stage: number, seed: number) => import("./sprites.js").Sprite} */
export const pumpkin = (stage, seed) => pumpkins((Math.min(stage, LAST_STAGE) << 2) | (seed % FACES.length));
