import { clamp } from "../../api/field.js";

/**
 * A Catmull-Rom curve through the flyer's points, with equal time between each pair.
 * @type {(flyer: import("../../wire.js").FlyerLaunched, now: number) => {x: number, y: number}}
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
