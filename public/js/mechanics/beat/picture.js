// Notes slide along a track into a ring, and under it the room stands in a shield that grows with every shared beat.

/** @import {Stage, Turn} from "../../api/challenge.js" */
import { CREAM, GOLD, INK, SLIME, box, fade, flat, halo, letter, line, oval, pumpkin, ring, wash } from "../../api/art.js";
import { drawFigure, onlookers, scatter } from "../../api/challenge.js";
import { clamp, lerp } from "../../api/field.js";
import { t } from "../../api/page.js";
import { drawFlyer } from "../flyers/art.js";
import { drum } from "./art.js";

const SHIELD = "#35e6ff";
const MISSED = "#ff7078";
const BATS = 6;

/**
 * Each pumpkin reaches the ring on its beat. Past the ring it gives way to how many of the room hit it.
 * @param {Turn} turn @param {Stage} stage @param {number} beats since the start @param {number} pulse
 */
function drawTrack({ live }, { pen, x, y, width, unit }, beats, pulse) {
  const [middle, size, gap] = [y(0.02) + unit * 13, unit * 22, Math.max(unit * 30, width * 0.13)];
  flat(pen.raw(), box(x(0), middle - size * 0.46, width, size * 0.92, size * 0.2), fade(INK, 0.82));
  pen.alpha(pulse).put(halo(GOLD), x(0.5), middle, size * 2.4);
  pen.alpha(1).put(ring(pulse > 0.4 ? "#ffffff" : GOLD), x(0.5), middle, size, 1 + pulse * 0.15);
  /** @type {number[]} */ (live.together).forEach((percent, n) => {
    const ahead = n + 1 - beats;
    const across = x(0.5) + ahead * gap;
    if (across < x(0) + size * 0.4 || across > x(1) - size * 0.3) return;
    if (ahead > -0.1) pen.put(pumpkin(7, n), across, middle + size * 0.27, size * 0.7);
    else if (ahead < -0.7) letter(pen.raw(), `${percent}%`, across, middle, size * 0.42, percent >= live.need ? SLIME : MISSED);
  });
}

/**
 * The projector may be seen late, so it shows no beat to tap to. It has a bar for how many hit each one that is past.
 * @param {Turn} turn @param {Stage} stage
 */
function drawBars({ live }, { pen, x, y, width, unit, ease }) {
  const [g, floor, tall, step] = [pen.raw(), y(0.02) + unit * 22, unit * 20, (width * 0.9) / live.together.length];
  flat(g, box(x(0.04), floor - tall - unit * 2, width * 0.92, tall + unit * 4, unit * 3), fade(INK, 0.82));
  /** @type {number[]} */ (live.together).forEach((percent, n) => {
    const height = Math.max(unit, (ease(`beat ${n}`, percent) * tall) / 100);
    flat(g, box(x(0.05) + step * (n + 0.15), floor - height, step * 0.7, height), percent >= live.need ? SLIME : percent ? MISSED : CREAM);
  });
  const need = floor - (tall * live.need) / 100;
  line(g, `M${x(0.05)} ${need}L${x(0.95)} ${need}`, unit * 0.5, GOLD);
}

/** @param {Turn} turn @param {Stage} stage @param {number} thump of the player's own drum, from 1 down to 0 */
export function drawBeat(turn, stage, thump) {
  const { live, challenge, state, now, phase, me } = turn;
  const { pen, x, y, width, height, unit, time, calm, ease } = stage;
  const beats = (now - challenge.startsAt) / live.periodMs;
  const pulse = me && phase === "play" && beats >= 1 ? (1 - (beats % 1)) ** 3 : 0;
  const bounce = calm ? 0 : pulse;
  const raised = ease("shield", clamp(live.shield / live.need));
  const [ground, across] = [y(0.9), Math.min(width * 0.46, unit * 78)];
  const tall = height * 0.88 - (phase === "result" ? unit * 8 : unit * 28);

  const crowd = onlookers(state, me ? 8 : 24, me?.id).map((who, n) => ({ who, place: scatter(n + 1) }));
  for (const { who, place } of crowd.sort((a, b) => a.place[1] - b.place[1])) {
    const [left, down] = [x(0.5) + (place[0] * 2 - 1) * across * 0.78, ground - (1 - place[1]) * unit * 14];
    drawFigure(stage, who, left, down, unit * 18, { facing: place[0] < 0.5 ? 1 : -1, moving: !me && phase === "play", hop: bounce * 0.22, waddles: true });
  }
  if (me) drawFigure(stage, me, x(0.5), ground - unit * 8, unit * 27, { hop: calm ? 0 : thump * 0.2 });
  pen.put(drum, x(0.5), ground - unit * 10, unit * 26, 1 + (me ? thump : bounce) * 0.15);

  const g = pen.raw();
  const dome = `M${x(0.5) - across} ${ground}C${x(0.5) - across} ${ground - tall * 1.33} ${x(0.5) + across} ${ground - tall * 1.33} ${x(0.5) + across} ${ground}Q${x(0.5)} ${ground + unit * 16} ${x(0.5) - across} ${ground}Z`;
  g.setLineDash([unit * 2, unit * 3]);
  line(g, dome, unit * 0.8, fade(SHIELD, 0.7));
  g.setLineDash([]);
  g.save();
  g.clip(new Path2D(box(0, lerp(ground + unit * 8, ground - tall - unit * 2, raised), innerWidth, innerHeight)));
  flat(g, dome, wash(g, ground - tall, ground, [fade(SHIELD, 0.5 + bounce * 0.2), fade(SHIELD, 0.16)]));
  line(g, dome, unit * 1.8, SHIELD);
  flat(g, oval(x(0.5) - across * 0.45, ground - tall * 0.68, unit * 6, unit * 2.5), fade(CREAM, 0.5));
  g.restore();
  const percent = Math.min(100, Math.floor((100 * live.shield) / live.need));
  letter(g, t("beat.shield", { percent }), x(0.5), ground - tall * 0.78, Math.max(stage.smallest, unit * 8.5), percent < 100 ? CREAM : SLIME);

  for (let n = 0; n < BATS; n++) {
    const side = n % 2 ? 1 : -1;
    const near = lerp(0.85, 1.25, raised) + Math.sin(time * 2 + n * 2) * 0.08;
    const spot = { x: x(0.5) + side * across * near * (1 - (n >> 1) * 0.12), y: ground - tall * (0.3 + (n >> 1) * 0.28), size: unit * 14 };
    if (spot.x > x(0) && spot.x < x(1)) drawFlyer(pen, "bat", spot, spot.size, -side, 0, time + n);
  }
  if (phase === "result") return;
  if (me) drawTrack(turn, stage, beats, pulse);
  else drawBars(turn, stage);
}
