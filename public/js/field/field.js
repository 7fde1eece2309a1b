// The field: draws the room's state on a canvas, back to front, and says what lies under a finger.
import { CREAM, INK, TAU } from "../art/ink.js";
import { watchForLoss } from "../art/loss.js";
import { Pen, renewAllowance } from "../art/sprites.js";
import { followTheme } from "../themes/theme.js";
import { createActors } from "./actors.js";
import { drawCrowd, drawCrowdCount } from "./crowd.js";
import { createEffects } from "./effects.js";
import { fieldParts } from "./parts.js";
import { popup, react, spark } from "./reactions.js";
import { createScenery, drawAir, drawHedgerow, drawPerchedOwl, lightName } from "./scenery.js";
import { pickAt, zoneOf } from "./targets.js";
import { BACK_ROW, clamp, createCamera, createSharpness } from "./view.js";
import { chooseNames, drawNames, drawWalker } from "./walkers.js";

/** @typedef {import("./frame.js").Frame} Frame */
/** @typedef {import("./frame.js").Target} Target */
/** @typedef {import("../wire.js").Snapshot} Snapshot */
/** @typedef {ReturnType<typeof createField>} Field */

const MOST_CANVAS_PIXELS = 3.7e6;
const LONGEST_FRAME_MS = 250;
const NAMES_EVERY_MS = 300;

/** @type {(frame: Frame, target: Target) => void} */
function drawFocus(frame, target) {
  const zone = zoneOf(frame, target);
  if (!zone) return;
  const g = frame.pen.raw();
  g.beginPath();
  g.ellipse(zone.x, zone.y, zone.rx, zone.ry, 0, 0, TAU);
  for (const color of [INK, CREAM]) {
    g.lineWidth = color === INK ? 8 : 3.5;
    g.strokeStyle = color;
    g.stroke();
  }
}

/** Everything that stands on the ground, from far to near. @param {Frame} frame */
function drawStanding(frame) {
  /** @type {{y: number, draw: (frame: Frame, thing: any) => void, thing?: unknown}[]} */
  const standing = [];
  if (frame.light !== "bar") standing.push({ y: 0, draw: drawHedgerow }, { y: 39.5, draw: drawPerchedOwl });
  for (const { ground } of fieldParts) ground?.(frame, (y, draw, thing) => standing.push({ y, draw, thing }));
  for (const actor of frame.actors.values())
    standing.push({ y: actor.walker === frame.me ? Infinity : actor.y, draw: drawWalker, thing: actor });
  for (const { draw, thing } of standing.sort((a, b) => a.y - b.y)) draw(frame, thing);
  for (const { signs } of fieldParts) signs?.(frame);
}

/**
 * @param {HTMLCanvasElement} canvas @param {{projector?: boolean}} [options] A projector's names are read from afar.
 */
export function createField(canvas, { projector = false } = {}) {
  const pen = new Pen(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false })), 1, true);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const [camera, characters, scenery, effects] = [createCamera(), createActors(), createScenery(), createEffects()];
  const sharpness = createSharpness();
  const jolts = new Map();
  /** The latest frame, which taps and events refer to. @type {Frame | null} */
  let frame = null;
  /** @type {Target | null} */
  let focus = null;
  let namedAt = -Infinity;
  let [width, height] = [canvas.clientWidth, canvas.clientHeight];
  new ResizeObserver(() => ([width, height] = [canvas.clientWidth, canvas.clientHeight])).observe(canvas);
  watchForLoss();

  /** @param {number} elapsedMs */
  function fitCanvas(elapsedMs) {
    const best = Math.min(devicePixelRatio, 2, Math.sqrt(MOST_CANVAS_PIXELS / (width * height)));
    pen.ratio = sharpness.ratio(best, elapsedMs);
    const [across, down] = [Math.round(width * pen.ratio), Math.round(height * pen.ratio)];
    if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  }

  /** @type {(clientX: number, clientY: number) => [number, number]} */
  function onCanvas(clientX, clientY) {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  return {
    /** @type {(state: Snapshot, me: import("../wire.js").Walker | null, now: number) => void} */
    draw(state, me, now) {
      if (!width || !height || !followTheme(state)) return;
      const calm = reducedMotion.matches;
      const elapsedMs = frame ? clamp(now - frame.now, 0, LONGEST_FRAME_MS) : 0;
      fitCanvas(elapsedMs);
      renewAllowance();
      const clock = (frame?.clock ?? 0) + elapsedMs;
      const { view, settled } = camera.follow(width, height, calm ? Infinity : elapsedMs);
      const current = (frame = {
        pen,
        view,
        settled,
        state,
        me,
        now,
        clock,
        elapsedMs,
        calm,
        slowDevice: sharpness.isSlow(),
        jolts,
        actors: characters.actors,
        light: lightName(state),
        time: calm ? 0 : clock / 1000,
        textSize: projector ? view.height / BACK_ROW : clamp(Math.round(view.unit * 1.3), 11, 30),
      });
      characters.update(state, me, now, elapsedMs);
      if (clock - namedAt >= NAMES_EVERY_MS) {
        namedAt = clock;
        chooseNames(current);
      }
      scenery.draw(current, () => fieldParts.forEach(({ beyondHills }) => beyondHills?.(current)));
      drawCrowd(current);
      drawStanding(current);
      if (!current.slowDevice) drawAir(current);
      drawCrowdCount(current);
      drawNames(current);
      for (const { sky } of fieldParts) sky?.(current);
      effects.draw(current);
      if (focus) drawFocus(current, focus);
      scenery.drawCurtain(current);
    },

    /** The CSS px that the HUD covers on each side. */
    setInsets: camera.aim,

    /**
     * Call it before the event is applied.
     * @type {(event: import("../wire.js").ServerEvent, state: Snapshot | null, now: number) => void}
     */
    show(event, state, now) {
      // A hidden page draws nothing, and would otherwise return to a heap of stale effects.
      if (!frame || !state || now - frame.now > 1000) return;
      react({ ...frame, state, now }, effects, event);
    },

    /** @type {(clientX: number, clientY: number) => Target | null} */
    pick: (clientX, clientY) => frame && pickAt(frame, ...onCanvas(clientX, clientY)),

    /** A target's middle, in client px. @param {Target} target */
    locate(target) {
      const zone = frame && zoneOf(frame, target);
      const [left, top] = onCanvas(0, 0);
      return zone && { x: zone.x - left, y: zone.y - top };
    },

    /** @param {Target | null} target */
    highlight(target) {
      focus = target;
    },

    /** @type {(clientX: number, clientY: number) => void} */
    spark(clientX, clientY) {
      if (frame) spark(frame, effects, ...onCanvas(clientX, clientY));
    },

    /**
     * Without a place it appears over my character.
     * @type {(text: string, clientX?: number, clientY?: number) => void}
     */
    popup(text, clientX, clientY) {
      const place = clientX === undefined || clientY === undefined ? undefined : onCanvas(clientX, clientY);
      if (frame) popup(frame, effects, text, place && { x: place[0], y: place[1] });
    },

    /** @param {(frame: Frame, effects: import("./effects.js").Effects) => void} effect */
    animate(effect) {
      if (frame) effect(frame, effects);
    },
  };
}
