// The house style: plum outlines, a soft gradient, a shadow below and a rim of light above.
// Shapes are SVG path strings in absolute M, L, Q, C and Z only, so that their numbers are x, y pairs.

/** @typedef {CanvasRenderingContext2D} Ctx */

export const INK = "#22102e";
export const CREAM = "#fff6e0";
export const GOLD = "#ffc93c";
export const SLIME = "#8dff5a";
export const TAU = Math.PI * 2;
export const FONT = 'ui-rounded, "Trebuchet MS", system-ui, sans-serif';

const NUMBER = /-?[\d.]+(?:e-?\d+)?/g;

/** Blends two `#rrggbb` colours. @type {(from: string, to: string, share: number) => string} */
export function mix(from, to, share) {
  const channel = (/** @type {number} */ at) =>
    Math.round(parseInt(from.slice(at, at + 2), 16) * (1 - share) + parseInt(to.slice(at, at + 2), 16) * share);
  return `#${[1, 3, 5].map((at) => channel(at).toString(16).padStart(2, "0")).join("")}`;
}

/** @type {(color: string, opacity: number) => string} */
export const fade = (color, opacity) =>
  color +
  Math.round(opacity * 255)
    .toString(16)
    .padStart(2, "0");

/** Repeatable randomness in [0, 1), so that scenery looks the same each time it is painted. @param {number} seed */
export function seededRandom(seed) {
  let value = (seed * 2654435761) >>> 0;
  return () => (value = (Math.imul(value, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** @type {(x: number, y: number, rx: number, ry?: number) => string} */
export function oval(x, y, rx, ry = rx) {
  const [a, b, l, r, t, d] = [rx * 0.552, ry * 0.552, x - rx, x + rx, y - ry, y + ry];
  return (
    `M${l} ${y}C${l} ${y - b} ${x - a} ${t} ${x} ${t}C${x + a} ${t} ${r} ${y - b} ${r} ${y}` +
    `C${r} ${y + b} ${x + a} ${d} ${x} ${d}C${x - a} ${d} ${l} ${y + b} ${l} ${y}Z`
  );
}

/** @type {(x: number, y: number, width: number, height: number, corner?: number) => string} */
export function box(x, y, width, height, corner = 0) {
  const [r, d, c] = [x + width, y + height, corner];
  return (
    `M${x + c} ${y}L${r - c} ${y}Q${r} ${y} ${r} ${y + c}L${r} ${d - c}Q${r} ${d} ${r - c} ${d}` +
    `L${x + c} ${d}Q${x} ${d} ${x} ${d - c}L${x} ${y + c}Q${x} ${y} ${x + c} ${y}Z`
  );
}

/** @type {(x: number, y: number, outer: number, inner: number, points?: number) => string} */
export function star(x, y, outer, inner, points = 5) {
  const corners = Array.from({ length: points * 2 }, (_, n) => {
    const [angle, reach] = [(Math.PI * n) / points, n % 2 ? inner : outer];
    return `${x + Math.sin(angle) * reach} ${y - Math.cos(angle) * reach}`;
  });
  return `M${corners.join("L")}Z`;
}

/** A shape together with its reflection in x = 0. @param {string} shape */
export function pair(shape) {
  let n = 0;
  return shape + shape.replace(NUMBER, (number) => ` ${n++ % 2 ? number : -number}`);
}

/**
 * A top-to-bottom gradient with evenly spaced colours.
 * @type {(g: Ctx, top: number, bottom: number, colors: string[]) => CanvasGradient}
 */
export function wash(g, top, bottom, colors) {
  const gradient = g.createLinearGradient(0, top, 0, bottom);
  colors.forEach((color, n) => gradient.addColorStop(n / (colors.length - 1), color));
  return gradient;
}

/** @type {(g: Ctx, shape: string, paint?: string | CanvasGradient) => void} */
export function flat(g, shape, paint = INK) {
  g.fillStyle = paint;
  g.fill(new Path2D(shape));
}

/** @type {(g: Ctx, shape: string, width?: number, color?: string) => void} */
export function line(g, shape, width = 2.5, color = INK) {
  g.lineWidth = width;
  g.strokeStyle = color;
  g.lineCap = g.lineJoin = "round";
  g.stroke(new Path2D(shape));
}

/**
 * An outlined stroke: a limb, a stick or a cord.
 * @type {(g: Ctx, shape: string, width: number, color: string, outline?: number) => void}
 */
export function tube(g, shape, width, color, outline = 2.5) {
  line(g, shape, width + outline * 2);
  line(g, shape, width, color);
}

/** An outlined, shaded, rim-lit shape. @type {(g: Ctx, shape: string, color: string, outline?: number) => void} */
export function solid(g, shape, color, outline = 2.5) {
  const numbers = (shape.match(NUMBER) ?? []).map(Number);
  const extent = (/** @type {number} */ axis) => {
    const values = numbers.filter((_, n) => n % 2 === axis);
    return [Math.min(...values), Math.max(...values)];
  };
  const [[left, right], [top, bottom]] = [extent(0), extent(1)];
  const depth = Math.min(9, Math.min(right - left, bottom - top) * 0.11);
  const path = new Path2D(shape);
  if (outline) line(g, shape, outline * 2);
  g.save();
  g.fillStyle = mix(color, "#3a1060", 0.3);
  g.fill(path);
  g.clip(path);
  g.translate(-depth * 0.7, -depth);
  g.clip(path);
  g.fillStyle = mix(color, "#fffbe8", 0.55);
  g.fill(path);
  g.translate(depth * 0.95, depth * 1.38);
  g.fillStyle = wash(g, top, bottom, [mix(color, "#fffbe8", 0.2), color, mix(color, "#3a1060", 0.1)]);
  g.fill(path);
  g.restore();
}

/**
 * Runs `paint` with the origin moved, scaled and turned.
 * @type {(g: Ctx, x: number, y: number, scale: number, paint: () => void, turn?: number) => void}
 */
export function at(g, x, y, scale, paint, turn = 0) {
  g.save();
  g.translate(x, y);
  g.rotate(turn);
  g.scale(scale, Math.abs(scale));
  paint();
  g.restore();
}

/** Runs `paint` clipped to a shape. @type {(g: Ctx, shape: string, paint: () => void) => void} */
export function inside(g, shape, paint) {
  g.save();
  g.clip(new Path2D(shape));
  paint();
  g.restore();
}

/** @type {(g: Ctx, x: number, y: number, rx: number, color: string, opacity?: number, ry?: number) => void} */
export function glow(g, x, y, rx, color, opacity = 0.6, ry = rx) {
  const gradient = g.createRadialGradient(0, 0, 0, 0, 0, 1);
  [1, 0.66, 0.32, 0.1, 0].forEach((share, n) => gradient.addColorStop(n / 4, fade(color, opacity * share)));
  g.save();
  g.transform(rx, 0, 0, ry, x, y);
  g.fillStyle = gradient;
  g.fillRect(-1, -1, 2, 2);
  g.restore();
}

/**
 * A glossy eye that looks a little to the right.
 * @type {(g: Ctx, x: number, y: number, radius: number, white?: string, pupil?: number) => void}
 */
export function eye(g, x, y, radius, white = "#ffffff", pupil = 0.6) {
  line(g, oval(x, y, radius, radius * 1.1), Math.min(5, radius * 0.55));
  flat(g, oval(x, y, radius, radius * 1.1), white);
  flat(g, oval(x + radius * 0.16, y + radius * 0.05, radius * pupil, radius * pupil * 1.15));
  flat(g, oval(x + radius * 0.3, y - radius * pupil * 0.4, radius * pupil * 0.38), "#ffffff");
}

/**
 * Centred lettering with an outline.
 * @type {(g: Ctx, text: string, x: number, y: number, size: number, color: string, width?: number) => void}
 */
export function letter(g, text, x, y, size, color, width) {
  g.font = `800 ${size}px ${FONT}`;
  g.textAlign = "center";
  g.textBaseline = "middle";
  g.lineJoin = "round";
  g.lineWidth = size * 0.28;
  g.strokeStyle = INK;
  g.fillStyle = color;
  g.strokeText(text, x, y, width);
  g.fillText(text, x, y, width);
}
