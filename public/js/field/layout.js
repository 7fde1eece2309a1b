// Where each thing stands on screen and how big it is. Drawing and picking both read it, so they agree.
import { COUNTER, PATCH, nearness, smooth } from "./view.js";

/** @typedef {import("./actors.js").Actor} Actor */
/** @typedef {import("./frame.js").Frame} Frame */
/** @typedef {import("./view.js").View} View */
/**
 * A sprite's origin in CSS px, and the px that 100 units of its drawing cover.
 * @typedef {{x: number, y: number, size: number}} Spot
 */

export const THRONG = 60;

/** @type {(view: View, x: number, y: number, units: number) => Spot} */
export const standing = (view, x, y, units) => ({ x: view.x(x), y: view.y(y), size: view.unit * units * nearness(y) });

/** Characters shrink a little as the field fills. @type {(view: View, walkers: number) => number} */
export const walkerSize = (view, walkers) => view.unit * (walkers > THRONG ? 7.2 : walkers > 24 ? 8.4 : 9.8);

/**
 * Those in front of the patch stand a little lower, to leave it in sight.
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

/** My own character is drawn larger than the rest. @type {(frame: Frame, actor: Actor) => number} */
export const sizeOf = ({ view, state, me }, actor) =>
  actor.walker === me ? walkerSize(view, 0) * 1.12 : walkerSize(view, state.walkers.length);

/** The top of a character's head. @type {(frame: Frame, actor: Actor) => {x: number, y: number}} */
export const headOf = (frame, actor) => ({
  x: frame.view.x(actor.x),
  y: footing(frame.view, actor.y) - sizeOf(frame, actor) * nearness(actor.y),
});

/** My character's head, or the foot of the screen for a spectator. @param {Frame} frame */
export function ownPlace(frame) {
  const actor = frame.me && frame.actors.get(frame.me.id);
  return actor ? headOf(frame, actor) : { x: frame.view.width / 2, y: frame.view.bottom - 20 };
}
