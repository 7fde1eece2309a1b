// What the field does in answer to a tap or to news from the server.
import { COLORS } from "../art/bodies.js";
import { CREAM, GOLD } from "../art/ink.js";
import { caption, ring, scrap, sparkle } from "../art/props.js";
import { headOf, ownPlace } from "./layout.js";
import { fieldParts } from "./parts.js";
import { pickAt } from "./targets.js";
import { firework, shower } from "./toys.js";
import { fitWords } from "./view.js";
import { OWN_COLOR } from "./walkers.js";

/** @typedef {import("./frame.js").Frame} Frame */
/** @typedef {import("./effects.js").Effects} Effects */

const SPARK_MS = 170;

/** @type {(frame: Frame, effects: Effects, x: number, y: number) => void} */
export function spark(frame, effects, x, y) {
  const { unit } = frame.view;
  const from = ownPlace(frame);
  from.y += unit * 5;
  for (let n = 0; n < 4; n++) {
    effects.add({
      art: sparkle(n ? OWN_COLOR : CREAM),
      ...from,
      dx: x - from.x,
      dy: y - from.y,
      size: unit * (5.5 - n),
      lifeMs: SPARK_MS,
      delayMs: n * 22,
      spin: 3,
      style: "steady",
    });
  }
  effects.add({ art: ring(CREAM), x, y, size: unit * 9, lifeMs: 320, style: "swell" });
  effects.burst(4, x, y, unit * 6, GOLD, { delayMs: SPARK_MS });
  const target = pickAt(frame, x, y);
  if (target?.id) frame.jolts.set(target.id, frame.clock);
}

/** @type {(frame: Frame, effects: Effects, text: string, given?: {x: number, y: number}) => void} */
export function popup(frame, effects, text, given) {
  const { view, textSize } = frame;
  const place = given ?? ownPlace(frame);
  const slot = !given && "own words"; // two sayings in one place could not be read
  const art = caption(text);
  const { x, size } = fitWords(view, place.x, art.bounds[2] / 100, textSize, textSize * (text.length > 4 ? 1.6 : 2.3));
  const y = Math.max(place.y - size, view.top + size * 2.5);
  effects.add({ art, slot, x, y, size, dy: -size * 1.8, lifeMs: 900 + Math.min(text.length, 30) * 60, style: "pop" });
}

/**
 * A character hops, with a `sign` over its head and `scattered` sparks around it. Nothing happens if it is out of view.
 * @type {(frame: Frame, effects: Effects, walker: string, sign: Omit<import("./effects.js").Particle, "x" | "y"> | null,
 *   scattered?: string | import("../art/sprites.js").Sprite) => void}
 */
export function holdUp(frame, effects, walker, sign, scattered) {
  const over = frame.actors.get(walker);
  if (!over) return;
  const { unit } = frame.view;
  const { x, y } = headOf(frame, over);
  const own = over.walker === frame.me;
  over.activeAt = over.hopAt = frame.now;
  if (sign) effects.add({ over, slot: over, x: 0, y: 0, dy: -unit * 2, style: "pop", ...sign });
  if (scattered && (own || effects.hasRoom())) effects.burst(own ? 9 : 5, x, y + unit * 4, unit * 7, scattered);
}

/** @type {import("./parts.js").Reactions} */
const REACTIONS = {
  ready: (frame, effects) => shower(frame, effects, 44, 3, false, (n) => scrap(COLORS[n % 7])),
  firework(frame, effects, { walker }) {
    const { left, right, horizon } = frame.view;
    const actor = frame.actors.get(walker);
    holdUp(frame, effects, walker, null);
    firework(frame, effects, actor ? headOf(frame, actor) : { x: (left + right) / 2, y: horizon });
  },
};

/** @type {(frame: Frame, effects: Effects, event: import("../wire.js").ServerEvent) => void} */
export function react(frame, effects, event) {
  for (const reactions of [REACTIONS, ...fieldParts.map((part) => part.reactions)])
    reactions?.[event.type]?.(frame, effects, /** @type {never} */ (event));
}
