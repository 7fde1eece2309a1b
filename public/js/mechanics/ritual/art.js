// The bonfire and the summoning circle.
import {
  CREAM, INK, TAU, at, box, fade, flat, glow, letter, line, oval, remembered, solid, sprite, tube, variants,
} from "../../api/art.js";
import { themeName, themed } from "../../api/page.js";

export const FIRST_GREEN_FIRE = 5;
export const CANDLES = 7;
export const CIRCLE_COLOR = "#c99bff";
const RUNES = "$;{}<?>=&!#*[]";

export const logs = sprite([-62, -62, 124, 80], (g) => {
  flat(g, oval(0, -4, 54, 17), fade(INK, 0.55));
  const stones = (/** @type {number} */ from) => {
    for (let n = 0; n < 6; n++) {
      const angle = from + (n / 5) * Math.PI * 0.94;
      solid(g, oval(Math.cos(angle) * 46, Math.sin(angle) * 13 - 6, 10.5, 7.5), n % 2 ? "#8f8aa6" : "#77708f", 2);
    }
  };
  stones(Math.PI);
  for (const [foot, tip, color] of /** @type {const} */ ([
    [-34, -4, "#7d4a2c"],
    [34, 5, "#6e4028"],
    [-21, -3, "#a5683a"],
    [21, 4, "#935a34"],
    [0, 0, "#b57844"],
  ])) {
    tube(g, `M${foot} -8L${tip} ${Math.abs(foot) / 3 - 52}`, 11, color, 2.2);
    line(g, `M${foot * 0.9 - 2} -14L${(foot + tip * 3) / 4 - 2} -34`, 1.6, fade(CREAM, 0.3));
  }
  stones(0.1);
});

/** @type {(n: number, reach: number) => [number, number]} */
export const candlePoint = (n, reach) => [
  Math.sin((n / CANDLES) * TAU) * reach,
  -Math.cos((n / CANDLES) * TAU) * reach,
];

/** @type {(candles: number, point: (n: number, reach: number) => string) => string} */
const heptagram = (candles, point) => `M${Array.from({ length: candles }, (_, n) => point(n * 3, 80)).join("L")}Z`;

/** @type {(g: import("../../api/art.js").Ctx, stage: number) => void} */
function paintCircle(g, stage) {
  const runes = themed("runes", RUNES);
  const figure = themed("heptagram", heptagram)(CANDLES, (n, reach) => candlePoint(n, reach).join(" "));
  const strokes = [oval(0, 0, 99), oval(0, 0, 81), figure, oval(0, 0, 17)];
  glow(g, 0, 0, 112, "#8a3dff", 0.25 + stage * 0.17);
  g.setLineDash([3, 5]);
  line(g, strokes.slice(stage).join(""), 1.2, fade(CREAM, 0.5));
  g.setLineDash([]);
  const drawn = strokes.slice(0, stage).join("");
  for (const width of [11, 6]) line(g, drawn, width, fade("#a45cff", 0.3));
  line(g, drawn, 2.6, CIRCLE_COLOR);
  line(g, drawn, 1, "#ffffff");
  for (let n = 0; stage >= 2 && n < 28; n++)
    at(g, 0, 0, 1, () => letter(g, runes[n % runes.length], 0, -90, 12, "#f0e0ff"), (n / 28) * TAU);
}

const circlesByTheme = remembered(() => variants([-112, -112, 224, 224], paintCircle));

/** The circle from above, 100 in radius: a chalk guide, then a ring, runes, a star and its heart. @param {number} stage */
export const circle = (stage) => circlesByTheme(themeName())(stage);

export const candle = variants([-50, -120, 100, 132], (g, /** @type {number} */ lit) => {
  if (lit) glow(g, 0, -70, 50, "#d9a8ff", 0.9);
  solid(g, oval(0, 0, 21, 7) + box(-12, -48, 24, 50, 5), CREAM, 4);
  line(g, "M0 -50L0 -60", 4);
  if (lit) solid(g, "M2 -96Q24 -62 0 -57Q-20 -62 2 -96Z", "#f3d6ff", 0);
});
