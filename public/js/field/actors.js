// Remembers how each character is being shown, so that none jumps, pops in or vanishes.
import { walkerPlace } from "./motion.js";

/** @typedef {import("../wire.js").Walker} Walker */
/**
 * @typedef {object} Actor
 * @property {Walker} walker
 * @property {number} x
 * @property {number} y
 * @property {number} lagX How far the shown place is from the true one.
 * @property {number} lagY
 * @property {number} route Changes whenever the true place may jump.
 * @property {number} facing 1 for right, -1 for left.
 * @property {boolean} moving
 * @property {boolean} present
 * @property {number} shown Grows to 1 on entering and shrinks to 0 on leaving.
 * @property {number} phase Keeps idle motions out of step.
 * @property {number} activeAt When it last did something worth naming it for.
 * @property {number} hopAt
 * @property {boolean} named Whether there is room for its label.
 * @property {number} label The label's opacity.
 */

const CATCH_UP_MS = 260;
const ENTRANCE_MS = 280;

/** @typedef {ReturnType<typeof createActors>} Actors */
export function createActors() {
  /** @type {Map<string, Actor>} */
  const actors = new Map();
  let entered = 0;

  /** @type {(walker: Walker, act: number, now: number, elapsedMs: number) => void} */
  function follow(walker, act, now, elapsedMs) {
    const place = walkerPlace(walker, act, now);
    const route = walker.act < act ? -act : walker.walk.startedAt;
    let actor = actors.get(walker.id);
    if (!actor) {
      actor = {
        walker,
        x: place.x,
        y: place.y,
        lagX: 0,
        lagY: 0,
        route,
        facing: place.x > 50 ? -1 : 1,
        moving: false,
        present: true,
        shown: 0,
        phase: (entered++ * 2.4) % 20,
        activeAt: now,
        hopAt: 0,
        named: false,
        label: 0,
      };
      actors.set(walker.id, actor);
    }
    if (route !== actor.route) {
      Object.assign(actor, { route, lagX: actor.x - place.x, lagY: actor.y - place.y, activeAt: now });
    }
    const kept = Math.exp(-elapsedMs / CATCH_UP_MS);
    const dx = place.x + (actor.lagX *= kept) - actor.x;
    const dy = place.y + (actor.lagY *= kept) - actor.y;
    const crawl = elapsedMs / 1000;
    if (Math.abs(dx) > crawl) actor.facing = Math.sign(dx);
    actor.moving = Math.abs(dx) + Math.abs(dy) > crawl;
    actor.x += dx;
    actor.y += dy;
    actor.walker = walker;
    actor.present = true;
  }

  return {
    actors,
    /** @type {(state: import("../wire.js").Snapshot, me: Walker | null, now: number, elapsedMs: number) => void} */
    update(state, me, now, elapsedMs) {
      for (const actor of actors.values()) actor.present = false;
      for (const walker of state.walkers) if (walker.id !== me?.id) follow(walker, state.act, now, elapsedMs);
      if (me) follow(me, state.act, now, elapsedMs);
      for (const actor of actors.values()) {
        actor.shown = Math.min(1, actor.shown + (actor.present ? elapsedMs : -elapsedMs) / ENTRANCE_MS);
        if (actor.shown <= 0 && !actor.present) actors.delete(actor.walker.id);
      }
    },
  };
}
