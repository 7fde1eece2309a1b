// A pumpkin in the middle, and a rope from it to each side.

/** @import {Stage, Turn} from "../../api/challenge.js" */
/** @import {Walker} from "../../wire.js" */
import { CREAM, INK, TAU, drawOwl, fade, flat, letter, line, marker, oval, pumpkin, tube } from "../../api/art.js";
import { anyLook, drawFigure, drawPlate } from "../../api/challenge.js";
import { formatNumber } from "../../api/page.js";
import { teamColor, teamInk } from "../teams/identity.js";
import { leadOf, sidesShown } from "./rope.js";

const HALF_COLORS = [0, 4]; // of characters, nearest to the first two teams' own

/** @param {Stage} stage @param {string} path */
function drawRope({ pen, unit }, path) {
  const g = pen.raw();
  tube(g, path, unit * 1.9, "#e0b070", unit * 0.5);
  g.setLineDash([0.1, unit * 2.6]);
  line(g, path, unit * 1.1, "#a8743c");
  g.setLineDash([]);
}

/**
 * Those who stand for a side: its team's own characters where there are teams.
 * @param {Turn} turn @param {number} side @param {number} most @returns {Pick<Walker, "look" | "costume">[]}
 */
function crewOf({ state, live, me }, side, most) {
  if (live.byTeam) return state.walkers.filter(({ id, team }) => team === side && id !== me?.id).slice(0, most);
  const count = Math.min(most, Math.floor(state.crowd / 2));
  return Array.from({ length: me ? count : count || 1 }, (_, n) => ({ look: { ...anyLook(n + side * 3), color: HALF_COLORS[side] } }));
}

/**
 * @param {Turn} turn @param {Stage} stage
 * @param {{mine?: number, heave: number, label: (side: number) => string, isOwl: (side: number) => boolean}} view
 */
export function drawTug(turn, stage, { mine, heave, label, isOwl }) {
  const { live, phase, me } = turn;
  const { pen, x, y, width, height, unit, time, ease } = stage;
  const sides = sidesShown(live.pulls, mine);
  const [many, pulling] = [sides.length > 2, phase === "play"];
  const size = unit * (many ? 19 - sides.length * 0.5 : Math.min(32, (width / unit) * 0.19));
  const middle = { x: x(0.5), y: y(many ? 0.56 : 0.7) };
  const ends = sides.map((side, n) => {
    const angle = Math.PI + (TAU * (n + (sides.length === 4 ? 0.5 : 0))) / sides.length;
    return { side, dx: Math.cos(angle) * width * 0.39, dy: Math.sin(angle) * height * 0.33 };
  });
  const lead = leadOf(live.pulls, sides);
  const toward = ends[sides.indexOf(lead.side)];
  const reach = (phase === "result" && lead.share ? 1 : lead.share) * (many ? 0.6 : 0.36);
  const strain = pulling ? Math.sin(time * 9) * unit * 0.7 : 0;
  const prize = { x: middle.x + ease("x", toward.dx * reach) + strain, y: middle.y + ease("y", toward.dy * reach) };

  flat(pen.raw(), oval(middle.x, middle.y, unit * 9, unit * 3.5), fade(INK, 0.3));
  line(pen.raw(), many ? oval(middle.x, middle.y, unit * 9, unit * 3.5) : `M${middle.x} ${y(0.52)}L${middle.x} ${y(0.92)}`, unit, fade(CREAM, 0.8));
  const grip = size * 0.3;
  for (const { dx, dy } of ends) drawRope(stage, `M${prize.x} ${prize.y - grip}L${middle.x + dx * 1.15} ${middle.y + dy - grip}`);
  pen.put(pumpkin(phase === "result" ? 8 : 6, 1), prize.x, prize.y + unit * 2, unit * 27, 1, 1, strain / unit / 14);

  const places = ends.map(({ side, dx, dy }) => [side, middle.x + dx, middle.y + dy, dx > 1 ? -1 : 1]);
  for (const [side, endX, endY, facing] of places) {
    const won = phase === "result" && live.winner === side;
    const most = width > height * 2.4 ? 4 - Number(many) : 2;
    const crew = [...(me && side === mine ? [me] : []), ...crewOf(turn, side, side === mine ? most - 1 : most)];
    if (isOwl(side)) drawOwl(pen, { x: endX, y: endY, size: size * 1.15 }, time, pulling || won, false);
    else
      crew.forEach((who, n) => {
        const along = many ? n - (crew.length - 1) / 2 : n;
        const lean = who === me ? heave * unit * 4 : pulling ? Math.sin(time * 8 + n + side) * unit : 0;
        const at = endX + facing * (along * size * 0.55 - lean);
        drawFigure(stage, who, at, endY, size, { facing, moving: pulling, hop: won ? Math.abs(Math.sin(time * 6 + n)) * 0.3 : 0 });
        if (who === me) pen.put(marker, at, endY - size * 1.1, size * 0.3);
      });
  }
  for (const [side, endX, endY, facing] of places) {
    const text = Math.max(stage.smallest, unit * (many ? 5.4 : 7));
    const [plateX, plateY] = many ? [endX, endY + text] : [x(0.5 - facing * 0.26), y(0.03) + text];
    const score = live.pulls.some(Boolean) ? formatNumber(Math.round(live.pulls[side] * 10) / 10) : "";
    const style = { color: teamColor(side), ink: teamInk(side), widest: width * (many ? 0.24 : 0.47) };
    drawPlate(stage, many ? `${label(side)}  ${score}` : label(side), plateX, plateY, text, style);
    if (!many) letter(pen.raw(), score, plateX, plateY + text * 1.9, text * 1.7, side === lead.side && lead.share ? "#ffe35c" : CREAM);
  }
}
