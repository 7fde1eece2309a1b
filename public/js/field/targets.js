// What can be tapped just now, and which of those a tap meant.

/** @import {Scene, Target, Zone} from "./frame.js" */
import { owlSpot, walkerSpot } from "./layout.js";
import { fieldParts, isAiling } from "./parts.js";
import { HORIZON, clamp } from "./view.js";

const FINGER_RADIUS = 24;

/** @type {(target: Target, x: number, y: number, rx: number, ry?: number, yields?: boolean) => Zone} */
export const zone = (target, x, y, rx, ry = rx, yields = false) => ({
  target,
  x,
  y,
  rx: Math.max(rx, FINGER_RADIUS),
  ry: Math.max(ry, FINGER_RADIUS),
  yields,
});

/** @type {NonNullable<import("./parts.js").FieldPart["zones"]>} */
const ZONES = {
  ground: ({ view }, target) => zone(target, view.x(target.x ?? 0), view.y(target.y ?? 0), 0),
  walker({ view, state, actors }, target) {
    const actor = actors.get(target.id ?? "");
    if (!actor?.present) return null;
    const { x, y, size } = walkerSpot(view, actor, state.walkers.length);
    return zone(target, x, y - size * 0.45, size * 0.42, size * 0.6, !isAiling(actor.walker));
  },
  owl({ view, state }, target) {
    const { x, y, size } = owlSpot(view, state.setting === "bar");
    return zone(target, x, y - size * 0.5, size * 0.6);
  },
};

/**
 * Where a target is, whether or not it makes sense to tap it; null when it is not on the field.
 * @type {(scene: Scene, target: Target) => Zone | null}
 */
export function zoneOf(scene, target) {
  const zones = fieldParts.find(({ zones }) => zones?.[target.kind])?.zones ?? ZONES;
  return zones[target.kind]?.(scene, target) ?? null;
}

/**
 * The nearest sensible target under a tap, else the ground there; null for empty sky.
 * @type {(scene: Scene, x: number, y: number) => Target | null}
 */
export function pickAt(scene, x, y) {
  let best = null;
  let least = Infinity;
  for (const target of fieldParts.flatMap(({ tappable }) => tappable?.(scene) ?? [])) {
    const hit = zoneOf(scene, target);
    if (!hit || Math.hypot((x - hit.x) / hit.rx, (y - hit.y) / hit.ry) > 1) continue;
    const cost = Math.hypot(x - hit.x, y - hit.y) + (hit.yields ? 1e4 : 0);
    if (cost < least) [best, least] = [target, cost];
  }
  const fieldY = scene.view.fieldY(y);
  if (best || fieldY < HORIZON) return best;
  const tenth = (/** @type {number} */ value) => Math.round(clamp(value, 0, 100) * 10) / 10;
  return { kind: "ground", x: tenth(scene.view.fieldX(x)), y: tenth(fieldY) };
}
