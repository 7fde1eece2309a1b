// What drawing and picking work with. Types only: no page loads this file.

/** @import {Pen} from "../art/sprites.js" */

/**
 * Something on the field that can be tapped. The ground has a place, and one of many things has an `id`.
 * The keyboard aims at those `inSky` with a key of their own.
 * @typedef {{kind: string, id?: string, x?: number, y?: number, inSky?: boolean}} Target
 */

/**
 * An ellipse on screen. A zone that `yields` is picked only when no other is hit.
 * @typedef {{target: Target, x: number, y: number, rx: number, ry: number, yields: boolean}} Zone
 */
/**
 * @typedef {object} Scene
 * @property {import("./view.js").View} view
 * @property {import("../wire.js").Snapshot} state
 * @property {import("../wire.js").Walker | null} me
 * @property {number} now
 * @property {Map<string, import("./actors.js").Actor>} actors
 */

/**
 * @typedef {object} Drawing
 * @property {Pen} pen
 * @property {string} light
 * @property {number} clock Milliseconds of drawing so far. It stands still while the page is hidden.
 * @property {number} elapsedMs Since the last frame.
 * @property {number} time Seconds, for idle motion. It stands still when `calm`.
 * @property {boolean} calm Whether the reader asked for reduced motion.
 * @property {boolean} slowDevice Whether the device is too slow for ornaments.
 * @property {boolean} settled Whether the view has stopped shifting.
 * @property {number} textSize
 * @property {Map<string, number>} jolts The clock at which each element was last struck.
 */
/** Everything that drawing one frame needs. @typedef {Scene & Drawing} Frame */

export {};
