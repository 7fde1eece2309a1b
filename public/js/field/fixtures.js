// Draws what stays put: pumpkins, the bonfire, the circle, the counter and the owl, with their signs.
import { shadow } from "../art/character.js";
import { counter } from "../art/hall.js";
import { CREAM, GOLD, SLIME } from "../art/ink.js";
import { drawOwl, perch } from "../art/owl.js";
import { arrow, badge, caption, drawMeters, halo, mug, puff, ring, sparkle } from "../art/props.js";
import { FIRST_GREEN, FIRST_LIT, pumpkin } from "../art/pumpkin.js";
import {
  CANDLES,
  CIRCLE_COLOR,
  FIRST_GREEN_FIRE,
  candle,
  candlePoint,
  circle,
  drawFlames,
  logs,
} from "../art/ritual.js";
import { STEP } from "../state/room.js";
import { circleReach, counterBox, elementSpot, owlSpot } from "./layout.js";
import { clamp } from "./view.js";

/** @typedef {import("./field.js").Frame} Frame */
/** @typedef {import("../wire.js").ElementState} Element */

const JOLT_MS = 380;
const FIRELIGHT = "#ff9a2a";
const CIRCLE_LOOKS = 4;

/** A damped wobble since the element was last struck. @type {(frame: Frame, element: Element) => number} */
function wobble({ jolts, clock, calm }, { id }) {
  const share = (clock - (jolts.get(id) ?? -Infinity)) / JOLT_MS;
  return calm || share >= 1 ? 0 : Math.sin(share * 9) * (1 - share) * 0.16;
}

/** @type {(element: Element) => number} */
const progress = ({ clicks, threshold }) => clamp(clicks / threshold);

/** @type {(frame: Frame, x: number, y: number) => void} */
function pointAt({ pen, view, time }, x, y) {
  pen.put(arrow(CREAM), x, y - Math.abs(Math.sin(time * 3.4)) * view.unit * 2, view.unit * 6.5);
}

/** The bonfire's light on the ground, or the circle itself. @type {(frame: Frame, element: Element) => void} */
export function drawElementGround(frame, element) {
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

/** @type {(frame: Frame, element: Element) => void} */
export function drawElement(frame, element) {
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
    const scale = (size / base) * (1 - frame.spotlight * 0.26);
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
export function drawCandles({ pen, view, light }, element) {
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
 * @type {(frame: Frame, element: Element, meters: import("../art/props.js").Meter[]) => void}
 */
function drawSign(frame, element, meters) {
  const { pen, view, state, time } = frame;
  const { type, stage, stageMax, open } = element;
  const { x, y, size } = elementSpot(view, element);
  const step = state.finale?.step;
  const signSize = Math.max(14, view.unit * 3.1);
  if (type === "pumpkin" && step === STEP.cursed) {
    pen.put(
      mug("full"),
      x + size * 0.42,
      y - size * 0.12,
      signSize * 1.15,
      1,
      1,
      Math.sin(time * 2 + element.x) * 0.15,
    );
  } else if (state.finale && (type !== "circle" || step)) {
    return;
  } else if (stageMax > 0 && stage >= stageMax) {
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

/** @type {(frame: Frame, elements: Element[]) => void} */
export function drawSigns(frame, elements) {
  /** @type {import("../art/props.js").Meter[]} */
  const meters = [];
  for (const element of elements) drawSign(frame, element, meters);
  drawMeters(frame.pen.raw(), meters, frame.view.unit * 1.05);
}

/** @param {Frame} frame */
const owlIsTalking = ({ state, now }) => state.owl.some((line) => line.startedAt <= now && now < line.until);

/** @param {Frame} frame */
export function drawPerchedOwl(frame) {
  const spot = owlSpot(frame.view, false);
  frame.pen.put(perch, spot.x, spot.y, spot.size, -1);
  drawOwl(frame.pen, spot, frame.time, owlIsTalking(frame), false);
}

/** @param {Frame} frame */
export function drawBar(frame) {
  const { pen, view, state, me, now, time, textSize } = frame;
  const { left, right, top, bottom } = counterBox(view);
  const { mugs, pouring } = state.bar;
  const owl = owlSpot(view, true);
  const size = view.unit * 4.4;
  drawOwl(pen, owl, time, owlIsTalking(frame), Boolean(pouring));
  pen.put(counter(Math.round(((right - left) / (bottom - top)) * 5) * 10), owl.x, bottom, bottom - top);
  // Mugs stand to either side of the owl, and those that do not fit are a number.
  const places = Math.max(1, Math.floor(((right - left) / 2 - size) / (size * 0.92))) * 2;
  for (let n = Math.min(mugs, places) - 1; n >= 0; n--) {
    const inward = size * (0.5 + (n >> 1) * 0.92);
    pen.put(mug("full"), n % 2 ? right - inward : left + inward, top - size * 0.3, size);
  }
  if (mugs > places) pen.put(caption(`×${mugs}`), owl.x, top - view.unit * 0.4, textSize * 1.5);
  if (pouring) {
    const share = clamp((now - pouring.since) / (pouring.until - pouring.since));
    const [x, y] = [owl.x + owl.size * 0.76, owl.y - owl.size * 0.44];
    pen.put(mug("full"), x, y, size * 1.3, 1, 1, Math.sin(time * 7) * 0.07);
    for (let n = 0; n < 5; n++) {
      const life = (time * 0.9 + n / 5) % 1;
      pen
        .alpha(1 - life ** 3)
        .put(
          puff("#ffffff"),
          x + Math.sin(n * 2.5) * size * life * 0.7,
          y - size * (0.55 + life * (0.3 + share)),
          size * 0.7,
          0.4 + share * 0.6,
        );
    }
    pen.alpha(1);
  }
  if (me && !me.mug && mugs > 0 && !state.ready) pointAt(frame, left + size * 0.5, top - size * 0.9);
}
