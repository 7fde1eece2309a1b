// What can be tapped just now, and which of those a tap meant.
import { STEP } from "../state/room.js";
import { bossSpot, circleReach, counterBox, elementSpot, flyerSpot, isOnField, owlSpot, walkerSpot } from "./layout.js";
import { HORIZON, clamp } from "./view.js";

/**
 * @typedef {{kind: "flyer" | "element" | "walker", id: string} | {kind: "counter" | "owl" | "boss"} | {kind: "ground",
 *   x: number, y: number}} Target
 */
/**
 * An ellipse on screen. A zone that `yields` is picked only when no other is hit.
 * @typedef {{target: Target, x: number, y: number, rx: number, ry: number, yields: boolean}} Zone
 */
/**
 * @typedef {object} Scene
 * @property {import("./view.js").View} view
 * @property {import("../wire.js").Snapshot} state
 * @property {import("../wire.js").Walker | null} me
 * @property {number} now
 * @property {Map<string, import("./cast.js").Actor>} actors
 */

const FINGER_RADIUS = 24;

/** @type {(target: Target, x: number, y: number, rx: number, ry?: number, yields?: boolean) => Zone} */
const zone = (target, x, y, rx, ry = rx, yields = false) => ({
  target,
  x,
  y,
  rx: Math.max(rx, FINGER_RADIUS),
  ry: Math.max(ry, FINGER_RADIUS),
  yields,
});

/**
 * Where a target is, whether or not it makes sense to tap it; null when it is not on the field.
 * @type {(scene: Scene, target: Target) => Zone | null}
 */
export function zoneOf({ view, state, now, actors }, target) {
  switch (target.kind) {
    case "ground":
      return zone(target, view.x(target.x), view.y(target.y), 0);
    case "flyer": {
      const flyer = state.flyers.find((each) => each.flyer === target.id);
      if (!flyer || now < flyer.launchedAt || now > flyer.expiresAt) return null;
      const { x, y, size } = flyerSpot(view, flyer, now);
      return zone(target, x, y, size * 0.55 + 8);
    }
    case "element": {
      const element = state.elements.find((each) => each.id === target.id);
      if (!element || !isOnField(element, state)) return null;
      const { x, y, size } = elementSpot(view, element);
      if (element.type === "circle") return zone(target, x, y, circleReach(view).x * 1.15, circleReach(view).y * 1.15);
      const done = element.stage >= element.stageMax && state.finale?.step !== STEP.cursed;
      return zone(target, x, y - size * 0.4, size * 0.62, size * (element.type === "bonfire" ? 0.85 : 0.62), done);
    }
    case "walker": {
      const actor = actors.get(target.id);
      if (!actor?.present) return null;
      const { x, y, size } = walkerSpot(view, actor, state.walkers.length);
      return zone(target, x, y - size * 0.45, size * 0.42, size * 0.6, !actor.walker.zombie);
    }
    case "counter": {
      if (state.setting !== "bar") return null;
      const { left, right, top, bottom } = counterBox(view);
      return zone(target, (left + right) / 2, top, (right - left) * 0.62, (bottom - top) * 1.45);
    }
    case "owl": {
      const { x, y, size } = owlSpot(view, state.setting === "bar");
      return zone(target, x, y - size * 0.5, size * 0.6);
    }
    case "boss": {
      if (state.finale?.step !== STEP.boss) return null;
      const { x, y, size } = bossSpot(view);
      return zone(target, x, y - size * 0.95, size * 1.05, size * 1.15);
    }
  }
}

/** @type {(scene: Scene) => Target[]} */
function sensibleTargets({ state, me, actors }) {
  const step = state.finale?.step;
  const mug = me && me.act >= state.act && me.mug;
  /** @type {Target[]} */
  const targets = [{ kind: "boss" }];
  if (state.setting === "bar") targets.push({ kind: mug ? "owl" : "counter" });
  for (const { flyer } of state.flyers) targets.push({ kind: "flyer", id: flyer });
  for (const { id, type, open, stage, stageMax } of state.elements) {
    const pours = step === STEP.cursed && type === "pumpkin";
    if (pours || (open && (!state.finale || (stage < stageMax && step === STEP.circle))))
      targets.push({ kind: "element", id });
  }
  for (const [id, { walker }] of actors) {
    if (id !== me?.id && (mug || (walker.zombie && walker.act >= state.act))) targets.push({ kind: "walker", id });
  }
  return targets;
}

/**
 * The nearest sensible target under a tap, else the ground there; null for empty sky.
 * @type {(scene: Scene, x: number, y: number) => Target | null}
 */
export function pickAt(scene, x, y) {
  let best = null;
  let least = Infinity;
  for (const target of sensibleTargets(scene)) {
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
