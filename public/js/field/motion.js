// Where walkers are at a moment of server time, in field units.
import { clamp, lerp } from "./view.js";

/** @typedef {{x: number, y: number}} Place */

/**
 * The point reached along a polyline covered at even speed.
 * @type {(walk: import("../wire.js").Walk, now: number) => Place}
 */
export function alongWalk({ path, startedAt, arrivesAt }, now) {
  const last = path[path.length - 1];
  if (now < arrivesAt) {
    const leg = (/** @type {number} */ n) =>
      Math.sqrt((path[n][0] - path[n - 1][0]) ** 2 + (path[n][1] - path[n - 1][1]) ** 2);
    let left = 0;
    for (let n = 1; n < path.length; n++) left += leg(n);
    left *= clamp((now - startedAt) / (arrivesAt - startedAt));
    for (let n = 1; n < path.length; n++) {
      const length = leg(n);
      if (left < length) {
        return {
          x: lerp(path[n - 1][0], path[n][0], left / length),
          y: lerp(path[n - 1][1], path[n][1], left / length),
        };
      }
      left -= length;
    }
  }
  return { x: last[0], y: last[1] };
}

/**
 * One left over from an earlier act stands at home.
 * @type {(walker: import("../wire.js").Walker, act: number, now: number) => Place}
 */
export function walkerPlace(walker, act, now) {
  return walker.act < act ? { x: walker.home[0], y: walker.home[1] } : alongWalk(walker.walk, now);
}

/**
 * The character or thing closest to the player.
 * @template {{walk: import("../wire.js").Walk} | {x: number, y: number}} Thing
 * @param {Thing[]} things
 * @param {{me: import("../wire.js").Walker, now: number}} moment
 * @returns {Thing | undefined}
 */
export function nearest(things, { me, now }) {
  const here = alongWalk(me.walk, now);
  const distances = things.map((thing) => {
    const { x, y } = "walk" in thing ? alongWalk(thing.walk, now) : thing;
    return Math.hypot(x - here.x, y - here.y);
  });
  return things[distances.indexOf(Math.min(...distances))];
}
