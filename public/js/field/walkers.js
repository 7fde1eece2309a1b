// Draws the characters, with their belongings and names.
import { drawCharacter } from "../art/character.js";
import { CREAM, FONT, INK, SLIME, fade } from "../art/ink.js";
import { halo, marker, nameWidth, ring, windUpKey } from "../art/props.js";
import { nameOf } from "../i18n.js";
import { choosePlates } from "./labels.js";
import { THRONG, footing, headOf, sizeOf } from "./layout.js";
import { fieldParts, isAiling } from "./parts.js";
import { clamp, nearness, smooth } from "./view.js";

/** @typedef {import("./frame.js").Frame} Frame */
/** @typedef {import("./actors.js").Actor} Actor */

export const OWN_COLOR = "#35e6ff";
const PLATE_COLOR = fade(INK, 0.76);
const HOP_MS = 420;
const LABEL_FADE_MS = 200;
/** A name that is showing holds its place against anyone who was not active this much later. */
const LABEL_TENURE_MS = 6000;
const PX_PER_LABEL = 12000;

/** @type {(frame: Frame, actor: Actor) => void} */
export function drawWalker(frame, actor) {
  const { pen, view, state, me, now, calm } = frame;
  const { walker, facing, moving } = actor;
  const current = walker.act >= state.act;
  const x = view.x(actor.x);
  const y = footing(view, actor.y);
  const size = sizeOf(frame, actor);
  const scale = nearness(actor.y) * smooth(actor.shown);
  const reach = size * scale;
  const time = frame.time + actor.phase;
  const beaten = state.ending === "lost";
  const cheering = state.ready || (state.playing.last && !beaten);
  const leap =
    now - actor.hopAt < HOP_MS ? (now - actor.hopAt) / HOP_MS : cheering && !moving ? (time % 2.2) * 2.4 : 1;
  const hop = calm || leap >= 1 || leap < 0 ? 0 : Math.sin(leap * Math.PI) * 0.24;
  if (walker === me) {
    pen.alpha(0.55).put(halo(OWN_COLOR), x, y - reach * 0.4, size, scale * 1.9);
    pen.alpha(1).put(ring("#ffffff"), x, y - reach * 0.03, size, scale * 0.95, scale * 0.32);
  }
  const waddles = state.walkers.length > THRONG && walker !== me;
  const plain = waddles && frame.slowDevice;
  if (walker.bot && !plain)
    pen.put(
      windUpKey,
      x - facing * reach * 0.17,
      y - reach * (0.24 + hop),
      size,
      facing * scale,
      scale * Math.cos(time * 3),
    );
  const sickly = beaten || (current && isAiling(walker));
  const dim = (state.setting === "night" || state.setting === "moon") && walker !== me && !sickly;
  const pose = { x, y, size, scale, facing, moving, time, sickly, dim, waddles, upright: plain, hop };
  const lift = drawCharacter(pen, walker, pose);
  if (!current || plain) return;
  const hand = { x: x + facing * reach * 0.3, y: y - lift - reach * 0.24, size, scale, hop: reach * hop, time };
  for (const { carried } of fieldParts) carried?.(frame, actor, hand);
}

/** @type {(frame: Frame, actor: Actor) => import("./labels.js").Plate} */
function platePlace(frame, actor) {
  const { view, textSize } = frame;
  const width = (nameWidth(nameOf(actor.walker)) / 100 + 0.8) * textSize;
  const beside = clamp(view.x(actor.x), view.left + width / 2, view.right - width / 2); // of whatever covers the field
  const x = clamp(beside, width / 2 + 2, view.width - width / 2 - 2);
  return {
    x,
    y: Math.min(footing(view, actor.y) + textSize * 1.1, view.height - textSize),
    width: width + 4,
    height: textSize * 1.7,
  };
}

/** Decides who is named until the next call. @param {Frame} frame */
export function chooseNames(frame) {
  const { view, me, actors, textSize } = frame;
  const candidates = [];
  const keepClear = fieldParts.flatMap((part) => part.keepClear?.(frame) ?? []);
  for (const actor of actors.values()) {
    const { walker } = actor;
    const urgency =
      walker === me
        ? Infinity
        : actor.activeAt + (+actor.named + (isAiling(walker) ? 9 : 0) - (walker.bot ? 9 : 0)) * LABEL_TENURE_MS;
    const plate = platePlace(frame, actor);
    const fits = plate.width <= view.right - view.left && plate.y <= view.bottom + textSize;
    if (walker.name && actor.present && (fits || walker === me)) candidates.push({ ...plate, urgency, actor });
    if (walker === me)
      keepClear.push({ ...headOf(frame, actor), width: sizeOf(frame, actor), height: sizeOf(frame, actor) * 2 });
    actor.named = false;
  }
  const room = ((view.right - view.left) * (view.bottom - view.horizon)) / PX_PER_LABEL / (textSize / 11) ** 2;
  for (const { actor } of choosePlates(candidates, keepClear, clamp(room, me ? 12 : 5, 30))) actor.named = true;
}

/** @type {(frame: Frame, actor: Actor) => void} */
function drawName(frame, actor) {
  const { pen, me, textSize } = frame;
  const { walker } = actor;
  const { x, y } = platePlace(frame, actor);
  const name = nameOf(walker);
  const width = (nameWidth(name) * textSize) / 100;
  const straight = Math.max(0.1, width / 2 - textSize * 0.3);
  const bright = walker === me ? OWN_COLOR : isAiling(walker) && SLIME;
  const { g } = pen.alpha(actor.label);
  g.strokeStyle = bright || PLATE_COLOR;
  g.fillStyle = bright ? INK : CREAM;
  g.beginPath();
  g.moveTo(x - straight, y);
  g.lineTo(x + straight, y);
  g.stroke();
  g.fillText(name, x, y + textSize * 0.35, width);
}

/** Everyone's names, then mine and the marker over my head. @param {Frame} frame */
export function drawNames(frame) {
  const { pen, me, actors, elapsedMs, textSize, time, view } = frame;
  const own = me && actors.get(me.id);
  Object.assign(pen.raw(), {
    font: `800 ${textSize}px ${FONT}`,
    textAlign: "center",
    lineCap: "round",
    lineWidth: textSize * 1.4,
  });
  for (const actor of actors.values()) {
    actor.label = clamp(actor.label + (actor.named ? elapsedMs : -elapsedMs) / LABEL_FADE_MS);
    if (actor.label && actor.walker.name && actor !== own) drawName(frame, actor);
  }
  if (own && me.name) drawName(frame, own);
  pen.alpha(1);
  if (!own) return;
  const head = headOf(frame, own);
  pen.put(marker, head.x, head.y - view.unit * (1.2 + Math.sin(time * 4) * 0.6), Math.max(18, view.unit * 4));
}
