// The gravestones that stay on the field.

/** @import {Ctx} from "../../api/art.js" */
/** @import {Frame} from "../../api/field.js" */
/** @import {FieldPart} from "../../api/mechanic.js" */
import { CREAM, FONT, GOLD, INK, box, fade, flat, glow, oval, solid, variants } from "../../api/art.js";
import { clamp, standing } from "../../api/field.js";
import { nameOf } from "../../api/page.js";
import { honoursOf } from "../entries/picture.js";
import { promptText } from "./game.js";

/** On the lawns beside the patch, where they hide nothing that can be tapped. */
const PLACES = [[10, 50], [90, 56], [9, 68], [91, 74], [11, 86], [89, 92], [22, 39], [76, 38], [22, 98]];
const STONE_UNITS = 12;
const [TURN_MS, READ_MS] = [20_000, 8000];

/** As the font that is set measures them. A word that is too long has a line to itself. @param {Ctx} g @param {string} text @param {number} width */
function linesOf(g, text, width) {
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(" ")) {
    const longer = `${lines[lines.length - 1]} ${word}`;
    if (lines.length && g.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

const stone = variants([-56, -108, 112, 122], (g, /** @type {string} */ text) => {
  flat(g, oval(0, 0, 54, 11), fade(INK, 0.3));
  solid(g, "M-42 0L-44 -62C-44 -116 44 -116 44 -62L42 0Z", "#c9ccdd", 3);
  Object.assign(g, { font: `800 12px ${FONT}`, textAlign: "center", textBaseline: "middle", fillStyle: INK });
  const lines = linesOf(g, text, 72).slice(0, 6);
  lines.forEach((words, n) => g.fillText(words, 0, -45 + (n - (lines.length - 1) / 2) * 13, 74));
});

/** @param {Frame} frame @param {number} index */
const spotOf = ({ view }, index) => standing(view, PLACES[index % PLACES.length][0], PLACES[index % PLACES.length][1], STONE_UNITS);

/** @type {FieldPart} */
export const stones = {
  ground(frame, stand) {
    honoursOf(frame.state, "epitaphs").forEach(({ text }, index) => {
      const { x, y, size } = spotOf(frame, index);
      stand(PLACES[index % PLACES.length][1], ({ pen }) => pen.put(stone(text), x, y, size));
    });
  },
};

/** A stone is too small to read from the room, so the projector lights each in turn and writes it large. @type {FieldPart} */
export const readings = {
  sky(frame) {
    const { state, now, view, pen } = frame;
    const carved = honoursOf(state, "epitaphs");
    const { last, reveal } = state.playing; // these have large cards of their own
    if (!carved.length || last || reveal || now % TURN_MS > READ_MS) return;
    const index = Math.floor(now / TURN_MS) % carved.length;
    const [honour, spot, size, g] = [carved[index], spotOf(frame, index), view.height / 29, pen.raw()];
    Object.assign(g, { font: `700 ${size}px ${FONT}`, textAlign: "center", textBaseline: "middle" });
    const parts = [[promptText(honour.prompt), GOLD], [honour.text, CREAM], [`— ${nameOf(honour)}`, GOLD]];
    const lines = parts.flatMap(([text, color]) => linesOf(g, text, size * 13).map((words) => [words, color]));
    const width = Math.min(size * 13, Math.max(...lines.map(([words]) => g.measureText(words).width))) + size;
    const height = (lines.length * 1.15 + 0.6) * size;
    const left = clamp(spot.x - width / 2, view.left + size / 4, view.right - width);
    const above = spot.y - spot.size * 1.1 - height;
    const top = above > view.top + size * 3 ? above : spot.y + size / 2; // clear of the goal
    glow(g, spot.x, spot.y - spot.size / 2, spot.size, GOLD, 0.45);
    flat(g, box(left, top, width, height, size / 2), INK);
    lines.forEach(([words, color], n) => {
      g.fillStyle = color;
      g.fillText(words, left + width / 2, top + (n * 1.15 + 0.9) * size, width - size);
    });
  },
};
