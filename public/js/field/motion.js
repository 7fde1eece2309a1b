// Where walkers and flyers are at a moment of server time, in field units.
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
 * A Catmull-Rom curve through the flyer's points, with equal time between each pair.
 * @type {(flyer: import("../wire.js").FlyerLaunched, now: number) => Place}
 */
export function alongFlight({ points, launchedAt, expiresAt }, now) {
  const last = points.length - 1;
  const reached = clamp((now - launchedAt) / (expiresAt - launchedAt)) * last;
  const n = Math.floor(reached);
  const s = reached - n;
  const curve = (/** @type {0 | 1} */ axis) => {
    const b = points[n][axis];
    const c = points[Math.min(n + 1, last)][axis];
    const a = n > 0 ? points[n - 1][axis] : 2 * b - c;
    const d = n + 2 <= last ? points[n + 2][axis] : 2 * c - b;
    return b + 0.5 * s * (c - a + s * (2 * a - 5 * b + 4 * c - d + s * (3 * (b - c) + d - a)));
  };
  return { x: curve(0), y: curve(1) };
}

/**
 * The character or thing closest to the player.
 * @template {{walk: import("../wire.js").Walk} | {x: number, y: number}} Thing
 * @param {Thing[]} things
 * @param {import("../mechanics/mechanic.js").Moment} moment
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
