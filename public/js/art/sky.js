// Each outdoor setting's light, and what hangs in its sky.
import { TAU, at, seededRandom, fade, flat, glow, inside, mix, oval, star, wash } from "./ink.js";
import { variants } from "./sprites.js";

/**
 * @typedef {object} Light
 * @property {string[]} sky From the zenith to the horizon.
 * @property {string[]} hills From far to near.
 * @property {string[]} grass From the horizon to the foreground.
 * @property {string} soil
 * @property {string} shade What everything else is mixed with, by `gloom`.
 * @property {number} gloom
 * @property {string[]} cloud Its lit side and its dark side.
 * @property {{color: string, halo: string, x: number, height: number, size: number, moon?: boolean, eclipsed?: boolean}} orb
 * @property {number} stars
 * @property {string} mote What drifts in the air.
 */

/** @type {Record<string, Light>} */
export const LIGHTS = {
  day: {
    sky: ["#2f8fe6", "#62b8f5", "#a9e0fa", "#fff3cf"],
    hills: ["#8fbbd9", "#79b58c", "#6aab55"],
    grass: ["#b5d95c", "#7cbf48", "#3f8f42"],
    soil: "#8d5a38",
    shade: "#27503f",
    gloom: 0,
    cloud: ["#ffffff", "#c9e4fa"],
    stars: 0,
    mote: "#fff6c2",
    orb: { color: "#fff3a8", halo: "#fff0b0", x: 0.62, height: 0.56, size: 12 },
  },
  sunset: {
    sky: ["#3a2272", "#a03c86", "#f56a55", "#ffc964"],
    hills: ["#c2567a", "#85396e", "#5a2f60"],
    grass: ["#b98a45", "#6b6a3c", "#30394a"],
    soil: "#5e3238",
    shade: "#54204f",
    gloom: 0.42,
    cloud: ["#ffb184", "#b44d85"],
    stars: 14,
    mote: "#ffc46b",
    orb: { color: "#fff0b0", halo: "#ffb347", x: 0.54, height: 0.3, size: 22 },
  },
  night: {
    sky: ["#080a2b", "#141a52", "#253585", "#3f6aa8"],
    hills: ["#2b4485", "#1e3069", "#172755"],
    grass: ["#27607a", "#1b4560", "#101f3f"],
    soil: "#282446",
    shade: "#121a4a",
    gloom: 0.66,
    cloud: ["#5570b8", "#26357d"],
    stars: 110,
    mote: "#c8ff7a",
    orb: { color: "#f6f7dc", halo: "#a9c8ff", x: 0.6, height: 0.52, size: 15, moon: true },
  },
  moon: {
    sky: ["#14051f", "#3c0a32", "#7d1638", "#d1402f"],
    hills: ["#6e1838", "#471234", "#300e2e"],
    grass: ["#63294a", "#3c1c44", "#1b0f2e"],
    soil: "#2a1229",
    shade: "#300a2e",
    gloom: 0.7,
    cloud: ["#a82c44", "#4a0f35"],
    stars: 60,
    mote: "#ff8a5c",
    orb: { color: "#ff6a48", halo: "#ff3524", x: 0.5, height: 0.46, size: 29, moon: true },
  },
  cursed: {
    sky: ["#0e0620", "#2a0f42", "#3d3558", "#62a552"],
    hills: ["#35604f", "#26384a", "#1d2340"],
    grass: ["#3f6b48", "#2a3a48", "#16122f"],
    soil: "#261a38",
    shade: "#1b1438",
    gloom: 0.68,
    cloud: ["#5f9a5a", "#2c2350"],
    stars: 50,
    mote: "#8dff5a",
    orb: { color: "#ff5f4a", halo: "#e0284a", x: 0.24, height: 0.62, size: 21, moon: true },
  },
  eclipse: {
    sky: ["#04121c", "#0b3440", "#2c7468", "#e3d873"],
    hills: ["#3f7566", "#244f52", "#17343f"],
    grass: ["#5c7a4c", "#2c4a46", "#101f2c"],
    soil: "#22252f",
    shade: "#0c2a33",
    gloom: 0.6,
    cloud: ["#4f9483", "#123a46"],
    stars: 40,
    mote: "#d2ffb8",
    orb: { color: "#f4ffd0", halo: "#b8ff8a", x: 0.76, height: 0.58, size: 17, eclipsed: true },
  },
  dawn: {
    sky: ["#5b74d6", "#b79be0", "#ffb9b4", "#ffeeb0"],
    hills: ["#d7a2c4", "#a790b8", "#7f9c8c"],
    grass: ["#dbdc82", "#8fc46a", "#4a9468"],
    soil: "#966052",
    shade: "#8a5a96",
    gloom: 0.16,
    cloud: ["#fff1e0", "#f2a9bd"],
    stars: 6,
    mote: "#ffe1ee",
    orb: { color: "#fffbe0", halo: "#ffe08a", x: 0.6, height: 0.34, size: 20 },
  },
};

/** A colour as it looks in this light. @type {(light: Light, color: string) => string} */
export const tone = (light, color) => mix(color, light.shade, light.gloom);

/** @type {(g: import("./ink.js").Ctx, view: {width: number, horizon: number, unit: number}, light: Light) => void} */
export function paintSky(g, { width, horizon, unit }, light) {
  g.fillStyle = wash(g, 0, horizon - unit * 4, light.sky);
  g.fillRect(0, 0, width, horizon + 2);
  const roll = seededRandom(7);
  for (let n = 0; n < light.stars; n++) {
    const [x, height, size] = [roll() * width, roll(), (0.5 + roll()) * Math.sqrt(unit / 6)];
    flat(
      g,
      n % 9 ? oval(x, height * horizon * 0.8, size) : star(x, height * horizon * 0.7, size * 4, size, 4),
      fade("#fff6e0", 0.95 - height * 0.7),
    );
  }
}

/** The light around the sun or moon. It is soft, so a small copy serves at any size. */
export const corona = variants([-150, -150, 300, 300], (g, /** @type {string} */ name) => {
  const { color, halo, moon } = LIGHTS[name].orb;
  glow(g, 0, 0, 150, halo, 0.85);
  for (let n = 0; !moon && n < 14; n++) {
    at(
      g,
      0,
      0,
      1,
      () => flat(g, "M0 0L-15 -149L15 -149Z", wash(g, -149, -40, [fade(color, 0), fade(color, 0.42)])),
      (n / 14) * TAU,
    );
  }
  for (const radius of [62, 78]) flat(g, oval(0, 0, radius), fade(halo, 0.13));
});

export const orb = variants([-52, -52, 104, 104], (g, /** @type {string} */ name) => {
  const { color, halo, moon, eclipsed } = LIGHTS[name].orb;
  flat(g, oval(0, 0, 50), wash(g, -50, 50, [mix(color, "#fff6e0", 0.4), color, mix(color, halo, 0.6)]));
  if (eclipsed) flat(g, oval(-1.5, 1.5, 46), LIGHTS[name].sky[0]);
  if (!moon) return;
  inside(g, oval(0, 0, 50), () => {
    for (const [x, y, radius] of [
      [-20, -16, 11],
      [17, 14, 14],
      [21, -24, 6],
      [-22, 22, 7],
      [-2, 38, 5],
      [44, -6, 8],
    ]) {
      flat(g, oval(x + 0.8, y + 1.4, radius), fade("#ffffff", 0.25));
      flat(g, oval(x, y, radius), mix(color, LIGHTS[name].shade, 0.17));
    }
  });
});

export const cloud = variants([-72, -40, 144, 52], (g, /** @type {string} */ name) => {
  const shape = "M-62 8Q-74 -2 -52 -6Q-50 -22 -30 -17Q-22 -42 2 -33Q16 -32 19 -18Q38 -26 44 -7Q74 -4 64 8Q0 13 -62 8Z";
  flat(g, shape, wash(g, -30, 12, LIGHTS[name].cloud));
  flat(
    g,
    "M-44 8Q-38 -9 -20 -3Q-8 -18 8 -4Q26 -10 32 9Q0 11 -44 8Z",
    wash(g, -16, 12, [fade(LIGHTS[name].cloud[0], 0.7), fade(LIGHTS[name].cloud[1], 0)]),
  );
});
