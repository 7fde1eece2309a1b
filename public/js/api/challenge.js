// What a challenge is built from. `challenges/kind.js` describes the types.

/**
 * @typedef {import("./mechanic.js").Mechanic & {challenge: Kind}} ChallengeMechanic
 * @typedef {import("../challenges/kind.js").Cue} Cue
 * @typedef {import("../challenges/kind.js").Game} Game
 * @typedef {import("../challenges/kind.js").Kind} Kind
 * @typedef {import("../challenges/kind.js").Result} Result
 * @typedef {import("../challenges/kind.js").Stage} Stage
 * @typedef {import("../challenges/kind.js").Tools} Tools
 * @typedef {import("../challenges/kind.js").Turn} Turn
 */

export { anyLook, drawFigure, drawPlate, onlookers, scatter } from "../challenges/art.js";
export { createChoices } from "../challenges/choices.js";
export { changes, roughly, secondsTo } from "../challenges/phases.js";
export { statureOf } from "../challenges/villain.js";
