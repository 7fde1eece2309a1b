// Everything that can be shot. Each faces right around its own middle, and has a wing that is drawn apart.
import {
  CREAM, GOLD, HATS, INK, at, box, eye, fade, flat, glow, line, mix, oval, pair, solid, star, tube, variants,
} from "../../api/art.js";
import { themed } from "../../api/page.js";

/** @typedef {import("../../api/art.js").Ctx} Ctx */
/** @typedef {import("../../wire.js").FlyerKind} Kind */

const FEATHERED =
  "M10 2C16 -20 0 -42 -24 -50Q-26 -40 -20 -36Q-32 -36 -30 -28Q-26 -24 -21 -22Q-30 -18 -25 -12Q-14 4 10 2Z";
const ORANGE = "#ff9a2a";

/** @type {(g: Ctx, color: string, head: string, belly: string, beak: string, beakColor?: string) => void} */
function fowl(g, color, head, belly, beak, beakColor = ORANGE) {
  tube(g, "M-12 22L-24 31M-3 24L-13 35", 3.4, ORANGE, 2);
  solid(g, "M-22 -4L-48 -16L-42 -4L-51 2L-40 7L-44 15L-20 16Z", mix(color, INK, 0.2), 3);
  solid(g, oval(-4, 6, 30, 21), color, 3);
  flat(g, oval(3, 15, 17, 9), belly);
  solid(g, beak, beakColor, 2.6);
  solid(g, oval(22, -12, 17), head, 3);
  eye(g, 26, -15, 6.6);
}

/** @type {Record<Kind, {color: string, beats: number, wing?: string, paint: (g: Ctx, color: string) => void}>} */
export const FLYERS = {
  fly: {
    color: "#e2f6ff",
    beats: 7,
    wing: "M2 0C14 -20 4 -44 -12 -42C-32 -36 -18 -8 2 0Z",
    paint(g) {
      glow(g, 0, 4, 52, "#fff0b0", 0.4);
      line(g, "M-14 20L-20 32M-2 22L-4 35M10 20L14 32", 3.4);
      solid(g, oval(-10, 8, 24, 18), "#3fb8a0", 3);
      line(g, "M-22 -4Q-27 8 -21 21M-11 -8Q-16 8 -10 24", 3, "#1e6a6e");
      solid(g, oval(17, 4, 16), "#4a5a8a", 3);
      eye(g, 12, -5, 9, "#ffd9d0");
      eye(g, 28, -3, 8, "#ffd9d0");
      line(g, "M16 12Q22 17 28 11", 2.2, CREAM);
    },
  },
  duck: {
    color: "#b98a5c",
    beats: 3,
    wing: FEATHERED,
    paint: (g, color) => fowl(g, color, "#22a862", "#f5e3c0", "M34 -14Q44 -10 54 -12Q56 0 34 -2Z", GOLD),
  },
  chicken: {
    color: "#fffaf0",
    beats: 4.5,
    wing: FEATHERED,
    paint(g, color) {
      solid(g, oval(12, -30, 6, 8) + oval(22, -34, 6, 9) + oval(31, -29, 5, 7) + oval(34, 5, 5, 8), "#f4433c", 2.4);
      fowl(g, color, color, "#ffe9c0", "M36 -15L51 -8L36 -2Z");
    },
  },
  crow: {
    color: "#463a70",
    beats: 2.6,
    wing: FEATHERED,
    paint(g, color) {
      fowl(g, color, color, "#6a5a9c", "M34 -19Q50 -18 57 -4L34 -3Z", "#ffcf5a");
      line(g, "M18 -25L34 -19", 4);
    },
  },
  bird: {
    color: "#4db8ff",
    beats: 4,
    wing: FEATHERED,
    paint: (g, color) => fowl(g, color, color, "#ffb98a", "M36 -15L48 -9L36 -4Z"),
  },
  bat: {
    color: "#9a6ae8",
    beats: 3.4,
    wing: "M0 -6Q20 -34 52 -22Q42 -14 44 0Q32 -6 28 8Q16 0 10 14L0 10Z",
    paint(g, color) {
      solid(g, pair("M4 -16L19 -36L20 -8Z") + oval(0, 2, 20, 22), color, 3);
      eye(g, -8, -3, 6.4, "#fff27a");
      eye(g, 8, -3, 6.4, "#fff27a");
      flat(g, pair("M2 10L5 18L8 9Z"), "#ffffff");
      line(g, "M-9 9Q0 13 9 9", 2.2);
    },
  },
  ghost: {
    color: "#f2f4ff",
    beats: 0.7,
    paint(g, color) {
      glow(g, 0, 0, 58, "#b8d4ff", 0.6);
      solid(
        g,
        "M-14 -16C-10 -50 40 -46 38 -10Q50 -10 50 0Q44 6 35 5C28 34 -8 42 -48 26Q-34 24 -30 18Q-42 16 -46 6Q-18 14 -14 -16Z",
        color,
        2.6,
      );
      flat(g, oval(8, -16, 4.6, 7) + oval(25, -16, 4.6, 7) + oval(17, 2, 6, 8));
      flat(g, oval(17, 7, 4.4, 4), "#ff6f91");
      line(g, "M-4 4Q0 14 6 12", 2.4);
    },
  },
  witch: {
    color: "#a05cf0",
    beats: 0.9,
    paint(g, color) {
      glow(g, 0, 0, 60, GOLD, 0.55);
      tube(g, "M-30 22L52 12", 4, "#a5683a", 2);
      solid(g, "M-26 18Q-42 8 -57 14L-50 21L-58 27L-49 29L-53 37Q-36 36 -25 26Z", GOLD, 2);
      solid(g, "M6 -26Q-14 -28 -28 -14L-18 -12L-24 -2L4 -6Z", "#ff7a2a", 2);
      tube(g, "M8 20L14 30L8 37L16 38", 4, "#453a63", 2);
      solid(g, "M4 -8Q-12 0 -22 18Q0 28 20 20Q20 2 16 -6Z", color, 2.4);
      tube(g, "M12 2L29 13", 5, color, 2);
      solid(g, oval(13, -15, 14, 13) + "M22 -18L38 -10L22 -9Z", "#8fdc62", 2.2);
      eye(g, 17, -17, 4.2);
      line(g, "M10 -9Q15 -4 20 -7", 1.8);
      at(g, 9, -27, 0.78, () => HATS[0](g), -0.25);
      flat(g, star(-42, -8, 7, 2, 4) + star(42, -30, 6, 2, 4), CREAM);
    },
  },
  zombie: {
    color: "#c4e8dc",
    beats: 1.1,
    paint(g, color) {
      tube(g, "M6 2L36 -2", 7, mix(color, INK, 0.25));
      solid(g, "M-16 -6L14 -6L17 30L9 25L3 32L-4 25L-11 32L-19 27Z", "#e8506e");
      flat(g, box(-12, 14, 9, 8), "#c9a24a");
      tube(g, "M-4 6L36 9L39 15", 7, color);
      solid(g, oval(-4, -45, 15, 9), "#ff9ac0");
      solid(g, "M-21 -40L-12 -44L-5 -38L3 -45L10 -40L22 -44Q30 -24 24 -8Q2 2 -18 -8Q-25 -22 -21 -40Z", color);
      eye(g, -3, -26, 8, "#fff9c4", 0.3);
      eye(g, 17, -27, 5, "#fff9c4", 0.35);
      flat(g, "M-4 -13L19 -15L17 -7L-2 -6Z");
      flat(g, box(1, -14, 4, 4) + box(10, -10, 4, 4), CREAM);
      line(g, "M-18 -30L-15 -15M-20 -25L-14 -26M-19 -19L-13 -20", 1.4);
    },
  },
};

const body = variants([-62, -62, 124, 124], (g, /** @type {Kind} */ kind) =>
  FLYERS[kind].paint(g, FLYERS[kind].color),
);

/** @param {Kind} kind */
export const flyerBody = (kind) => themed(kind, body(kind));

const wing = variants([-38, -56, 96, 76], (g, /** @type {Kind} */ kind) =>
  solid(g, FLYERS[kind].wing ?? "", mix(FLYERS[kind].color, INK, 0.1), 3),
);

const legs = variants([-30, 18, 60, 38], (g, /** @type {number} */ step) => {
  flat(g, oval(0, 46, 26, 7), fade(INK, 0.32));
  const stride = Math.sin((step / 3) * Math.PI) * 8;
  tube(g, `M-7 26L${-7 - stride} 43L${-1 - stride} 43M6 26L${6 + stride} 44L${12 + stride} 44`, 6.5, "#5a4468");
});

/**
 * @type {(pen: import("../../api/art.js").Pen, kind: Kind, spot: import("../../api/field.js").Spot, size: number, facing:
 *   number, tilt: number, time: number) => void}
 */
export function drawFlyer(pen, kind, spot, size, facing, tilt, time) {
  const { x } = spot;
  const scale = spot.size / size;
  const cycle = time * FLYERS[kind].beats;
  const flap = Math.cos(cycle * Math.PI * 2);
  const y = spot.y + flap * size * 0.025;
  if (kind === "zombie") pen.put(legs(Math.floor(cycle * 6) % 6), x, spot.y, size, facing * scale);
  if (kind === "bat")
    for (const side of [-1, 1])
      pen.put(wing(kind), x + side * spot.size * 0.1, y, size, side * scale, scale, side * (0.1 - flap * 0.6));
  const roll = FLYERS[kind].wing ? 0 : flap * 0.08;
  pen.put(flyerBody(kind), x, y, size, facing * scale, scale, tilt + roll);
  if (FLYERS[kind].wing && kind !== "bat")
    pen.put(wing(kind), x - facing * spot.size * 0.06, y, size, facing * scale, scale * (0.25 + flap * 0.8), tilt);
}
