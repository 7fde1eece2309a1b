// A fixed pool of short-lived sprites. Each one's place is a function of its age.
import { sparkle } from "../art/props.js";
import { headOf } from "./layout.js";
import { clamp } from "./view.js";

/** @typedef {import("../art/sprites.js").Sprite} Sprite */
/**
 * Lengths are CSS px, and speeds are per lifetime.
 * @typedef {object} Particle
 * @property {Sprite} art
 * @property {number} x
 * @property {number} y
 * @property {number} size
 * @property {number} lifeMs
 * @property {number} [delayMs]
 * @property {number} [dx] How far it travels.
 * @property {number} [dy]
 * @property {number} [fall] How far it drops besides.
 * @property {number} [spin]
 * @property {"shrink" | "pop" | "swell" | "steady"} [style]
 * @property {import("./actors.js").Actor} [over] Makes x, y relative to this character's head.
 * @property {unknown} [slot] It replaces the particle that has the same slot.
 */

/** Words and signs have a pool of their own, so that a storm of sparks cannot push them out. */
const POOL_SIZES = { sparks: 130, signs: 30 };

/** @type {Record<NonNullable<Particle["style"]>, (age: number) => number>} */
const SCALES = {
  shrink: (age) => 1 - age * age * 0.8,
  pop: (age) => (age < 1 / 7 ? age * 7 + Math.sin(age * 7 * Math.PI) * 0.45 : 1),
  swell: (age) => 1 - (1 - age) ** 3 * 0.8,
  steady: () => 1,
};

/** @typedef {ReturnType<typeof createEffects>} Effects */
export function createEffects() {
  /** @type {Record<keyof POOL_SIZES, {particle: Particle, bornAt: number}[]>} */
  const pools = { sparks: [], signs: [] };
  let clock = 0;
  let width = 0;

  /** @param {Particle} particle */
  function add(particle) {
    const name = particle.style === "pop" ? "signs" : "sparks";
    const pool = pools[name];
    const replaced = particle.slot ? pool.findIndex((each) => each.particle.slot === particle.slot) : -1;
    if (replaced >= 0 || pool.length >= POOL_SIZES[name]) pool.splice(Math.max(0, replaced), 1);
    pool.push({ particle, bornAt: clock + (particle.delayMs ?? 0) });
  }

  /** @type {(frame: import("./frame.js").Frame, particle: Particle, age: number) => void} */
  function drawParticle(frame, { art, x, y, size, dx = 0, dy = 0, fall = 0, spin = 0, style = "shrink", over }, age) {
    const origin = over ? headOf(frame, over) : { x: 0, y: 0 };
    if (over) origin.x = clamp(origin.x, (art.bounds[2] * size) / 200, frame.view.width - (art.bounds[2] * size) / 200);
    // With reduced motion it only fades, at a point along its way.
    const moved = frame.calm ? 0.6 : age;
    const travelled = style === "steady" ? moved : 1 - (1 - moved) ** 3;
    const scale = SCALES[style](moved);
    frame.pen.alpha(style === "swell" ? 1 - age : Math.min(1, (1 - age) * 5));
    frame.pen.put(
      art,
      origin.x + x + dx * travelled,
      origin.y + y + dy * travelled + fall * moved * moved,
      size,
      scale,
      scale,
      spin * moved,
    );
  }

  return {
    add,

    /**
     * Scatters `count` sprites around a point.
     * @type {(count: number, x: number, y: number, reach: number, art: Sprite | string, more?: Partial<Particle>) =>
     *   void}
     */
    burst(count, x, y, reach, art, more) {
      const turn = Math.random() * 7;
      for (let n = 0; n < count; n++) {
        const [angle, far] = [turn + (n / count) * Math.PI * 2, reach * (0.6 + Math.random() * 0.4)];
        add({
          art: typeof art === "string" ? sparkle(art) : art,
          x,
          y,
          size: reach * 0.42,
          lifeMs: 520 + Math.random() * 260,
          dx: Math.cos(angle) * far,
          dy: Math.sin(angle) * far,
          fall: reach * 0.4,
          spin: Math.random() * 6 - 3,
          ...more,
        });
      }
    },

    /** Whether there is room for other people's effects. */
    hasRoom: () => pools.sparks.length < POOL_SIZES.sparks * 0.25,

    signsShowing: () => pools.signs.length,

    /** @param {import("./frame.js").Frame} frame */
    draw(frame) {
      clock = frame.clock;
      // Places and sizes in px mean nothing once the phone has turned.
      const turned = width !== frame.view.width;
      width = frame.view.width;
      for (const pool of [pools.sparks, pools.signs]) {
        if (turned) pool.length = 0;
        let kept = 0;
        for (const each of pool) {
          const age = (clock - each.bornAt) / each.particle.lifeMs;
          if (age < 1) pool[kept++] = each;
          if (age >= 0 && age < 1) drawParticle(frame, each.particle, age);
        }
        pool.length = kept;
      }
      frame.pen.alpha(1);
    },
  };
}
