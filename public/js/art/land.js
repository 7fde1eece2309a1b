// The pumpkin patch and the country around it, painted to fit the view.
import { themed } from "../themes/theme.js";
import { PATCH } from "../field/view.js";
import { INK, TAU, at, box, seededRandom, fade, flat, glow, inside, line, mix, oval, pair, solid, tube, wash } from "./ink.js";
import { LIGHTS, tone } from "./sky.js";
import { variants } from "./sprites.js";

/**
 * @typedef {(g: import("./ink.js").Ctx, view: import("../field/view.js").View, light: import("./sky.js").Light) =>
 *   void} Painter
 */

const AUTUMN = ["#f08a2c", "#dd5535", "#f2bd3a", "#b9452f"];
const LEAF = "M-8 0Q-2 -7 8 0Q-2 7 -8 0Z";
const MANOR_X = 0.23;
const MANOR =
  "M-40 8L-38 -26L-45 -25L-28 -48L-17 -34L-15 -62L-22 -60L-1 -104L16 -61L10 -62L12 -38L24 -38L25 -52L32 -52L32 -36L45 -20L38 -21L39 8Z";
const DEAD_TREE =
  "M18 4Q2 -2 -22 5Q-6 -14 -8 -50Q-10 -74 -34 -82Q-56 -84 -66 -102Q-52 -90 -40 -90Q-46 -102 -40 -116Q-40 -100 -30 -89" +
  "Q-12 -84 -4 -74Q0 -104 -18 -124Q-34 -130 -36 -146Q-28 -132 -14 -132Q-10 -150 2 -158Q-8 -142 -6 -126Q10 -108 10 -88Q28 -96 32 -124Q38 -92 12 -70Q6 -24 18 4Z";

/** @type {Painter} */
function hills(g, { width, right, horizon, unit }, light) {
  const rise = Math.min(unit, horizon / 34);
  const roll = seededRandom(3);
  light.hills.forEach((color, n) => {
    const ridge = (/** @type {number} */ x) => {
      const across = Math.min(x / right, 1.05) - 0.52;
      return (
        horizon -
        rise *
          ([7, 3.6, 1.6][n] +
            across * across * [34, 22, 6][n] +
            Math.sin(x / rise / (7 + n * 2) + n * 2.2) * (1.7 - n * 0.5))
      );
    };
    if (n === 1)
      manor(g, right * MANOR_X, ridge(right * MANOR_X), rise * 0.15, mix(color, INK, 0.32), light.gloom > 0.3);
    let shape = `M0 ${horizon + 2}`;
    for (let x = 0; x < width + 6; x += 6) shape += `L${x} ${ridge(x)}`;
    flat(
      g,
      `${shape}L${width + 6} ${horizon + 2}Z`,
      wash(g, horizon - rise * 12, horizon, [color, mix(color, light.sky[3], 0.26 - n * 0.1)]),
    );
    for (let x = 0; n && x < width; x += rise * (1.2 + roll() * 4.5)) {
      if (Math.abs(x / right - 0.52) < 0.13 || (n === 1 && Math.abs(x - right * MANOR_X) < rise * 7)) continue;
      const leaves = mix(tone(light, AUTUMN[Math.floor(roll() * 4)]), color, 0.25 + light.gloom * 0.7);
      at(g, x, ridge(x) + rise * 0.5, rise * (0.03 + roll() * 0.022) * (n * 0.35 + 0.5), () => {
        if (n === 1)
          return flat(
            g,
            "M-30 0L-12 -38L-22 -36L-7 -72L-14 -70L0 -112L14 -70L7 -72L22 -36L12 -38L30 0Z",
            mix(color, INK, 0.16),
          );
        line(g, "M0 0L0 -40", 9, mix(color, INK, 0.45));
        solid(g, oval(-20, -48, 24) + oval(20, -50, 25) + oval(0, -74, 28), leaves, 0);
      });
    }
  });
}

/** @type {(g: import("./ink.js").Ctx, x: number, y: number, scale: number, color: string, lit: boolean) => void} */
function manor(g, x, y, scale, color, lit) {
  at(g, x, y, scale, () => {
    flat(g, MANOR + box(-36, 0, 72, 24), color);
    if (lit) glow(g, -2, -36, 44, "#ffb347", 0.3);
    flat(
      g,
      oval(-2, -52, 4.5) + box(-32, -22, 7, 11, 3) + box(-7, -34, 9, 14, 4) + box(20, -20, 7, 11, 3),
      lit ? "#ffd36b" : "#dff0e0",
    );
  });
}

/** @type {Painter} */
function lawn(g, view, light) {
  const { width, height, horizon, unit } = view;
  const roll = seededRandom(11);
  g.fillStyle = wash(g, horizon, height, light.grass);
  g.fillRect(0, horizon, width, height - horizon);
  const scatter = (/** @type {number} */ count, /** @type {(n: number) => void} */ paint) => {
    for (let n = 0; n < (count * width * (height - horizon)) / unit ** 2 / 8000; n++) {
      const depth = roll();
      at(g, roll() * width, horizon + unit * 2 + depth * (height - horizon), unit * (0.06 + depth * 0.08), () =>
        paint(n),
      );
    }
  };
  scatter(34, (n) =>
    flat(g, oval(0, 0, 60 + roll() * 70, 12 + roll() * 8), fade(n % 2 ? light.grass[0] : light.grass[2], 0.17)),
  );
  scatter(120, (n) =>
    flat(
      g,
      "M-8 0Q-8 -7 -12 -11Q-4 -8 -3 -3Q-2 -11 1 -16Q4 -9 3 -3Q6 -9 12 -10Q8 -6 8 0Z",
      fade(n % 3 ? light.grass[2] : light.grass[0], 0.6),
    ),
  );
  scatter(46, (n) => at(g, 0, 0, 0.85, () => flat(g, LEAF, tone(light, AUTUMN[n % 4])), roll() * 2 - 1));
  scatter(8, () => {
    line(g, "M0 0L0 -7M10 2L10 -2", 3.4, tone(light, "#fff1d6"));
    flat(
      g,
      "M-8 -6Q0 -19 8 -6ZM5 -2Q10 -10 15 -2Z",
      light.gloom > 0.6 ? mix(light.mote, light.shade, 0.3) : tone(light, "#e8483c"),
    );
  });
  glow(g, view.right * light.orb.x, horizon, width * 0.6, light.orb.halo, 0.26, unit * 22);
}

/** @type {Painter} */
function fence(g, { width, horizon, unit }, light) {
  const roll = seededRandom(5);
  const wood = tone(light, "#d9b07c");
  at(g, 0, horizon + unit * 0.9, unit / 10, () => {
    const length = (width / unit) * 10;
    tube(g, `M0 -9L${length} -9M0 -21L${length} -21`, 3, mix(wood, INK, 0.3), 0.8);
    for (let x = 8; x < length; x += 19 + roll() * 5) {
      at(
        g,
        x,
        0,
        0.9 + roll() * 0.2,
        () => solid(g, "M-4 0L-4 -27L0 -33L4 -27L4 0Z", wood, 0.9),
        (roll() - 0.5) * 0.24,
      );
    }
  });
}

/** @type {Painter} */
function patch(g, view, light) {
  const { unit } = view;
  const [x, y, rx, ry] = [view.x(PATCH.x), view.y(PATCH.y), PATCH.radiusX * view.stepX, PATCH.radiusY * view.stepY];
  const roll = seededRandom(21);
  const rim = (/** @type {number} */ angle, reach = 1) => [
    x + Math.cos(angle) * rx * reach,
    y + unit + Math.sin(angle) * ry * reach,
  ];
  const edge = `M${Array.from({ length: 90 }, (_, n) => rim((n / 90) * TAU, 1.02 + Math.sin(n * 0.77) * 0.012 + Math.sin(n * 0.35) * 0.014).join(" ")).join("L")}Z`;
  line(g, edge, unit * 2.4, fade(light.grass[2], 0.45));
  flat(
    g,
    edge,
    wash(g, y - ry, y + ry, [mix(light.soil, light.grass[0], 0.14), light.soil, mix(light.soil, INK, 0.16)]),
  );
  inside(g, edge, () => {
    for (let row = y - ry * 0.9; row < y + ry * 1.1; row += unit * 4.4) {
      const furrow = `M${x - rx * 1.1} ${row}Q${x} ${row + (row - y + ry * 0.6) * 0.2} ${x + rx * 1.1} ${row}`;
      line(g, furrow, unit * 1.3, fade(INK, 0.11));
      at(g, 0, -unit, 1, () => line(g, furrow, unit * 0.45, fade(light.sky[3], 0.07)));
    }
    at(g, 0, unit * 0.5, 1, () => line(g, edge, unit * 1.4, fade(INK, 0.2)));
  });
  for (let n = 0; n < 60; n++) {
    const [px, py] = rim(roll() * TAU, Math.sqrt(roll()) * 0.95);
    flat(g, oval(px, py, unit * (0.2 + roll() * 0.35), unit * 0.2), fade(n % 2 ? INK : light.sky[3], 0.2));
  }
  const vine = tone(light, "#4f9e3a");
  for (let n = 0; n < 46; n++) {
    const [px, py] =
      n < 34 ? rim((n / 34) * TAU + roll() * 0.1, 0.97 + roll() * 0.06) : rim((n / 12) * TAU + 0.26, 0.68);
    at(
      g,
      px,
      py,
      unit * (0.07 + roll() * 0.04) * (n % 2 ? 1 : -1),
      () => {
        line(g, "M-26 4Q-12 -8 0 0Q14 8 24 -2Q28 -12 19 -12Q14 -8 20 -6", 2.6, mix(vine, INK, 0.2));
        solid(
          g,
          "M0 2Q-16 4 -15 -7L-9 -8Q-10 -18 0 -21Q10 -18 9 -8L15 -7Q16 4 0 2Z",
          mix(vine, light.grass[0], roll() * 0.4),
          0,
        );
        line(g, "M0 1L0 -14M0 -3L-8 -5M0 -3L8 -5", 1.2, fade(INK, 0.3));
      },
      roll() - 0.5,
    );
  }
}

/** A shell's prompt, for an epitaph. @param {import("./ink.js").Ctx} g */
const carving = (g) => line(g, "M-8 -32L-3 -28L-8 -24M1 -23L8 -23M-8 -14L8 -14M10 -42L6 -36", 2.2, fade(INK, 0.5));

/** Mist, graves and dark leaves frame the picture. @type {Painter} */
function borders(g, view, light) {
  const { width, height, unit } = view;
  for (let n = 0; light.gloom > 0.6 && n < 7; n++)
    glow(g, (n / 6) * width, view.horizon + unit * (n % 2) * 2, width / 5, light.cloud[0], 0.3, unit * 4);
  for (const [x, y, turn] of [
    [2, 52, -0.12],
    [98, 56, 0.14],
    [1, 76, 0.1],
    [99, 80, -0.1],
  ]) {
    at(
      g,
      view.x(x),
      view.y(y),
      unit * 0.13,
      () => {
        flat(g, oval(0, 0, 26, 7), fade(INK, 0.25));
        solid(g, "M-16 0L-17 -30C-17 -52 17 -52 17 -30L16 0Z", tone(light, "#a9adc4"), 1.8);
        themed("carving", carving)(g);
        flat(g, "M-22 2L-20 -9L-15 -2L-11 -10L-7 -1L8 -1L13 -8L16 -1L22 -7L21 2Z", light.grass[1]);
      },
      turn,
    );
  }
  const roll = seededRandom(9);
  for (let n = 0; n < 44; n++) {
    const inward = roll() ** 2;
    const [x, color] = [
      n % 2 ? inward * width * 0.3 : width * (1 - inward * 0.3),
      mix(light.grass[2], INK, 0.25 + n / 110),
    ];
    at(
      g,
      x,
      height + unit,
      unit * (0.13 - inward * 0.09),
      () => flat(g, "M0 0Q-22 -50 0 -100Q18 -46 0 0Z", color),
      (roll() - 0.5) * 1.5,
    );
  }
}

/**
 * Darkens the corners.
 * @type {(g: import("./ink.js").Ctx, view: import("../field/view.js").View, strength: number) => void}
 */
export function vignette(g, { width, height }, strength) {
  const gradient = g.createRadialGradient(0, 0, 0.45, 0, 0, 1.1);
  gradient.addColorStop(0, fade(INK, 0));
  gradient.addColorStop(1, fade(INK, strength));
  g.save();
  g.globalCompositeOperation = "source-atop";
  g.transform(width * 0.7, 0, 0, height * 0.62, width / 2, height * 0.48);
  g.fillStyle = gradient;
  g.fillRect(-1, -1, 2, 2);
  g.restore();
}

/** @type {Painter} */
export function paintLand(g, view, light) {
  for (const paint of [hills, lawn, fence, patch, borders]) paint(g, view, light);
  vignette(g, view, 0.22 + light.gloom * 0.5);
}

export const deadTree = variants([-72, -164, 114, 176], (g, /** @type {string} */ name) => {
  flat(g, oval(0, 3, 30, 6), fade(INK, 0.22));
  solid(g, DEAD_TREE, tone(LIGHTS[name], "#6b4238"), 0);
  line(g, DEAD_TREE, 1.6);
  line(g, "M-2 -12Q3 -30 0 -42M6 -54Q6 -66 3 -76", 1.2, fade(INK, 0.45));
  flat(g, oval(1, -50, 3.4, 5.5));
});

export const bush = variants([-62, -62, 124, 74], (g, /** @type {string} */ name) => {
  const light = LIGHTS[name];
  flat(g, oval(0, 1, 58, 9), fade(INK, 0.22));
  solid(
    g,
    "M-46 0Q-62 -20 -40 -30Q-40 -50 -18 -45Q-2 -66 18 -47Q42 -52 41 -29Q62 -20 47 0Q0 6 -46 0Z",
    tone(light, "#3f9445"),
    2,
  );
  solid(g, "M-30 1Q-38 -20 -16 -21Q-2 -38 14 -21Q36 -22 31 1Q0 5 -30 1Z", tone(light, "#5fb34c"), 0);
  flat(g, oval(-32, -26, 3.4) + oval(30, -32, 3.4) + oval(18, -10, 3) + oval(-14, -9, 3), tone(light, "#ff5a4a"));
  if (light.gloom > 0.6) flat(g, pair("M3 -34L13 -40Q13 -30 3 -34Z"), "#ffe66b");
});
