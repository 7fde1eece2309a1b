// Drawings are painted once for each size and then copied, from a cache of bounded area.

import { keepPainted, onLoss } from "./loss.js";

/** @typedef {import("./ink.js").Ctx} Ctx */
/**
 * Left, top, width and height in drawing units, of which 100 make a sprite's `size`.
 * @typedef {[number, number, number, number]} Bounds
 */
/** @typedef {{bounds: Bounds, paint: (g: Ctx) => void, copies: Map<number, Copy>}} Sprite */
/**
 * @typedef {{image: HTMLCanvasElement | ImageBitmap, pixels: number, usedAt: number, sprite: Sprite, level: number}}
 *   Copy
 */

const MOST_PIXELS = 14e6;
const MOST_COPIES = 400;
const MOST_VARIANTS = 500;
const LEVELS_PER_DOUBLING = 3;
const BAKES_PER_FRAME = 2;

/** @type {Set<Copy>} */
const copies = new Set();
let pixels = 0;
let uses = 0;
let allowance = Infinity;
/** A canvas that is free to paint on, since making one costs as much as painting a sprite. @type {Ctx | null} */
let easel = null;

/** @type {(width: number, height: number) => Ctx} */
export function blank(width, height) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  return /** @type {Ctx} */ (canvas.getContext("2d"));
}

/**
 * A still picture to put into the page.
 * @param {number} side in pixels @param {(g: Ctx) => void} paint
 */
export function painting(side, paint) {
  const g = blank(side, side);
  keepPainted(g.canvas, () => {
    g.canvas.width = side; // which clears it
    paint(g);
  });
  return g.canvas;
}

/** Safari holds on to a dropped canvas's memory until it has no area. @param {HTMLCanvasElement | ImageBitmap} image */
export function release(image) {
  if (image instanceof ImageBitmap) image.close();
  else image.width = image.height = 0;
}

/** @param {Copy} copy */
function evict(copy) {
  pixels -= copy.pixels;
  release(copy.image);
  copy.sprite.copies.delete(copy.level);
  copies.delete(copy);
}

function evictOldest() {
  [...copies].sort((a, b) => a.usedAt - b.usedAt).slice(0, copies.size / 16 + 1).forEach(evict);
}

onLoss(() => {
  copies.forEach(evict);
  easel = null;
});

/** @type {(sprite: Sprite, level: number) => Copy} */
function bake(sprite, level) {
  allowance--;
  if (pixels > MOST_PIXELS || copies.size >= MOST_COPIES) evictOldest();
  const [left, top, width, height] = sprite.bounds;
  const scale = 2 ** (level / LEVELS_PER_DOUBLING);
  const g = easel ?? blank(0, 0);
  easel = null;
  Object.assign(g.canvas, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  g.scale(g.canvas.width / width, g.canvas.height / height);
  g.translate(-left, -top);
  sprite.paint(g);
  /** @type {Copy} */
  const copy = { image: g.canvas, pixels: g.canvas.width * g.canvas.height, usedAt: uses, sprite, level };
  sprite.copies.set(level, copy);
  copies.add(copy);
  pixels += copy.pixels;
  // A bitmap is quicker to draw than a canvas, which serves until then, or for good if the browser declines.
  createImageBitmap(g.canvas).then(
    (bitmap) => {
      release(copies.has(copy) ? g.canvas : bitmap);
      copy.image = bitmap;
      easel = g;
    },
    () => {},
  );
  return copy;
}

/** Starts a frame. When every sprite changes size at once, their repainting is spread over many frames. */
export function renewAllowance() {
  allowance = BAKES_PER_FRAME;
}

/** @type {(art: Sprite, level: number, hurried?: boolean) => Copy["image"]} */
function copyOf(art, level, hurried) {
  // A slightly larger copy looks as good, and saves painting another. In a hurry, any size serves.
  const fit = art.copies.get(level) ?? art.copies.get(level + 1) ?? art.copies.get(level + 2);
  const copy = fit ?? (hurried && art.copies.size ? art.copies.values().next().value : null) ?? bake(art, level);
  copy.usedAt = uses++;
  return copy.image;
}

/** Copies one sprite into another that is being painted. @type {(g: Ctx, art: Sprite) => void} */
export function paste(g, art) {
  const level = Math.floor(Math.log2(g.getTransform().d) * LEVELS_PER_DOUBLING + 1e-3);
  g.drawImage(copyOf(art, level), ...art.bounds);
}

/** @type {(bounds: Bounds, paint: (g: Ctx) => void) => Sprite} */
export const sprite = (bounds, paint) => ({ bounds, paint, copies: new Map() });

/**
 * Remembers what `make` gives for each of the latest keys.
 * @template {string | number} Key
 * @template Value
 * @param {(key: Key) => Value} make
 */
export function remembered(make) {
  /** @type {Map<Key, Value>} */
  const made = new Map();
  return (/** @type {Key} */ key) => {
    let found = made.get(key);
    if (!found) {
      if (made.size >= MOST_VARIANTS) made.delete(/** @type {Key} */ (made.keys().next().value));
      made.set(key, (found = make(key)));
    }
    return found;
  };
}

/**
 * A family of sprites with the same bounds.
 * @template {string | number} Key
 * @param {Bounds} bounds @param {(g: Ctx, key: Key) => void} paint
 */
export const variants = (bounds, paint) => remembered((/** @type {Key} */ key) => sprite(bounds, (g) => paint(g, key)));

/** Places sprites on a canvas, in CSS px. */
export class Pen {
  /**
   * @param {Ctx} g @param {number} ratio Canvas pixels to a CSS px.
   * @param {boolean} [live] Whether it draws every frame, and so can wait for a sharper copy.
   */
  constructor(g, ratio, live = false) {
    this.live = live;
    this.g = g;
    this.ratio = ratio;
    this.opacity = 1;
  }

  /** @param {number} opacity */
  alpha(opacity) {
    if (opacity !== this.opacity) this.g.globalAlpha = Math.max(0, Math.min(1, (this.opacity = opacity)));
    return this;
  }

  /** The context, ready for drawing by hand in CSS px. */
  raw() {
    this.g.setTransform(this.ratio, 0, 0, this.ratio, 0, 0);
    return this.g;
  }

  /**
   * `size` chooses the cached copy, so anything animated belongs in `stretchX` and `stretchY`.
   * @param {Sprite} art @param {number} x @param {number} y @param {number} size
   */
  put(art, x, y, size, stretchX = 1, stretchY = Math.abs(stretchX), turn = 0) {
    const scale = (size * this.ratio) / 100;
    const image = copyOf(art, Math.ceil(Math.log2(scale) * LEVELS_PER_DOUBLING), this.live && allowance <= 0);
    const cos = turn ? Math.cos(turn) * scale : scale;
    const sin = turn ? Math.sin(turn) * scale : 0;
    const { g, ratio } = this;
    g.setTransform(cos * stretchX, sin * stretchX, -sin * stretchY, cos * stretchY, x * ratio, y * ratio);
    g.drawImage(image, art.bounds[0], art.bounds[1], art.bounds[2], art.bounds[3]);
  }
}
