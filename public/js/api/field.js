// Where things are on the field, and the effects that play on it.

/**
 * @typedef {import("../field/effects.js").Effects} Effects
 * @typedef {import("../field/frame.js").Frame} Frame
 * @typedef {import("../field/layout.js").Spot} Spot
 * @typedef {import("../field/view.js").View} View
 */

export { counterBox, owlSpot, standing } from "../field/layout.js";
export { alongWalk, nearest } from "../field/motion.js";
export { holdUp } from "../field/reactions.js";
export { lightName, owlIsTalking, pointAt } from "../field/scenery.js";
export { zone } from "../field/targets.js";
export { fireworks, shower } from "../field/toys.js";
export { PATCH, approach, clamp, lerp, nearness, smooth } from "../field/view.js";
