// The mechanics' shares of the field.

/** @import {ServerEvent, Walker} from "../wire.js" */
/** @import {Actor} from "./actors.js" */
/** @import {Effects} from "./effects.js" */
/** @import {Frame, Scene, Target, Zone} from "./frame.js" */
/** @import {Plate} from "./labels.js" */
import { partsOf } from "../mechanics/loader.js";

/**
 * What the field does in answer to each event. `frame.state` is still as it was before it.
 * @typedef {{[Type in ServerEvent["type"]]?: (frame: Frame, effects: Effects, event: Extract<ServerEvent, {type: Type}>)
 *   => unknown}} Reactions
 */

/**
 * A mechanic on the canvas. The drawing functions are listed from back to front.
 * @typedef {object} FieldPart
 * @property {(frame: Frame) => void} [beyondHills]
 * @property {(frame: Frame, stand: (y: number, draw: (frame: Frame, thing: any) => void, thing?: unknown) => void) =>
 *   void} [ground] draws what lies flat, and hands `stand` whatever is to be drawn among the characters, far to near
 * @property {(frame: Frame, actor: Actor, hand: Hand) => void} [carried] what a character holds
 * @property {(frame: Frame) => void} [signs]
 * @property {(frame: Frame) => void} [sky]
 * @property {(frame: Frame) => Plate[]} [keepClear] what names must not cover
 * @property {(scene: Scene) => Target[]} [tappable] what it makes sense to tap just now
 * @property {Record<string, (scene: Scene, target: Target) => Zone | null>} [zones] where a target is, by its kind
 * @property {(walker: Walker) => unknown} [ails] truthy for a character who needs help. It is drawn sickly, its name
 *   stands out, and a tap near it is meant for it
 * @property {Reactions} [reactions]
 *
 * @typedef {{x: number, y: number, size: number, scale: number, hop: number, time: number}} Hand
 */

/** @type {FieldPart[]} */
export const fieldParts = partsOf(({ field }) => field?.());

/** @param {Walker} walker */
export const isAiling = (walker) => fieldParts.some(({ ails }) => ails?.(walker));
