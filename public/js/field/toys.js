// Effects that fill the screen: fireworks and showers.
import { COLORS } from "../art/bodies.js";
import { CREAM, GOLD } from "../art/ink.js";
import { sparkle } from "../art/props.js";
import { lerp } from "./view.js";
import { ownPlace } from "./layout.js";

/** @typedef {import("./frame.js").Frame} Frame */
/** @typedef {import("./effects.js").Effects} Effects */

/** @type {(frame: Frame, effects: Effects, from: {x: number, y: number}, delayMs?: number) => void} */
export function firework({ view }, effects, from, delayMs = 0) {
  const color = COLORS[Math.floor(Math.random() * 7)];
  const reach = Math.min(view.unit * 19, (view.right - view.left) / 2);
  const [x, y] = [
    lerp(view.left + reach, view.right - reach, Math.random()),
    view.top + (view.horizon - view.top) * (0.2 + Math.random() * 0.6),
  ];
  for (let n = 0; n < 3; n++) {
    effects.add({
      art: sparkle(GOLD),
      ...from,
      dx: x - from.x,
      dy: y - from.y,
      size: view.unit * (4 - n),
      lifeMs: 550,
      delayMs: delayMs + n * 35,
      style: "steady",
    });
  }
  effects.burst(18, x, y, reach, color, { delayMs: delayMs + 550, lifeMs: 1500, size: view.unit * 5 });
  effects.burst(8, x, y, view.unit * 9, CREAM, { delayMs: delayMs + 550, lifeMs: 1200 });
}

/**
 * Sends sprites across the whole screen, down or up.
 * @type {(frame: Frame, effects: Effects, count: number, units: number, rising: boolean, art: (n: number) =>
 *   import("../art/sprites.js").Sprite) => void}
 */
export function shower({ view: { width, height, unit } }, effects, count, units, rising, art) {
  const size = unit * units;
  for (let n = 0; n < count; n++) {
    effects.add({
      art: art(n),
      x: ((n * 0.618) % 1) * width,
      y: rising ? height + size : -size,
      size,
      style: "steady",
      delayMs: (n / count) * 1100,
      dx: (Math.random() - 0.5) * width * 0.3,
      dy: (rising ? -1 : 1) * height * (0.7 + Math.random() * 0.4),
      lifeMs: 1700 + Math.random() * 900,
      spin: (Math.random() - 0.5) * (rising ? 1 : 12),
    });
  }
}

/** @type {(frame: Frame, effects: Effects) => void} */
export function fireworks(frame, effects) {
  for (let n = 0; n < 4; n++) firework(frame, effects, ownPlace(frame), n * 380);
}
