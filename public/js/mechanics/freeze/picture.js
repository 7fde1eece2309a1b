// The owl on its perch at the right, and the room creeping toward it from the left.

/** @import {Stage, Turn} from "../../api/challenge.js" */
/** @import {Look} from "../../wire.js" */
/** @import {Gaze} from "./gaze.js" */
import {
  CREAM, GOLD, SLIME, drawOwl, eye, fade, flat, halo, letter, line, marker, oval, pair, perch, solid, variants,
} from "../../api/art.js";
import { anyLook, drawFigure, drawPlate, scatter } from "../../api/challenge.js";
import { lerp } from "../../api/field.js";
import { nameOf, t } from "../../api/page.js";

const [START, FINISH] = [0.1, 0.64];
const ALARM = "#ff5a4a";

/** The owl from behind, and with one eye over its shoulder. */
const owlsBack = variants([-54, -112, 108, 124], (g, /** @type {number} */ peeking) => {
  solid(g, "M-13 -10L-16 8L-5 4L0 10L5 4L16 8L13 -10Z", "#6b3a2a", 2);
  solid(g, pair("M12 -88Q30 -92 41 -106Q44 -84 32 -72Z"), "#7d4630", 2);
  solid(g, "M-34 -68C-36 -98 36 -98 34 -68C46 -36 38 -2 0 -2C-38 -2 -46 -36 -34 -68Z", "#a8683f", 2);
  solid(g, pair("M6 -52C26 -62 46 -46 39 -22Q32 -6 12 -2Q2 -26 6 -52Z"), "#84492f", 2);
  line(g, pair("M16 -38Q21 -32 26 -38M18 -24Q23 -18 28 -24"), 1.6, fade(CREAM, 0.4));
  line(g, "M-5 -76Q0 -70 5 -76M9 -68Q14 -62 19 -68M-19 -68Q-14 -62 -9 -68", 1.8, "#7d4630");
  if (!peeking) return;
  solid(g, "M-34 -62L-49 -54L-33 -48Z", "#ff9a2a", 1.5);
  solid(g, oval(-22, -67, 16, 19), "#fbe9c6", 1.5);
  eye(g, -25, -67, 10.5, GOLD, 0.45);
});

/**
 * Unless the gaze is `exact`, the owl keeps one eye on the room, so that it never looks safe to move.
 * @param {Stage} stage @param {Gaze} gaze @param {boolean} ended @param {boolean} exact
 */
function drawWatcher({ pen, x, y, unit, time }, gaze, ended, exact) {
  const spot = { x: Math.min(x(0.85), x(1) - unit * 23), y: y(0.97) - unit * 38, size: unit * (gaze === "looking" ? 50 : 44) };
  const eyes = spot.y - spot.size * 0.65;
  if (gaze === "looking") {
    const g = pen.raw();
    const glare = g.createLinearGradient(spot.x, 0, x(0), 0);
    glare.addColorStop(0, fade(GOLD, 0.6));
    glare.addColorStop(1, fade(ALARM, 0.2));
    flat(g, `M${spot.x} ${eyes}L${x(0)} ${y(0.12)}L${x(0)} ${y(1)}L${x(FINISH)} ${y(1)}Z`, glare);
    pen.put(halo(ALARM), spot.x, eyes, unit * 80);
  }
  pen.put(perch, spot.x, spot.y, unit * 40);
  if (gaze === "looking" || ended) return drawOwl(pen, spot, ended ? time : 0, ended, false);
  const turning = gaze === "turning";
  const peeking = turning || !exact;
  pen.put(owlsBack(Number(peeking)), spot.x, spot.y, spot.size, 1, 1, Math.sin(time * (turning ? 30 : 2)) * 0.05);
  if (turning) letter(pen.raw(), "!", spot.x - unit * 24, eyes - unit * 2, unit * 26, GOLD);
}

/**
 * Figures for those whom the server only counts, spread as they are.
 * @param {number[]} bands @param {number} most @returns {number[]} how far each has come, from the furthest
 */
function sample(bands, most) {
  const all = bands.reduce((sum, count) => sum + count, 0);
  const count = Math.min(all, most);
  let [band, passed] = [bands.length - 1, 0];
  return Array.from({ length: count }, (_, n) => {
    while (passed + bands[band] <= ((n + 0.5) * all) / count) passed += bands[band--];
    return band / (bands.length - 1);
  });
}

/** @param {Turn} turn @param {Stage} stage @param {Gaze} gaze */
export function drawFreeze({ live, own, me, phase }, stage, gaze) {
  const { pen, x, y, unit, ease } = stage;
  const g = pen.raw();
  g.setLineDash([unit * 3, unit * 3]);
  line(g, `M${x(FINISH)} ${y(0.36)}L${x(FINISH)} ${y(0.97)}`, unit * 1.4, SLIME);
  g.setLineDash([]);
  drawWatcher(stage, gaze, phase === "result", Boolean(me));

  /** @type {{id: string, name: string, look: Look, steps: number}[]} */
  const front = me ? [{ ...me, steps: own.steps ?? 0 }] : live.front;
  const bands = [...live.bands];
  for (const { steps } of front) {
    const band = Math.floor((steps / live.distance) * (bands.length - 1));
    bands[band] = Math.max(0, bands[band] - 1);
  }
  const moving = phase === "play" && gaze !== "looking";
  const others = sample(bands, me ? 12 : 36).map((far, n) => ({ n, far, depth: scatter(n)[1] }));
  for (const { n, far, depth } of others.sort((a, b) => a.depth - b.depth)) {
    const across = lerp(START, FINISH, ease(`other ${n}`, far)) + (scatter(n)[0] - 0.5) * 0.09;
    const pose = { moving: moving && far < 1, dim: true, waddles: true };
    drawFigure(stage, { look: anyLook(n) }, x(across), y(lerp(0.42, me ? 0.66 : 0.95, depth)), unit * 14, pose);
  }
  const spots = front.map((who, place) => {
    const goal = who.steps / live.distance;
    const [far, size] = [ease(who.id, goal), unit * (me ? 30 : 21)];
    const [across, down] = [x(lerp(START, FINISH, far)), y(me ? 0.93 : ease(`lane ${who.id}`, 0.5 + place * 0.21))];
    drawFigure(stage, who, across, down, size, { moving: moving && Math.abs(goal - far) > 0.002 });
    if (me) pen.put(marker, across, down - size * 1.1, size * 0.3);
    return { name: nameOf(who), across, down };
  });
  for (const [place, { name, across, down }] of me ? [] : spots.entries())
    drawPlate(stage, name, across, down + unit * 2, unit * 5.5, { color: place ? CREAM : GOLD });

  const home = live.bands.at(-1);
  const style = { color: home >= live.need ? SLIME : CREAM, widest: stage.width * 0.9 };
  drawPlate(stage, t("freeze.count", { home, need: live.need }), x(0.5), y(0.09), unit * 6.5, style);
}
