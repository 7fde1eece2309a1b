import { drawCharacter } from "./character.js";
import { keepPainted } from "./loss.js";
import { Pen } from "./sprites.js";

/**
 * Draws one character to fill a canvas, whose pixel size is the caller's choice. A rising `timeMs` makes it breathe.
 * @param {HTMLCanvasElement} canvas @param {import("../wire.js").Look} look @param {string | null} [costume]
 */
export function drawPortrait(canvas, look, costume = null, timeMs = 0) {
  const pen = new Pen(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), 1);
  const { width, height } = canvas;
  const size = Math.min(width / 1.1, height / 1.32);
  if (!size) return;
  const pose = {
    x: width / 2,
    y: height / 2 + size * 0.56,
    size,
    scale: 1,
    facing: 1,
    moving: false,
    time: timeMs / 1000,
  };
  keepPainted(canvas, () => {
    pen.raw().clearRect(0, 0, width, height);
    drawCharacter(pen, { look, costume }, pose);
  });
}
