// Where each thing stands on screen and how big it is. Drawing and picking both read it, so they agree.
import { alongFlight } from "./motion.js";
import { COUNTER, PATCH, nearness, smooth } from "./view.js";

/** @typedef {import("./view.js").View} View */
/**
 * A sprite's origin in CSS px, and the px that 100 units of its drawing cover.
 * @typedef {{x: number, y: number, size: number}} Spot
 */

export const BOSS_Y = PATCH.y + 5;
export const THRONG = 60;
const PUMPKIN_SIZE = { small: 7.6, medium: 8.9, large: 10.2 };
const FLYER_SIZE = { far: 6.4, middle: 8.6, near: 11.4 };

/** @type {(view: View, x: number, y: number, units: number) => Spot} */
const standing = (view, x, y, units) => ({ x: view.x(x), y: view.y(y), size: view.unit * units * nearness(y) });

/** @type {(view: View, element: import("../wire.js").ElementState) => Spot} */
export function elementSpot(view, { type, x, y, size }) {
  const spot = standing(view, x, y, type === "pumpkin" ? PUMPKIN_SIZE[size] : 15);
  if (type !== "circle") spot.y += spot.size * (type === "pumpkin" ? 0.14 : 0.24);
  return spot;
}

/** Characters shrink a little as the stage fills. @type {(view: View, walkers: number) => number} */
export const walkerSize = (view, walkers) => view.unit * (walkers > THRONG ? 7.2 : walkers > 24 ? 8.4 : 9.8);

/**
 * Those in front of the patch stand a little lower, to leave its pumpkins in sight.
 * @type {(view: View, y: number) => number}
 */
export const footing = (view, y) =>
  view.y(y) + view.unit * 4.6 * smooth((y - PATCH.y) / 17) * (1 - smooth((y - 87) / 15));

/** @type {(view: View, place: import("./motion.js").Place, walkers: number) => Spot} */
export const walkerSpot = (view, { x, y }, walkers) => ({
  x: view.x(x),
  y: footing(view, y),
  size: walkerSize(view, walkers) * nearness(y),
});

/** @type {(view: View, flyer: import("../wire.js").Flyer) => number} */
export const flyerSize = (view, { kind, depth }) =>
  view.unit * (kind === "zombie" ? 10.5 : FLYER_SIZE[depth] * (kind === "witch" ? 1.35 : 1));

/**
 * Its middle, whether it flies or walks.
 * @type {(view: View, flyer: import("../wire.js").Flyer, now: number) => Spot}
 */
export function flyerSpot(view, flyer, now) {
  const { x, y } = alongFlight(flyer, now);
  const size = flyerSize(view, flyer);
  if (flyer.kind === "zombie")
    return { x: view.x(x), y: view.y(y) - size * nearness(y) * 0.45, size: size * nearness(y) };
  const down = view.y(y);
  // High flyers level off below the HUD, so that they can be tapped.
  const ceiling = view.top + size * 0.3;
  return {
    x: view.left + ((view.right - view.left) * x) / 100,
    y: y < 0 ? down + size * 0.3 : Math.max(down, ceiling),
    size,
  };
}

/** The counter's front face. @param {View} view */
export function counterBox(view) {
  const bottom = view.y(COUNTER.y);
  return { left: view.x(COUNTER.left), right: view.x(COUNTER.right), top: bottom - view.unit * 8.5, bottom };
}

/** @type {(view: View, indoors: boolean) => Spot} */
export function owlSpot(view, indoors) {
  if (indoors) return { x: view.x(50), y: counterBox(view).top + view.unit * 1.2, size: view.unit * 17 };
  return {
    x: Math.min(view.x(90), view.right - view.unit * 9.5),
    y: view.y(39) - view.unit * 11,
    size: view.unit * 12,
  };
}

/** @type {(view: View) => Spot} */
export function bossSpot(view) {
  const y = view.y(BOSS_Y);
  return { x: view.x(PATCH.x), y, size: Math.min(view.unit * 26, (y - view.top) * 0.43) };
}

/** The circle's radii, between the two rings of pumpkins. @param {View} view */
export const circleReach = (view) => ({ x: PATCH.radiusX * view.stepX * 0.7, y: PATCH.radiusY * view.stepY * 0.7 });

/**
 * Whether the setting has a place for this element.
 * @type {(element: import("../wire.js").ElementState, state: import("../wire.js").Snapshot) => boolean}
 */
export function isOnField({ type }, state) {
  if (state.setting === "bar") return false;
  return type === "pumpkin" || (type === "circle") === Boolean(state.finale);
}
