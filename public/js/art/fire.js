// Flames, for a hearth or a bonfire.
import { at, flat, wash } from "./ink.js";
import { variants } from "./sprites.js";

const tongue = variants([-42, -108, 84, 116], (g, /** @type {number} */ green) => {
  const shape =
    "M0 4C-44 2 -40 -34 -26 -56Q-24 -44 -16 -42C-22 -70 -6 -86 6 -104C4 -78 26 -70 24 -48Q30 -50 31 -60C44 -30 40 2 0 4Z";
  const colors = green ? ["#12b868", "#5cf04a", "#c8ff6a", "#f8ffdc"] : ["#f2402a", "#ff8a1e", "#ffd23c", "#fffbdc"];
  flat(g, shape, wash(g, -100, 0, colors.slice(0, 2)));
  at(g, 0, 0, -0.7, () => flat(g, shape, wash(g, -100, 0, colors.slice(1, 3))));
  at(g, 0, 1, 0.4, () => flat(g, shape, wash(g, -100, 0, colors.slice(2))));
});

/**
 * @type {(pen: import("./sprites.js").Pen, x: number, y: number, size: number, strength: number, green: boolean, time:
 *   number) => void}
 */
export function drawFlames(pen, x, y, size, strength, green, time) {
  for (const side of [-1, 1, 0]) {
    const flicker = time * 5 + side * 2.1;
    const scale = strength * (side ? 0.68 : 1);
    const height = scale * (1 + Math.sin(flicker) * 0.08 + Math.sin(flicker * 1.7) * 0.05);
    pen.put(
      tongue(+green),
      x + side * size * strength * 0.18,
      y,
      size,
      scale * (side || 1) * 0.86,
      height,
      side * 0.22 + Math.sin(flicker * 0.6) * 0.06,
    );
  }
}
