/** @import {Point, Walk} from "../wire.js" */
/** @import {Hands, Mechanic, Moment} from "./mechanic.js" */

/** @param {Point} from @param {Point} to */
const distance = ([fromX, fromY], [toX, toY]) => Math.hypot(toX - fromX, toY - fromY);

/** Where a walk has got to. @param {Walk} walk @param {number} now @returns {Point} */
export function positionAt({ path, startedAt, arrivesAt }, now) {
  const legs = path.slice(1).map((point, n) => distance(path[n], point));
  const share = now >= arrivesAt ? 1 : Math.max(0, (now - startedAt) / (arrivesAt - startedAt));
  let left = share * legs.reduce((sum, leg) => sum + leg, 0);
  for (const [n, leg] of legs.entries()) {
    const [[x, y], [toX, toY]] = [path[n], path[n + 1]];
    if (left < leg) return [x + ((toX - x) * left) / leg, y + ((toY - y) * left) / leg];
    left -= leg;
  }
  return path[path.length - 1];
}

/**
 * The character or element closest to the player.
 * @template {{walk: Walk} | {x: number, y: number}} Thing
 * @param {Thing[]} things
 * @param {Moment} moment
 * @returns {Thing | undefined}
 */
export function nearest(things, { me, now }) {
  const here = positionAt(me.walk, now);
  const away = things.map((thing) => distance(here, "walk" in thing ? positionAt(thing.walk, now) : [thing.x, thing.y]));
  return things[away.indexOf(Math.min(...away))];
}

/** A tap on the ground asks the server for a path. @param {Hands} hands @returns {Mechanic} */
export const walking = (hands) => ({
  tap: (target) => target.kind === "ground" && hands.call("move", { x: target.x, y: target.y }),
});
