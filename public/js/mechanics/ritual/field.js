// Pumpkins, the bonfire and the circle on the field, with their signs.

/** @import {Spot, View} from "../../api/field.js" */
/** @import {FieldPart} from "../../api/mechanic.js" */
/** @import {Snapshot} from "../../wire.js" */
import {
  FIRST_GREEN, FIRST_LIT, GOLD, SLIME, badge, drawFlames, drawMeters, halo, pumpkin, ring, scrap, shadow, sparkle,
} from "../../api/art.js";
import { PATCH, approach, clamp, pointAt, smooth, standing, zone } from "../../api/field.js";
import { CANDLES, CIRCLE_COLOR, FIRST_GREEN_FIRE, candle, candlePoint, circle, logs } from "./art.js";

/** @typedef {import("../../api/field.js").Frame} Frame */
/** @typedef {import("../../wire.js").ElementState} Element */

const JOLT_MS = 380;
const FIRELIGHT = "#ff9a2a";
const CIRCLE_LOOKS = 4;
const REST_BETWEEN_JOLTS_MS = 300;
const PUMPKIN_SIZE = { small: 7.6, medium: 8.9, large: 10.2 };

/** @type {(view: View, element: import("../../wire.js").ElementState) => Spot} */
export function elementSpot(view, { type, x, y, size }) {
  const spot = standing(view, x, y, type === "pumpkin" ? PUMPKIN_SIZE[size] : 15);
  if (type !== "circle") spot.y += spot.size * (type === "pumpkin" ? 0.14 : 0.24);
  return spot;
}

/** The circle's radii, between the two rings of pumpkins. @param {View} view */
const circleReach = (view) => ({ x: PATCH.radiusX * view.stepX * 0.7, y: PATCH.radiusY * view.stepY * 0.7 });

/** @param {Snapshot} state */
const hasCircle = ({ playing }) => playing.scenery.centre === "circle" || Boolean(playing.mechanics.ritual?.circle);

/** @type {(element: Element, state: Snapshot) => boolean} */
const isPlayed = ({ type }, { playing: { mechanics } }) =>
  mechanics.ritual?.[type] > 0 || (type === "pumpkin" && mechanics.beer?.source === "pumpkins");

/** Whether the act has a place for this element. @type {(element: Element, state: Snapshot) => boolean} */
function isOnField(element, state) {
  if (state.playing.scenery.patch === "bare") return isPlayed(element, state);
  return state.setting !== "bar" && (element.type === "pumpkin" || (element.type === "circle") === hasCircle(state));
}

/** Around the circle, what the act does not ask for is only scenery. @type {(element: Element, state: Snapshot) => boolean} */
function isWanted({ type }, state) {
  const wanted = state.playing.mechanics.ritual;
  return Boolean(wanted) && (!hasCircle(state) || wanted[type] > 0);
}

/** @param {Snapshot} state */
const shownElements = (state) => state.elements.filter((element) => isOnField(element, state));

/** @type {(frame: Frame, id: string) => boolean} */
function jolt({ jolts, clock }, id) {
  const rested = clock - (jolts.get(id) ?? -Infinity) > REST_BETWEEN_JOLTS_MS;
  if (rested) jolts.set(id, clock);
  return rested;
}

/** A damped wobble since the element was last struck. @type {(frame: Frame, element: Element) => number} */
function wobble({ jolts, clock, calm }, { id }) {
  const share = (clock - (jolts.get(id) ?? -Infinity)) / JOLT_MS;
  return calm || share >= 1 ? 0 : Math.sin(share * 9) * (1 - share) * 0.16;
}

/** @type {(element: Element) => number} */
const progress = ({ clicks, threshold }) => clamp(clicks / threshold);

/** The bonfire's light on the ground, or the circle itself. @type {(frame: Frame, element: Element) => void} */
function drawElementGround(frame, element) {
  const { pen, view, time, light } = frame;
  const { type, stage } = element;
  const { x, y, size } = elementSpot(view, element);
  if (type === "circle") {
    const reach = circleReach(view);
    const swell = 1 + wobble(frame, element) * 0.12;
    const look = Math.floor(clamp(stage / Math.max(1, element.stageMax)) * CIRCLE_LOOKS);
    pen
      .alpha(light === "dawn" ? 0.25 : light === "cursed" ? 0.6 : 1)
      .put(circle(look), x, y, reach.y, (reach.x / reach.y) * swell, swell);
  } else if (stage > 0) {
    const spread = 2.4 + Math.min(stage, 5) * 0.4;
    pen.alpha(0.42 + Math.sin(time * 3) * 0.04);
    pen.put(
      halo(stage >= FIRST_GREEN_FIRE ? SLIME : FIRELIGHT),
      x,
      y - size * 0.2,
      64,
      (size * spread) / 64,
      (size * spread) / 88,
    );
  }
  if (element.open && stage < element.stageMax) {
    const life = (time * 0.7) % 1;
    pen
      .alpha(1 - life)
      .put(
        ring(type === "circle" ? CIRCLE_COLOR : GOLD),
        x,
        y - size * 0.06,
        size * 2,
        0.4 + life * 0.7,
        0.16 + life * 0.3,
      );
  }
  pen.alpha(1);
}

/** @type {(frame: Frame, element: Element, spotlight: number) => void} */
function drawElement(frame, element, spotlight) {
  const { pen, view, time, light } = frame;
  const { type, stage } = element;
  const { x, y, size } = elementSpot(view, element);
  const squash = wobble(frame, element);
  if (type === "pumpkin") {
    const seed = Math.round(element.x * 7 + element.y * 3);
    // At dawn the spell is lifted, and they settle as plain lanterns.
    const look = light === "dawn" ? Math.min(stage, FIRST_GREEN - 2) : stage;
    const hover =
      look < FIRST_GREEN ? 0 : 0.1 + Math.min(look - FIRST_GREEN, 2) * 0.05 + Math.sin(time * 2 + seed) * 0.05;
    const base = view.unit * 9;
    const scale = (size / base) * (1 - spotlight * 0.26);
    if (look < FIRST_LIT || light === "dawn") pen.put(shadow, x, y - size * 0.04, base, scale * (2 - hover * 2));
    pen.put(
      pumpkin(look, seed),
      x,
      y - hover * size,
      base,
      scale * (1 + squash) * (seed % 2 ? 1 : -1),
      scale * (1 - squash),
      hover && Math.sin(time * 1.4 + seed) * 0.07,
    );
  } else if (type === "bonfire") {
    const green = stage >= FIRST_GREEN_FIRE;
    const strength = (green ? 0.86 + Math.min(stage - FIRST_GREEN_FIRE, 2) * 0.11 : 0.2 + stage * 0.18) * (1 + squash);
    if (stage > 1) drawFlames(pen, x, y - size * 0.16, size * 1.24, strength, green, time);
    pen.put(logs, x, y, size, 0.92 + squash * 0.5, 0.8 - squash * 0.5);
    if (stage) drawFlames(pen, x, y - size * 0.08, size * 0.66, Math.max(0.65, strength), green, time + 1);
    for (let n = 0; n < stage; n++) {
      const life = (time * 0.5 + n * 0.618) % 1;
      pen
        .alpha(1 - life)
        .put(
          sparkle(green ? SLIME : GOLD),
          x + Math.sin(n * 5 + life * 4) * size * 0.35,
          y - size * (0.5 + life * 1.3),
          size * 0.13,
        );
    }
    pen.alpha(1);
  }
}

/** The circle's candles light one by one as it is drawn. @type {(frame: Frame, element: Element) => void} */
function drawCandles({ pen, view, light }, element) {
  const { x, y } = elementSpot(view, element);
  const reach = circleReach(view);
  const lit = light === "dawn" ? 0 : ((element.stage + progress(element)) / element.stageMax) * CANDLES;
  for (let n = 0; n < CANDLES; n++) {
    const [across, down] = candlePoint(n, 0.81);
    pen.put(candle(+(n + 1 <= lit)), x + across * reach.x, y + down * reach.y, view.unit * 5);
  }
}

/**
 * Progress, a tick when finished, a padlock when not open.
 * @type {(frame: Frame, element: Element, meters: import("../../api/art.js").Meter[]) => void}
 */
function drawSign(frame, element, meters) {
  const { pen, view, state } = frame;
  const { type, stage, stageMax, open } = element;
  const { x, y, size } = elementSpot(view, element);
  const signSize = Math.max(14, view.unit * 3.1);
  if (!isWanted(element, state)) return;
  if (stageMax > 0 && stage >= stageMax) {
    if (type !== "circle") pen.put(badge("done"), x + size * 0.36, y - size * 0.06, signSize);
  } else if (!open) {
    pen.put(badge("locked"), x, y - size * 0.06, signSize * (type === "pumpkin" ? 1 : 1.3));
  } else if (type === "pumpkin") {
    meters.push({ x, y: y + view.unit * 0.7, length: view.unit * 5.2, share: progress(element) });
  } else {
    pointAt(frame, x, y - size * (type === "circle" ? 0.2 : 0.6 + Math.min(stage, 5) * 0.09));
    drawMeters(
      pen.raw(),
      [{ x, y: y + view.unit * 3, length: view.unit * 11, share: progress(element) }],
      view.unit * 1.8,
    );
  }
}

/** @type {FieldPart["reactions"]} */
const reactions = {
  clicks(frame, effects, event) {
    const { view, state } = frame;
    for (const element of state.elements) {
      if (!(event.elements[element.id] > element.clicks && jolt(frame, element.id) && effects.hasRoom())) continue;
      const { x, y, size } = elementSpot(view, element);
      effects.burst(
        1,
        x,
        y - size * 0.4,
        view.unit * 6,
        element.type === "pumpkin" && element.stage < 4 ? scrap("#ffb347") : GOLD,
      );
    }
  },
  pumpkin(frame, effects, event) {
    const { view, state } = frame;
    const element = state.elements.find(({ id }) => id === event.element);
    if (!element) return;
    const { x, y, size } = elementSpot(view, element);
    const color = event.stage >= FIRST_GREEN ? SLIME : GOLD;
    frame.jolts.set(element.id, frame.clock);
    effects.add({ art: ring(color), x, y: y - size * 0.4, size: size * 2, lifeMs: 520, style: "swell" });
    effects.burst(event.stage >= element.stageMax ? 12 : 7, x, y - size * 0.4, size * 1.1, color);
  },
};

/** @returns {FieldPart} */
export function onField() {
  /** How far the pumpkins have shrunk to make way for the circle, from 0 to 1. @type {number | undefined} */
  let spotlight;
  /** @type {(frame: Frame, element: Element) => void} */
  const draw = (frame, element) => drawElement(frame, element, smooth(spotlight ?? 0));

  return {
    reactions,

    ground(frame, stand) {
      const { state } = frame;
      spotlight = hasCircle(state) ? approach(frame, spotlight, state.playing.scenery.monster !== "looming") : 0;
      for (const element of shownElements(state)) {
        if (element.type !== "pumpkin") drawElementGround(frame, element);
        if (element.type === "circle") stand(40, drawCandles, element);
        else stand(element.y, draw, element);
      }
    },

    signs(frame) {
      /** @type {import("../../api/art.js").Meter[]} */
      const meters = [];
      for (const element of shownElements(frame.state)) drawSign(frame, element, meters);
      drawMeters(frame.pen.raw(), meters, frame.view.unit * 1.05);
    },

    keepClear: ({ view, state }) =>
      shownElements(state)
        .filter(({ type }) => type !== "circle")
        .map((element) => elementSpot(view, element))
        .map(({ x, y, size }) => ({ x, y: y - size * 0.25, width: size * 0.7, height: size * 0.6 })),

    tappable: ({ state }) =>
      state.elements
        .filter((it) => it.open && isWanted(it, state) && (it.stage < it.stageMax || !hasCircle(state)))
        .map(({ id }) => ({ kind: "element", id })),

    zones: {
      element({ view, state }, target) {
        const element = state.elements.find(({ id }) => id === target.id);
        if (!element || !isOnField(element, state)) return null;
        const { x, y, size } = elementSpot(view, element);
        if (element.type === "circle") return zone(target, x, y, circleReach(view).x * 1.15, circleReach(view).y * 1.15);
        const done = element.stage >= element.stageMax && isWanted(element, state);
        return zone(target, x, y - size * 0.4, size * 0.62, size * (element.type === "bonfire" ? 0.85 : 0.62), done);
      },
    },
  };
}
