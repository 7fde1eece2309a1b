// What the field does in answer to a tap or to news from the server.
import { COLORS } from "../art/bodies.js";
import { FLYERS, flyerBody } from "../art/flyers.js";
import { CREAM, GOLD, SLIME } from "../art/ink.js";
import { bubble, caption, heart, mug, puff, ring, scrap, sparkle, threeDice } from "../art/props.js";
import { FIRST_GREEN } from "../art/pumpkin.js";
import { elementSpot, flyerSize, flyerSpot, owlSpot } from "./layout.js";
import { pickAt, zoneOf } from "./targets.js";
import { firework, shower, toy } from "./toys.js";
import { clamp } from "./view.js";
import { OWN_COLOR, headOf, ownPlace } from "./walkers.js";

/** @typedef {import("./field.js").Frame} Frame */
/** @typedef {import("./effects.js").Effects} Effects */

const MOST_PLAIN_ROLLS = 7;
const SPARK_MS = 170;
const REST_BETWEEN_JOLTS_MS = 300;

/** @type {(frame: Frame, id: string) => boolean} */
function jolt({ jolts, clock }, id) {
  const rested = clock - (jolts.get(id) ?? -Infinity) > REST_BETWEEN_JOLTS_MS;
  if (rested) jolts.set(id, clock);
  return rested;
}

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
  if (target?.kind === "element") frame.jolts.set(target.id, frame.clock);
}

/** @type {(frame: Frame, effects: Effects, text: string, given?: {x: number, y: number}) => void} */
export function popup(frame, effects, text, given) {
  const { view, textSize } = frame;
  const place = given ?? ownPlace(frame);
  const slot = !given && "own words"; // two sayings in one place could not be read
  const art = caption(text);
  const size = Math.min(textSize * (text.length > 4 ? 1.6 : 2.3), (view.width * 94) / art.bounds[2]);
  const half = (art.bounds[2] * size) / 200;
  const [x, y] = [clamp(place.x, half, view.width - half), Math.max(place.y - size, view.top + size * 2.5)];
  effects.add({ art, slot, x, y, size, dy: -size * 1.8, lifeMs: 900 + Math.min(text.length, 30) * 60, style: "pop" });
}

/**
 * Events about one character.
 * @type {(frame: Frame, effects: Effects, event: import("../wire.js").ServerEvent, over: import("./cast.js").Actor) =>
 *   void}
 */
function reactToWalker(frame, effects, event, over) {
  const { unit } = frame.view;
  const head = headOf(frame, over);
  const own = over.walker === frame.me;
  /** @type {(art: import("../art/sprites.js").Sprite, size: number, lifeMs: number, spin?: number) => void} */
  const hold = (art, size, lifeMs, spin) =>
    effects.add({ art, over, slot: over, x: 0, y: 0, dy: -unit * 2, size, lifeMs, spin, style: "pop" });
  const scatter = (/** @type {string | import("../art/sprites.js").Sprite} */ art) => {
    if (own || effects.hasRoom()) effects.burst(own ? 9 : 5, head.x, head.y + unit * 4, unit * 7, art);
  };
  over.activeAt = over.hopAt = frame.now;
  if (event.type === "emote") hold(bubble(event.emoji), Math.max(32, unit * 7.5), 2200);
  if (event.type === "roll") {
    const notable = own || new Set(event.dice).size === 1;
    if (notable || effects.signsShowing() < MOST_PLAIN_ROLLS)
      hold(threeDice(event.dice.join("")), unit * (notable ? 10 : 6.4), 1500);
  }
  if (event.type === "firework") firework(frame, effects, head);
  if (event.type === "drink") {
    hold(mug("full"), unit * 4.4, 800, -2.2);
    scatter(puff("#ffffff"));
  }
  if (event.type === "cure") {
    hold(heart, unit * 5, 1200);
    scatter(SLIME);
  }
  if (event.type === "clink") {
    const partner = frame.actors.get(event.partner);
    if (partner) {
      partner.activeAt = partner.hopAt = frame.now;
      over.facing = partner.x < over.x ? -1 : 1;
      partner.facing = -over.facing;
    }
    hold(mug("clinked"), unit * 4.8, 900);
    scatter(GOLD);
  }
}

/**
 * `state` is still as it was before the event.
 * @type {(frame: Frame, effects: Effects, event: import("../wire.js").ServerEvent) => void}
 */
export function react(frame, effects, event) {
  const { view, state, now } = frame;
  const { unit } = view;
  switch (event.type) {
    case "clicks":
      for (const element of state.elements) {
        if (!(event.elements[element.id] > element.clicks && jolt(frame, element.id) && effects.hasRoom())) continue;
        const { x, y, size } = elementSpot(view, element);
        effects.burst(
          1,
          x,
          y - size * 0.4,
          unit * 6,
          element.type === "pumpkin" && element.stage < 4 ? scrap("#ffb347") : GOLD,
        );
      }
      break;
    case "pumpkin": {
      const element = state.elements.find(({ id }) => id === event.element);
      if (!element) break;
      const { x, y, size } = elementSpot(view, element);
      const color = event.stage >= FIRST_GREEN ? SLIME : GOLD;
      frame.jolts.set(element.id, frame.clock);
      effects.add({ art: ring(color), x, y: y - size * 0.4, size: size * 2, lifeMs: 520, style: "swell" });
      effects.burst(event.stage >= element.stageMax ? 12 : 7, x, y - size * 0.4, size * 1.1, color);
      break;
    }
    case "shot": {
      const flyer = state.flyers.find((each) => each.flyer === event.flyer);
      if (!flyer) break;
      const { x, y } = flyerSpot(view, flyer, now);
      const size = flyerSize(view, flyer);
      const drop = flyer.kind === "zombie" ? { fall: size * 0.5, spin: -1.6 } : { dy: -size, fall: unit * 34, spin: 7 };
      effects.add({ art: flyerBody(flyer.kind), x, y, size, lifeMs: 800, style: "steady", ...drop });
      effects.add({ art: puff(CREAM), x, y, size: size * 1.5, lifeMs: 380, style: "swell" });
      effects.burst(6, x, y, size * 0.9, scrap(FLYERS[flyer.kind].color));
      break;
    }
    case "boss": {
      const boss = zoneOf(frame, { kind: "boss" });
      if (!boss || !isBlow(event, state) || !effects.hasRoom()) break;
      effects.burst(
        4,
        boss.x + (Math.random() - 0.5) * boss.rx,
        boss.y + (Math.random() - 0.5) * boss.ry,
        unit * 8,
        "#bff0ff",
      );
      break;
    }
    case "owlRoll": {
      const { x, y, size } = owlSpot(view, false);
      effects.add({
        art: threeDice(event.dice.join("")),
        x: x - size * 1.6,
        y: y - size * 0.5,
        dy: -unit,
        size: unit * 13,
        lifeMs: 2600,
        style: "pop",
      });
      break;
    }
    case "ready":
      shower(frame, effects, 44, 3, false, (n) => scrap(COLORS[n % 7]));
      break;
    case "finale":
      if (event.setting === "dawn") toy(frame, effects, 5);
      break;
    case "emote":
    case "roll":
    case "firework":
    case "drink":
    case "cure":
    case "clink": {
      const actor = frame.actors.get(event.walker);
      if (actor) reactToWalker(frame, effects, event, actor);
      else if (event.type === "firework") firework(frame, effects, { x: (view.left + view.right) / 2, y: view.horizon });
    }
  }
}

/**
 * Whether the event takes health from the boss.
 * @type {(event: import("../wire.js").ServerEvent, state: import("../wire.js").Snapshot) => boolean}
 */
export const isBlow = (event, { boss }) =>
  event.type === "boss" && Boolean(boss && event.boss && event.boss.max - event.boss.hp > boss.max - boss.hp);
