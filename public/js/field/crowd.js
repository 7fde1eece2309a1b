// Those who do not fit on the field stand behind it, in more rows the more there are.
import { BODIES, COLORS } from "../art/bodies.js";
import { CREAM, GOLD, INK, TAU, at, box, seededRandom, fade, flat, glow, letter, mix, oval, pair } from "../art/ink.js";
import { HATS } from "../art/outfits.js";
import { LIGHTS } from "../art/sky.js";
import { remembered, sprite, variants } from "../art/sprites.js";

const TILE = 1200;
const HALL_HAZE = "#4a2238";
/** How many must be out of view for each row of faces, and then for each bank of heads behind them. */
const ROWS_FROM = [1, 12, 40];
const BANKS_FROM = [120, 400, 1000];

/** @param {string} light */
const haze = (light) => LIGHTS[light]?.hills[1] ?? HALL_HAZE;

/** Keyed by the light's name and then the row's number. */
const row = variants([-50, -120, TILE + 100, 124], (g, /** @type {string} */ key) => {
  const [light, depth] = [key.slice(0, -1), Number(key.slice(-1))];
  const roll = seededRandom(depth + 31);
  const any = () => Math.floor(roll() * 8);
  for (let x = 20; x < TILE; x += (depth ? 50 : 110) + roll() * 30) {
    at(g, x, 0, (0.86 + roll() * 0.16) * (roll() < 0.5 ? 1 : -1), () => {
      BODIES[any()](g, COLORS[any()]);
      at(g, 0, -73, 1, () => HATS[any()](g));
    });
  }
  g.globalCompositeOperation = "source-atop";
  flat(
    g,
    box(-50, -120, TILE + 100, 124),
    fade(haze(light), 0.22 + depth * 0.12 + (LIGHTS[light]?.gloom ?? 0.4) * 0.2),
  );
});

const bank = variants([-30, -180, TILE + 60, 210], (g, /** @type {string} */ light) => {
  const roll = seededRandom(4);
  for (let depth = 4; depth >= 0; depth--) {
    for (let x = 0; x < TILE; x += 24 + roll() * 14) {
      // The top rows come and go, so that the crowd rolls like the hills under it.
      if (depth > 2.4 + Math.sin((x / TILE) * TAU) * 1.7 + roll() - 0.5) continue;
      const color = mix(COLORS[Math.floor(roll() * 8)], haze(light), 0.5 + depth * 0.07);
      at(g, x, -depth * 24 - roll() * 12, 1, () => {
        flat(g, oval(0, -18, 16, 15) + box(-14, -10, 28, 36, 9), color);
        if (roll() < 0.45) flat(g, "M-19 -27L-9 -31L2 -54L9 -31L19 -27Z", mix(color, INK, 0.35));
        flat(g, pair(oval(6, -18, 2.8, 3.4)), fade(CREAM, 0.75));
        if (roll() > 0.14) return;
        glow(g, 12, -42, 22, GOLD, 0.9);
        flat(g, oval(12, -42, 4.5), "#fffbe0");
      });
    }
  }
});

const tally = remembered((/** @type {number} */ count) => {
  const text = `+${String(count).replace(/\B(?=(\d{3})+$)/g, "\u202f")}`;
  const width = 190 + text.length * 60;
  return sprite([0, -80, width, 160], (g) => {
    flat(g, box(0, -78, width, 156, 72), fade(INK, 0.78));
    for (const [x, scale] of [
      [62, 0.8],
      [108, 1],
    ]) {
      at(g, x, 44, scale, () =>
        flat(g, `${oval(0, -66, 21)}M-34 0C-34 -54 34 -54 34 0Z`, scale < 1 ? "#b79be0" : CREAM),
      );
    }
    letter(g, text, 62 + width / 2, 6, 100, CREAM, width - 180);
  });
});

/** @param {import("./frame.js").Frame} frame */
const outOfView = ({ state }) => state.crowd - state.walkers.length;

/** @param {import("./frame.js").Frame} frame */
export function drawCrowd(frame) {
  const { pen, view, time, light } = frame;
  const count = outOfView(frame);
  const ground = light === "bar" ? view.y(39) + view.unit : view.horizon + view.unit * 2;
  /**
   * @type {(art: import("../art/sprites.js").Sprite, depth: number, up: number, scale: number, size: number) => void}
   */
  const stretch = (art, depth, up, scale, size) => {
    const length = (TILE * size * scale) / 100;
    for (let x = -((depth * 0.37) % 1) * length, n = 0; x < view.width; x += length, n++) {
      pen.put(art, x, ground - view.unit * up, size, scale, scale * (1 + Math.sin(time * 3.2 + depth * 2 + n) * 0.04));
    }
  };
  for (let n = BANKS_FROM.length - 1; n >= 0; n--) {
    if (count >= BANKS_FROM[n] && (light !== "bar" || !n))
      stretch(bank(light), n + 3, 3.6 + n * (2.3 - n * 0.3), 1 - n * 0.2, view.unit * 4.4);
  }
  for (let n = ROWS_FROM.length - 1; n >= 0; n--) {
    if (count >= ROWS_FROM[n]) stretch(row(light + n), n, n * 1.2, 1, view.unit * (5.4 - n * 0.5));
  }
}

/** @param {import("./frame.js").Frame} frame */
export function drawCrowdCount(frame) {
  const { pen, view, textSize } = frame;
  if (outOfView(frame) > 0)
    pen.put(
      tally(outOfView(frame)),
      view.left + 8,
      Math.max(view.top + textSize * 1.2, view.horizon - view.unit * 6),
      textSize * 1.15,
    );
}
