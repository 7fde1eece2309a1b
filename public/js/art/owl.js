// The owl who tends the bar and tells the story.
import { CREAM, GOLD, INK, box, eye, fade, flat, glow, inside, line, oval, pair, solid, tube } from "./ink.js";
import { sprite, variants } from "./sprites.js";

const FEATHERS = "#a8683f";
const BODY = "M-34 -68C-36 -98 36 -98 34 -68C46 -36 38 -2 0 -2C-38 -2 -46 -36 -34 -68Z";
const [BLINKING, TALKING] = [1, 2];

const body = variants([-50, -112, 100, 120], (g, /** @type {number} */ face) => {
  solid(g, pair("M12 -88Q30 -92 41 -106Q44 -84 32 -72Z"), "#7d4630", 2);
  solid(g, BODY, FEATHERS, 2);
  solid(g, oval(0, -25, 25, 21), "#f7dfb0", 0);
  line(g, pair("M6 -27Q10 -22 14 -27M11 -17Q14 -13 18 -18") + "M-4 -17Q0 -12 4 -17", 1.8, "#c08a52");
  flat(g, pair(oval(16, -65, 19, 19.5)), "#fbe9c6");
  for (const x of [-16, 16]) {
    if (face & BLINKING) line(g, `M${x - 10} -65Q${x} -57 ${x + 10} -65`, 3);
    else eye(g, x, -65, 11.5, "#ffc93c", 0.62);
  }
  solid(g, pair("M0 -72Q12 -90 36 -86Q18 -82 0 -69Z"), "#6b3a2a", 0);
  line(g, oval(16, -65, 14.5, 15.5), 2, "#ffe9a0");
  line(g, "M29 -58Q36 -44 27 -36", 1.1, "#ffe9a0");
  if (face & TALKING) solid(g, "M-6 -54L6 -54Q5 -41 0 -41Q-5 -41 -6 -54Z", "#b8324a", 1.5);
  solid(g, face & TALKING ? "M-6 -57Q0 -65 6 -57L0 -50Z" : "M-6 -56Q0 -64 6 -56L0 -45Z", "#ff9a2a", 1.5);
  solid(g, pair("M1 -37L14 -43L14 -31Z") + oval(0, -37, 3), "#8d4ae0", 1.4);
  tube(g, pair("M9 -4L8 2M14 -4L14 3M19 -5L20 1"), 3.4, "#ff9a2a", 1.3);
});

const wing = sprite([-14, -10, 34, 58], (g) => {
  solid(g, "M0 -5C18 -2 18 24 8 43L4 35L-1 40L-3 30L-8 32C-11 16 -9 -4 0 -5Z", "#84492f", 2);
  line(g, "M2 14L4 28M9 10L10 24", 1.4, fade(CREAM, 0.35));
});

/** A crooked post with a lantern. The owl's feet are at the origin and the ground is 92 below. */
export const perch = sprite([-64, -14, 150, 120], (g) => {
  flat(g, oval(-8, 93, 30, 7), fade(INK, 0.3));
  solid(g, "M-22 93Q-12 60 -16 8L-2 8Q-2 60 6 93Q-8 97 -22 93Z", "#7a4a34", 2);
  tube(g, "M-10 38L22 8", 5, "#6b4030", 2);
  solid(g, "M-46 0Q0 4 58 -2L60 7Q0 15 -46 11Z", "#8d5a3a", 2);
  glow(g, 48, 36, 36, GOLD, 0.75);
  line(g, "M48 8L48 24", 2);
  const glass = box(39, 25, 18, 23, 5);
  solid(g, glass, "#ffdf7a", 2);
  inside(g, glass, () => flat(g, oval(48, 38, 4, 6), "#ffffff"));
  solid(g, "M37 26L48 18L59 26Z", "#4a3a5c", 1.6);
});

/**
 * @param {import("./sprites.js").Pen} pen @param {import("../field/layout.js").Spot} spot @param {number} time
 * @param {boolean} talking @param {boolean} pouring
 */
export function drawOwl(pen, { x, y, size }, time, talking, pouring) {
  const face =
    (time % 4.3 > 4.15 ? BLINKING : 0) | (talking && Math.sin(time * 15) + Math.sin(time * 6.3) > -0.1 ? TALKING : 0);
  const sway = Math.sin(time * (talking ? 3.4 : 1.1)) * (talking ? 0.06 : 0.025);
  pen.put(body(face), x, y, size, 1, 1 + Math.sin(time * 2.2) * 0.018, sway);
  for (const side of [-1, 1]) {
    const raised = pouring && side > 0 ? 1.25 : talking ? 0.75 + Math.sin(time * 4 + side) * 0.5 : 0.05;
    pen.put(wing, x + size * (side * 0.34 + sway * 0.5), y - size * 0.5, size, side, 1, -side * raised);
  }
}
