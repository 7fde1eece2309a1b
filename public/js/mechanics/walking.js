/** @import {Walk} from "../wire.js" */
/** @import {Hands, Mechanic, Moment} from "./mechanic.js" */
import { alongWalk } from "../field/motion.js";

/**
 * The character or element closest to the player.
 * @template {{walk: Walk} | {x: number, y: number}} Thing
 * @param {Thing[]} things
 * @param {Moment} moment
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

/** A tap on the ground asks the server for a path. @param {Hands} hands @returns {Mechanic} */
export const walking = (hands) => ({
  tap: (target) => target.kind === "ground" && hands.call("move", { x: target.x, y: target.y }),
});
