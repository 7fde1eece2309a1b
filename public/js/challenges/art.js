// What the pictures of several challenges share.

/** @import {Pose} from "../art/character.js" */
/** @import {Look, Snapshot, Walker} from "../wire.js" */
/** @import {Stage} from "./kind.js" */
import { COLORS } from "../art/bodies.js";
import { drawCharacter } from "../art/character.js";
import { CREAM, FONT, INK, box, flat, line, seededRandom } from "../art/ink.js";
import { scrap } from "../art/props.js";

const SCRAPS = 46;

/** A place in a crowd that is scattered evenly, as two shares. @param {number} n */
export const scatter = (n) => [(0.5 + n * 0.618) % 1, (0.5 + n * 0.414) % 1];

/** A look for one of a crowd whose members the page does not know. @param {number} n @returns {Look} */
export const anyLook = (n) => ({ body: n % 6, color: (n * 3 + 1) % 8, hat: (n * 5 + (n >> 3)) % 6 });

/** Some of the room's characters. @param {Snapshot} state @param {number} most @param {string} [without] an id */
export const onlookers = ({ walkers }, most, without) => walkers.filter(({ id }) => id !== without).slice(0, most);

/**
 * @param {Stage} stage @param {Pick<Walker, "look" | "costume">} who @param {number} x @param {number} y
 * @param {number} size @param {Partial<Pose>} [pose]
 */
export function drawFigure({ pen, time }, who, x, y, size, pose) {
  drawCharacter(pen, who, { x, y, size, scale: 1, facing: 1, moving: false, upright: true, time, ...pose });
}

/** Text in two lines, broken at the space that is nearest its middle. @param {string} text */
function halves(text) {
  const spaces = [...text.matchAll(/ /g)].map(({ index }) => index);
  const [at = text.length >> 1] = spaces.sort((a, b) => Math.abs(a - text.length / 2) - Math.abs(b - text.length / 2));
  return [text.slice(0, at).trim(), text.slice(at).trim()];
}

/**
 * Words on a plate, which stays inside the stage. Long ones take two lines, and are then set narrower.
 * @param {Stage} stage @param {string} text @param {number} x @param {number} y @param {number} wanted their size
 * @param {{color?: string, ink?: string, widest?: number}} [style]
 */
export function drawPlate(stage, text, x, y, wanted, { color = CREAM, ink = INK, widest = stage.width * 0.46 } = {}) {
  const [g, size] = [stage.pen.raw(), Math.max(wanted, stage.smallest)];
  g.font = `800 ${size}px ${FONT}`;
  const widthOf = (/** @type {string} */ words) => g.measureText(words).width + size;
  const lines = widthOf(text) > widest ? halves(text) : [text];
  const [width, height] = [Math.min(Math.max(...lines.map(widthOf)), widest), size * (lines.length + 0.5)];
  const left = Math.max(stage.x(0) + 3, Math.min(stage.x(1) - width - 3, x - width / 2));
  const top = Math.min(y - size * 0.75, stage.y(1) - height);
  const shape = box(left, top, width, height, size * 0.55);
  line(g, shape, size * 0.25);
  flat(g, shape, color);
  Object.assign(g, { textAlign: "center", textBaseline: "middle", fillStyle: ink });
  lines.forEach((words, n) => g.fillText(words, left + width / 2, top + size * (n + 0.8), width - size));
}

/** @param {Stage} stage */
export function drawConfetti({ pen, time, unit, calm }) {
  const roll = seededRandom(3);
  for (let n = 0; !calm && n < SCRAPS; n++) {
    const [x, fall] = [roll() * innerWidth + Math.sin(time * 2 + n) * unit * 3, roll() + time * (0.2 + roll() * 0.2)];
    pen.put(scrap(COLORS[n % 7]), x, (fall % 1) * innerHeight, unit * 5, Math.cos(time * 5 + n), 1, n);
  }
}
