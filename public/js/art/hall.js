// The bar: a timbered hall with a hearth, shelves of potions and the owl's counter.
import { counterBox } from "../field/layout.js";
import { themed } from "../themes/theme.js";
import { COLORS } from "./bodies.js";
import {
  CREAM,
  GOLD,
  INK,
  TAU,
  at,
  box,
  seededRandom,
  fade,
  flat,
  glow,
  inside,
  line,
  mix,
  oval,
  pair,
  solid,
  star,
  tube,
  wash,
} from "./ink.js";
import { vignette } from "./land.js";
import { remembered, sprite } from "./sprites.js";

/** @typedef {import("./ink.js").Ctx} Ctx */
/** @typedef {import("../field/view.js").View} View */

const OAK = "#8a4f2c";
const BEAM = "#4a2524";
const BOTTLES = [
  "M-3 -26L3 -26L3 -18Q7 -16 7 -11L7 0L-7 0L-7 -11Q-7 -16 -3 -18Z",
  "M-3 -23L3 -23L3 -16C14 -12 11 0 5 0L-5 0C-11 0 -14 -12 -3 -16Z",
  "M-3 -22L3 -22L3 -14L10 0L-10 0L-3 -14Z",
];

/** The middle of the hearth's floor, and the px to 100 units of the wall's furniture. @param {View} view */
export function hearthSpot(view) {
  const room = counterBox(view).left;
  return { x: room * 0.5, y: view.y(38), size: Math.min(room * 0.8, view.unit * 21) };
}

/** @type {(g: Ctx, view: View) => void} */
function wall(g, view) {
  const { width, unit } = view;
  const floor = view.y(38);
  const roll = seededRandom(2);
  g.fillStyle = wash(g, 0, floor, ["#1e0f28", "#43213a", "#6b3438"]);
  g.fillRect(0, 0, width, floor);
  for (let row = 0, y = floor; y > 0; row++, y -= unit * 3.6) {
    for (let x = (row % 2) * -unit * 4; x < width; x += unit * 8) {
      flat(
        g,
        box(x, y - unit * 3.3, unit * 7.6, unit * 3.2, unit * 0.8),
        fade(roll() < 0.6 ? "#ffb98a" : INK, 0.03 + roll() * 0.07),
      );
    }
  }
  const { left, right } = counterBox(view);
  const lintel = Math.max(floor - unit * 33, unit * 1.5);
  for (const x of [left, right]) {
    tube(
      g,
      `M${x - unit * 7} ${lintel}L${x} ${lintel + unit * 7}L${x + unit * 7} ${lintel}`,
      unit * 1.3,
      BEAM,
      unit * 0.2,
    );
    solid(g, box(x - unit * 1.2, -9, unit * 2.4, floor + 9), BEAM, unit * 0.2);
  }
  solid(g, box(-9, lintel - unit * 1.4, width + 18, unit * 2.8), BEAM, unit * 0.2);
  solid(g, box(-9, floor - unit * 1.6, width + 18, unit * 1.8), BEAM, unit * 0.2);
  at(g, (left + right) / 2, counterBox(view).top, unit * 0.17, () => shelves(g, (right - left) / unit / 0.34 - 10));
  const swags = Math.round(width / unit / 34);
  for (let n = 0; n < swags * 8; n++) {
    const sag = (/** @type {number} */ k) => lintel + unit * (1 + Math.abs(Math.sin((k / 8) * Math.PI)) * 3.6);
    const [from, to] = [n, n + 1].map((k) => (k * width) / swags / 8);
    solid(
      g,
      `M${from + 2} ${sag(n)}L${to - 2} ${sag(n + 1)}L${(from + to) / 2} ${sag(n + 0.5) + unit * 3.6}Z`,
      ["#ff8a2a", "#8d5ae0", "#6fcf55"][n % 3],
      unit * 0.14,
    );
  }
}

/** @type {(g: Ctx, reach: number) => void} */
function shelves(g, reach) {
  const roll = seededRandom(14);
  glow(g, 0, -40, reach * 1.3, "#ffa53c", 0.5, 110);
  for (const y of [-28, -68]) {
    for (let x = -reach + 12; x < reach - 8; x += 19 + roll() * 7) {
      const [color, shape] = [COLORS[Math.floor(roll() * 7)], BOTTLES[Math.floor(roll() * 3)]];
      at(g, x, y, 0.85 + roll() * 0.25, () => {
        glow(g, 0, -9, 20, color, 0.4);
        solid(g, shape, mix(color, "#5a3a5a", 0.3), 1.2);
        flat(g, box(-3.4, -28, 6.8, 6, 1), "#c98f55");
        line(g, "M-3 -10L-3 -5", 1.6, fade(CREAM, 0.7));
      });
    }
    solid(g, box(-reach, y, reach * 2, 6, 2), OAK, 1.4);
  }
}

/** The late server, with a mourning ribbon. @param {Ctx} g */
function portrait(g) {
  solid(g, box(-9, -121, 18, 26, 2), "#aab4d4", 0.8);
  line(g, pair("M2 -116L6 -112M6 -116L2 -112") + "M-3 -107L3 -107M-6 -101L6 -101", 1.2);
  line(g, "M8 -130L19 -119", 4.5);
}

/** @param {Ctx} g */
function hearth(g) {
  solid(g, "M-36 -78L-27 -200L-27 -2000L27 -2000L27 -200L36 -78Z", "#57394f", 1.4);
  for (let n = 0; n < 30; n++) flat(g, box(n % 2 ? -22 : 2, -150 - n * 17, 20, 9, 3), fade(INK, 0.2));
  solid(g, box(-50, -76, 100, 78, 4), "#8d6a6c", 1.6);
  line(g, pair("M50 -20L34 -20M50 -40L32 -40M40 -72L24 -54M10 -74L8 -62"), 1.4, fade(INK, 0.5));
  const mouth = "M-33 2L-33 -32C-33 -70 33 -70 33 -32L33 2Z";
  line(g, mouth, 3);
  flat(g, mouth, wash(g, -60, 0, ["#1a0a18", "#8a2c14"]));
  solid(g, box(-57, -84, 114, 10, 3), OAK, 1.6);
  solid(g, box(-19, -130, 38, 42, 3), "#d9a23a", 1.4);
  flat(g, box(-14, -125, 28, 32), "#33284f");
  themed("portrait", portrait)(g);
  for (const x of [-42, 42]) {
    glow(g, x, -104, 22, GOLD, 0.7);
    solid(g, box(x - 3.5, -99, 7, 15, 2), CREAM, 1.2);
    flat(g, oval(x, -105, 2.6, 4.6), "#ffe58a");
  }
}

/** @param {Ctx} g */
function windowAndKegs(g) {
  const pane = "M-30 -52L-30 -100Q-30 -124 0 -138Q30 -124 30 -100L30 -52Z";
  glow(g, 0, -90, 80, "#6f8cff", 0.32);
  tube(g, pane, 8, "#8d6a6c", 1.5);
  flat(g, pane, wash(g, -138, -52, ["#161c5c", "#5a7fd6"]));
  inside(g, pane, () => {
    glow(g, 10, -104, 32, "#dfe8ff", 0.7);
    flat(g, oval(10, -104, 12) + star(-16, -108, 4, 1, 4) + star(-12, -78, 3, 0.8, 4), "#fbfbe4");
    flat(g, "M-30 -62Q-8 -76 6 -63Q20 -70 30 -66L30 -50L-30 -50Z", "#1b2258");
    line(g, "M0 -140L0 -50M-30 -88L30 -88", 3, BEAM);
  });
  solid(g, box(-39, -53, 78, 7, 2), OAK, 1.4);
  themed("kegs", kegs)(g);
}

/** @param {Ctx} g */
function kegs(g) {
  for (const x of [-23, 23]) {
    solid(g, oval(x, -18, 21), "#5d5068", 1.5);
    solid(g, oval(x, -18, 16), "#b06c38", 1);
    line(g, `M${x - 6} -32L${x - 6} -4M${x + 6} -32L${x + 6} -4`, 1, fade(INK, 0.4));
    tube(g, `M${x} -16L${x} -9`, 3.4, GOLD, 1);
  }
}

/** @type {(g: Ctx, view: View) => void} */
function floorboards(g, view) {
  const { width, height, unit } = view;
  const top = view.y(38);
  const roll = seededRandom(8);
  g.fillStyle = wash(g, top, height, ["#8d4f30", "#74402e", "#43222a"]);
  g.fillRect(0, top, width, height - top);
  for (let y = top, depth = unit * 2; y < height; y += depth, depth *= 1.07) {
    for (let x = -roll() * depth * 6; x < width;) {
      const length = depth * (5 + roll() * 5);
      flat(g, box(x, y, length, depth), fade(roll() < 0.5 ? "#ffbe78" : INK, roll() * 0.1));
      line(g, box(x, y, length, depth), unit * 0.16, fade(INK, 0.3));
      line(
        g,
        `M${x + length * 0.2} ${y + depth * 0.4}Q${x + length * 0.4} ${y + depth * 0.7} ${x + length * 0.6} ${y + depth * 0.5}`,
        unit * 0.12,
        fade(INK, 0.14),
      );
      x += length;
    }
  }
  const [x, y, rx] = [view.x(50), view.y(73), view.stepX * 31];
  const ry = Math.min(view.stepY * 18, rx * 0.7);
  const ring = (/** @type {number} */ angle, /** @type {number} */ reach) =>
    `${x + Math.cos(angle) * rx * reach} ${y + Math.sin(angle) * ry * reach}`;
  flat(g, oval(x, y + unit * 0.6, rx * 1.01, ry), fade(INK, 0.35));
  flat(g, oval(x, y, rx, ry), "#c9772f");
  flat(g, oval(x, y, rx * 0.97, ry * 0.96), "#7c2440");
  flat(g, oval(x, y, rx * 0.8, ry * 0.8), "#4c2562");
  line(
    g,
    `M${Array.from({ length: 56 }, (_, n) => ring((n / 56) * TAU, n % 2 ? 0.84 : 0.92)).join("L")}Z`,
    unit * 0.3,
    "#d9913c",
  );
  // The rug is woven as a spider's web.
  for (let n = 0; n < 12; n++) {
    const [a, b, c] = [n, n + 0.5, n + 1].map((k) => (k / 12) * TAU);
    const threads = [0.24, 0.46, 0.68].map((reach) => `M${ring(a, reach)}Q${ring(b, reach * 0.84)} ${ring(c, reach)}`);
    line(g, `M${x} ${y}L${ring(a, 0.79)}${threads.join("")}`, unit * 0.24, "#7a4a92");
  }
  g.fillStyle = wash(g, top, top + unit * 6, [fade(INK, 0.45), fade(INK, 0)]);
  g.fillRect(0, top, width, unit * 6);
}

/** @type {(g: Ctx, view: View) => void} */
export function paintHall(g, view) {
  const { x, y, size } = hearthSpot(view);
  wall(g, view);
  floorboards(g, view);
  at(g, x, y, size / 100, () => hearth(g));
  at(g, (view.width + counterBox(view).right) / 2, y, size / 100, () => windowAndKegs(g));
  vignette(g, view, 0.7);
  g.globalCompositeOperation = "lighter";
  glow(g, x, y, size * 2.6, "#ff6a1a", 0.3, size * 1.7);
  glow(g, view.x(50), view.y(56), view.width * 0.5, "#ff9a3c", 0.14, view.stepY * 30);
}

/** The counter, 100 high and reaching `half` to each side. */
export const counter = remembered((/** @type {number} */ half) =>
  sprite([-half - 30, -122, half * 2 + 60, 146], (g) => {
    flat(g, box(-half - 16, -14, half * 2 + 32, 32, 16), fade(INK, 0.35));
    solid(g, box(-half, -90, half * 2, 90, 6), OAK, 3);
    const panels = Math.max(3, Math.round(half / 60));
    const pitch = (half * 2 - 14) / panels;
    for (let n = 0; n < panels; n++) {
      const x = -half + 14 + n * pitch;
      flat(g, box(x, -66, pitch - 14, 48, 8), wash(g, -66, -18, ["#4a2420", "#6e3a26"]));
      at(g, x + pitch / 2 - 7, -42, 1, () =>
        flat(g, pair("M0 -4L4 -11L6 -4Q16 -14 29 -7Q21 -4 21 4Q13 0 10 8Q4 5 0 12Z"), "#c98a3e"),
      );
    }
    tube(g, `M${-half - 4} -8L${half + 4} -8`, 5, GOLD, 2);
    solid(
      g,
      `M${-half - 4} -116L${half + 4} -116L${half + 16} -92L${half + 16} -80L${-half - 16} -80L${-half - 16} -92Z`,
      "#c9853f",
      3,
    );
    line(g, `M${-half - 12} -92L${half + 12} -92`, 3, "#f5c37a");
  }),
);
