// One guest in a beam of light, a cauldron that the room's cheers widen, and an arrow that swings over it.

/** @import {Stage, Turn} from "../../api/challenge.js" */
import {
  CREAM, GOLD, INK, SLIME, arrow, fade, flat, halo, heart, line, oval, pair, puff, pumpkin, solid, sprite, wash,
} from "../../api/art.js";
import { drawFigure, drawPlate, onlookers, scatter } from "../../api/challenge.js";
import { clamp, lerp } from "../../api/field.js";
import { nameOf } from "../../api/page.js";
import { flightOf, isThrower, swingAt } from "./throw.js";

const HEARTS = 14;

/** Its mouth is 100 wide, with the middle at the origin. */
const cauldron = sprite([-60, -16, 120, 74], (g) => {
  solid(g, pair("M22 38L34 54L42 32Z"), "#3a2c52", 1.5);
  solid(g, "M-46 2C-66 30 -40 48 0 48C40 48 66 30 46 2Z", "#54446e", 1.5);
  solid(g, oval(0, 0, 51, 11), "#75639a", 1.5);
  solid(g, oval(0, 0, 45, 7.5), SLIME, 1);
  flat(g, oval(-18, -1, 5, 2) + oval(14, 1, 7, 2.4), "#eaffd0");
});

/** @param {Turn} turn @param {Stage} stage @param {{x: number, y: number}} feet */
function drawThrower({ live, phase }, stage, feet) {
  const { pen, unit, time } = stage;
  const g = pen.raw();
  const beam = `M${feet.x - unit * 4} 0L${feet.x + unit * 4} 0L${feet.x + unit * 23} ${feet.y}L${feet.x - unit * 23} ${feet.y}Z`;
  flat(g, beam, wash(g, 0, feet.y, [fade(CREAM, 0.08), fade(GOLD, 0.4)]));
  flat(g, oval(feet.x, feet.y, unit * 23, unit * 6), "#ffe9a0");
  const hop = phase === "result" && live.hit ? Math.abs(Math.sin(time * 6)) * 0.25 : 0;
  drawFigure(stage, live.thrower, feet.x, feet.y, unit * 34, { hop });
  drawPlate(stage, nameOf(live.thrower), feet.x, feet.y + unit * 7, unit * 7, { color: GOLD, widest: stage.width * 0.8 });
}

/** @param {Turn} turn @param {Stage} stage @param {number} cheer the player's own, from 1 down to 0 */
export function drawSpotlight(turn, stage, cheer) {
  const { live, state, now, phase, me } = turn;
  const { pen, x, y, width, unit, time, calm, ease } = stage;
  const reach = Math.min(width * 0.42, unit * 62);
  const [mouth, wide] = [y(0.27), ease("width", live.width) * reach * 2];
  const feet = { x: x(0.5), y: y(0.86) };
  const cheering = phase === "play" && live.aim === null;
  flat(pen.raw(), `M0 0L${innerWidth} 0L${innerWidth} ${innerHeight}L0 ${innerHeight}Z`, fade(INK, 0.4));

  line(pen.raw(), `M${x(0.5) - reach} ${mouth}L${x(0.5) + reach} ${mouth}`, unit, fade(CREAM, 0.5));
  pen.put(halo(SLIME), x(0.5), mouth, unit * 50, wide / unit / 30, 1);
  pen.put(cauldron, x(0.5), mouth, unit * 60, wide / unit / 60, 0.75);

  const fans = onlookers(state, me ? 6 : 20, live.thrower?.id).map((who, n) => ({ who, n, place: scatter(n >> 1) }));
  for (const { who, n, place } of fans.sort((a, b) => a.place[1] - b.place[1])) {
    const side = n % 2 ? 1 : -1;
    const hop = who.id === me?.id ? cheer * 0.3 : cheering || live.hit ? Math.abs(Math.sin(time * 7 + n)) * 0.18 : 0;
    const across = x(0.5) + side * lerp(unit * 30, width * 0.45, place[0]);
    drawFigure(stage, who, across, y(lerp(0.66, 0.9, place[1])), unit * 17, { facing: -side, hop, dim: true, waddles: true });
  }
  for (let n = 0; cheering && !calm && n < HEARTS * live.width * (fans.length ? 1.5 : 0); n++) {
    const [from, rise] = [scatter(n)[0], (time * 0.7 + scatter(n)[1]) % 1];
    pen.alpha(1 - rise ** 3).put(heart, lerp(x(from), x(0.5), rise * 0.7), lerp(y(0.7), mouth, rise), unit * 6);
  }
  pen.alpha(1);
  if (!live.thrower) return;
  drawThrower(turn, stage, feet);

  const flown = flightOf(turn);
  const aim = live.aim ?? swingAt(live, now);
  const target = x(0.5) + aim * reach;
  // Seen late on a video call, the projector's arrow would mislead the thrower.
  if (phase === "play" && (me || live.aim !== null) && (now >= live.turnAt || isThrower(turn)))
    pen.put(arrow(Math.abs(aim) <= live.width ? SLIME : CREAM), target, mouth - unit * 3, unit * 21);
  if (flown < 1) {
    const height = lerp(feet.y - unit * 8, mouth + unit * 4, flown) - Math.sin(flown * Math.PI) * unit * 42;
    pen.put(pumpkin(7, 0), lerp(feet.x + unit * 16, target, flown), height, unit * 17, 1, 1, calm ? 0 : flown * 6.3);
    return;
  }
  if (!live.hit) pen.put(pumpkin(4, 2), target, mouth + unit * 34, unit * 17, 1.3, 0.6, 0.2);
  for (let n = 0; live.hit && n < 9; n++) {
    const rise = clamp((time * 0.9 + n / 9) % 1);
    pen.alpha(1 - rise).put(puff(SLIME), x(0.5) + (scatter(n)[0] - 0.5) * wide, mouth - rise * unit * 24, unit * 14);
  }
  pen.alpha(1);
}
