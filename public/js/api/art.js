// The palette, the brushes and the ready-made pictures that a mechanic draws with.

/**
 * @typedef {import("../art/ink.js").Ctx} Ctx
 * @typedef {import("../art/props.js").Meter} Meter
 * @typedef {import("../art/sprites.js").Sprite} Sprite
 */

export { COLORS } from "../art/bodies.js";
export { shadow } from "../art/character.js";
export { drawFlames } from "../art/fire.js";
export { counter } from "../art/hall.js";
export {
  CREAM, FONT, GOLD, INK, SLIME, TAU, at, box, eye, fade, flat, glow, inside, letter, line, mix, oval, pair, solid,
  star, tube, wash,
} from "../art/ink.js";
export { HATS } from "../art/outfits.js";
export { drawOwl, perch } from "../art/owl.js";
export { drawPortrait } from "../art/portrait.js";
export { arrow, badge, candy, caption, drawMeters, halo, heart, marker, puff, ring, scrap, sparkle } from "../art/props.js";
export { FIRST_GREEN, FIRST_LIT, pumpkin } from "../art/pumpkin.js";
export { LIGHTS, paintSky } from "../art/sky.js";
export { Pen, blank, painting, paste, remembered, sprite, variants } from "../art/sprites.js";
