// What a mechanic is, and what it may use. Types only: no page loads this file.

/** @import {Dice, Profile, Reply, ServerEvent, Snapshot, Walker} from "../wire.js" */

/** Something on the field that can be tapped. @typedef {import("../field/targets.js").Target} Target */

/**
 * The room and the player at one instant.
 * @typedef {{state: Snapshot, me: Walker, profile: Profile, now: number}} Moment
 */

/**
 * What the large button offers. Its label is `action.<name>`. With no `run` the player has to wait.
 * @typedef {{name: string, icon: string, run?: () => unknown}} Action
 */

/**
 * A mechanic's only way to the server and the screen.
 * @typedef {object} Hands
 * @property {(method: string, data?: object, target?: Target) => Promise<Reply>} call
 *   explains a refusal, and shows any points over `target`
 * @property {(target: Target) => void} spark
 * @property {(key: string) => void} say words over the player's character
 * @property {(name: string) => void} play a sound
 * @property {(dice: Dice) => void} showDice
 * @property {(face: number) => void} toy
 * @property {() => void} askWord
 */

/**
 * @typedef {object} Mechanic
 * @property {(moment: Moment) => Action | null} [action] the obvious thing to do next, if this mechanic has one
 * @property {(target: Target, moment: Moment) => unknown} [tap] truthy if the tap was this mechanic's
 * @property {(moment: Moment) => Target[]} [targets] what the keyboard can aim at
 * @property {(event: ServerEvent, moment: Moment) => void} [hear]
 */

export {};
