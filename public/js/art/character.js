// A whole character: its look, costume, walk cycle and what it carries.
import { BODIES, COLORS } from "./bodies.js";
import { INK, SLIME, TAU, at, fade, flat, line, mix, oval, solid, wash } from "./ink.js";
import { COSTUMES, HATS } from "./outfits.js";
import { paste, sprite, variants } from "./sprites.js";

/** @typedef {import("./ink.js").Ctx} Ctx */

const STEPS = 8;
const GHOST = 0;
const COSTUME_IDS = ["", ...Object.keys(COSTUMES)];

/**
 * The parts of a figure share its bounds, so that a newcomer is put together by copying, not painted afresh.
 * @type {import("./sprites.js").Bounds}
 */
const BOUNDS = [-54, -116, 108, 125];
const SICKLY = COLORS.length;

const bodies = variants(BOUNDS, (g, /** @type {number} */ key) => {
  const color = key >> 3;
  BODIES[key & 7](g, color === SICKLY ? "#7fc24a" : COLORS[color]);
  if (color === SICKLY) sicken(g);
});

const hats = variants(BOUNDS, (g, /** @type {number} */ hat) => at(g, -1, -73, 1, () => HATS[hat](g), -0.08));

const standingFeet = sprite(BOUNDS, (g) => paintFeet(g, STEPS));

/** Keyed by a number, since a hundred are looked up in every frame: three bits a choice. */
const figure = variants(BOUNDS, (g, /** @type {number} */ key) => {
  const [body, color, hat, worn, sickly, dim, shod] = [0, 3, 6, 9, 12, 15, 18].map((bit) => (key >> bit) & 7);
  const costume = COSTUMES[COSTUME_IDS[worn]] ?? {};
  if (shod && body !== GHOST) paste(g, standingFeet);
  costume.behind?.(g);
  paste(g, bodies(body | ((sickly ? SICKLY : color) << 3)));
  if (costume.hat) at(g, -1, -73, 1, () => costume.hat?.(g));
  else paste(g, hats(hat));
  if (dim) {
    g.globalCompositeOperation = "source-atop";
    g.fillStyle = wash(g, -100, 0, ["#2a145805", "#1c0e406b"]);
    g.fillRect(...BOUNDS);
    g.globalCompositeOperation = "source-over";
  }
  costume.front?.(g);
});

/** @param {Ctx} g */
function sicken(g) {
  solid(g, oval(-9, -55, 9.5) + oval(13, -54, 8), "#f2ffc9", 1.8);
  line(g, "M-9 -55Q-6 -58 -9 -60Q-15 -59 -14 -54Q-11 -47 -4 -52M9 -58L17 -50M17 -58L9 -50", 2);
  solid(g, "M5 -38L11 -39Q13 -26 8 -26Q4 -27 5 -38Z", SLIME, 1.4);
}

/** The feet and shadow at each step of the walk; the last is standing still. @type {(g: Ctx, step: number) => void} */
function paintFeet(g, step) {
  flat(g, oval(0, 0, 26, 8), fade(INK, 0.32));
  for (const side of [1, -1]) {
    const angle = (step / STEPS) * TAU + (side > 0 ? Math.PI : 0);
    const [x, lift] =
      step < STEPS ? [side * 5 + Math.cos(angle) * 10, Math.max(0, -Math.sin(angle)) * 7] : [side * 9, 0];
    line(g, `M${side * 6} -14L${x} ${-4 - lift}`, 7);
    solid(g, oval(x + 2, -3 - lift, 7, 4), mix("#6b4a8a", INK, side > 0 ? 0.3 : 0), 2);
  }
}

const feet = variants([-30, -20, 60, 30], paintFeet);

export const shadow = sprite([-30, -10, 60, 20], (g) => flat(g, oval(0, 0, 26, 8), fade(INK, 0.32)));

/**
 * @typedef {object} Pose
 * @property {number} x
 * @property {number} y
 * @property {number} size
 * @property {number} scale
 * @property {number} facing
 * @property {boolean} moving
 * @property {number} time Seconds, for the walk cycle and breathing.
 * @property {boolean} [sickly]
 * @property {boolean} [dim] Whether it stands in the dark.
 * @property {boolean} [waddles] In a throng, where feet are hardly seen, it is one sprite that rocks as it goes.
 * @property {boolean} [upright] Whether to spare the rocking, since a turned sprite is slow to draw without a GPU.
 * @property {number} [hop] Height off the ground, as a share of the size.
 */

/**
 * Returns how far the body is raised, in px, for whatever it carries.
 * @param {import("./sprites.js").Pen} pen
 * @param {{look: import("../wire.js").Look, costume?: string | null}} who
 * @param {Pose} pose
 */
export function drawCharacter(pen, { look, costume }, pose) {
  const { x, y, size, scale, facing, moving, time, sickly = false, dim = false, waddles = false, hop = 0 } = pose;
  const cycle = time * (sickly ? 1.3 : 2.6);
  const swing = Math.sin(cycle * TAU);
  const floats = look.body === GHOST;
  const breath = Math.sin(time * 2.6);
  const lift = size * scale * (hop + (floats ? 0.04 + breath * 0.03 : moving ? Math.abs(swing) * 0.06 : 0));
  const lean = moving ? facing * 0.07 + swing * (waddles ? 0.13 : 0.05) : sickly ? breath * 0.14 : 0;
  const worn = Math.max(0, COSTUME_IDS.indexOf(costume ?? ""));
  const key =
    look.body | (look.color << 3) | (look.hat << 6) | (worn << 9) | (+sickly << 12) | (+dim << 15) | (+waddles << 18);
  if (!waddles)
    pen.put(
      floats || hop ? shadow : feet(moving ? Math.floor(cycle * STEPS) % STEPS : STEPS),
      x,
      y,
      size,
      facing * scale,
    );
  pen.put(figure(key), x, y - lift, size, facing * scale, scale * (1 + breath * 0.022), pose.upright ? 0 : lean);
  return lift;
}
