// Maps the 100 × 100 field onto a screen of any shape. Positions stretch; sprites scale by one `unit`.

/** @typedef {{top: number, right: number, bottom: number, left: number}} Insets */
/** @typedef {ReturnType<typeof createView>} View */

export const HORIZON = 33;
/** Text that is one part in this many of a projector's height can be read from the back of the room. */
export const BACK_ROW = 29.5;
export const PATCH = { x: 50, y: 63, radiusX: 31, radiusY: 25 };
export const COUNTER = { left: 26, right: 74, y: 44 };

const FIELD_XS = [0, PATCH.x - PATCH.radiusX, PATCH.x + PATCH.radiusX, 100];
const FIELD_YS = [0, HORIZON, 100];

/** @type {(value: number, low?: number, high?: number) => number} */
export const clamp = (value, low = 0, high = 1) => Math.min(high, Math.max(low, value));

/** @type {(from: number, to: number, share: number) => number} */
export const lerp = (from, to, share) => from + (to - from) * share;

/** Eases from 0 to 1 as `share` does, and holds outside. @param {number} share */
export const smooth = (share) => clamp(share) ** 2 * (3 - 2 * clamp(share));

/**
 * A piecewise linear map that carries on past both ends.
 * @type {(value: number, from: number[], to: number[]) => number}
 */
function remap(value, from, to) {
  let n = 1;
  while (n < from.length - 1 && value > from[n]) n++;
  return lerp(to[n - 1], to[n], (value - from[n - 1]) / (from[n] - from[n - 1]));
}

/**
 * All lengths are CSS px. The patch, where most taps land, borrows room from the side lawns and the sky.
 * @param {number} width @param {number} height @param {Insets} insets
 */
export function createView(width, height, insets) {
  const { left, top } = insets;
  const across = Math.max(80, width - left - insets.right);
  const down = Math.max(80, height - top - insets.bottom);
  const wide = clamp(across / down - 0.8);
  const side = across * lerp(0.155, 0.19, wide);
  const sky = down * (down < 330 ? 0.23 : lerp(0.23, 0.29, wide));
  // The margin keeps someone at the edge of the lawn wholly on screen.
  const margin = across * lerp(0.03, 0.005, wide);
  const xs = [left + margin, left + side, left + across - side, left + across - margin];
  const ys = [top, top + sky, top + down];
  const stepX = (across - 2 * side) / (2 * PATCH.radiusX);
  const stepY = (down - sky) / (100 - HORIZON);
  return {
    width,
    height,
    left,
    top,
    right: left + across,
    bottom: top + down,
    horizon: top + sky,
    /** Pixels to a field unit inside the patch, along each axis. */
    stepX,
    stepY,
    /** Pixels to a unit of sprite size. */
    unit: Math.min(Math.sqrt(stepX * stepY), 1.15 * stepX, 1.4 * stepY),
    x: (/** @type {number} */ x) => remap(x, FIELD_XS, xs),
    y: (/** @type {number} */ y) => remap(y, FIELD_YS, ys),
    fieldX: (/** @type {number} */ px) => remap(px, xs, FIELD_XS),
    fieldY: (/** @type {number} */ px) => remap(px, ys, FIELD_YS),
  };
}

/**
 * The middle and the size of a line of words near `x`, which is `length` times as wide as its size. It keeps clear of the
 * controls beside the field unless that would make it smaller than `least`, and always stays on the screen.
 * @type {(view: View, x: number, length: number, least: number, most: number) => {x: number, size: number}}
 */
export function fitWords({ width, left, right }, x, length, least, most) {
  const sizeAcross = (/** @type {number} */ room) => (room * 0.94) / length;
  const size = Math.min(clamp(sizeAcross(right - left), least, most), sizeAcross(width));
  const half = (length * size) / 2;
  return { x: clamp(clamp(x, left + half, right - half), half, width - half), size };
}

/** How much larger something looks for standing nearer. @param {number} y */
export const nearness = (y) => 0.84 + clamp((y - 38) / 59) * 0.26;

const SIDES = /** @type {const} */ (["top", "right", "bottom", "left"]);
const REFRAME_MS = 110;

/** Keeps a view that glides to new insets, and stays the same object for as long as nothing changes. */
export function createCamera() {
  const insets = { top: 0, right: 0, bottom: 0, left: 0 };
  const wanted = { ...insets };
  /** @type {View | null} */
  let view = null;
  return {
    /** @param {Partial<Insets>} next */
    aim(next) {
      for (const side of SIDES) wanted[side] = next[side] ?? 0;
    },

    /** @type {(width: number, height: number, elapsedMs: number) => {view: View, settled: boolean}} */
    follow(width, height, elapsedMs) {
      const resized = view?.width !== width || view.height !== height;
      if (view && !resized && SIDES.every((side) => insets[side] === wanted[side])) return { view, settled: true };
      for (const side of SIDES) {
        const gap = (insets[side] - wanted[side]) * Math.exp(-elapsedMs / REFRAME_MS);
        insets[side] = wanted[side] + (resized || Math.abs(gap) < 0.5 ? 0 : gap);
      }
      view = createView(width, height, insets);
      return { view, settled: false };
    },
  };
}

/** Shares of the screen's own resolution. */
const SHARPNESS = [1, 0.75, 0.5];
const VERDICT_MS = 1000;
/** A phone that saves power draws 30 frames a second however little they cost, so that is not slow. */
const SLOW_FRAME_MS = 38;
const QUICK_FRAME_MS = 20;
const FIRST_RETRY_MS = 10_000;

/** Trades canvas pixels for frames on a device that cannot keep up, and tries for them back ever more rarely. */
export function createSharpness() {
  let step = 0;
  let retryMs = FIRST_RETRY_MS;
  let [spanMs, frames, slow, quick, easyMs] = [0, 0, 0, 0, 0];

  /** It counts frames, not their total time, so that one long stall decides nothing. */
  function judge() {
    easyMs = quick > frames * 0.9 ? easyMs + spanMs : 0;
    if (slow > frames / 2) step = Math.min(step + 1, SHARPNESS.length - 1);
    else if (step && easyMs >= retryMs) [step, easyMs, retryMs] = [step - 1, 0, retryMs * 2];
    spanMs = frames = slow = quick = 0;
  }

  return {
    /** Whether pixels alone were not enough, so that ornaments must go too. */
    isSlow: () => step === SHARPNESS.length - 1,

    /**
     * Canvas pixels to a CSS px for the next frame. Slowness never takes it below 1, where names would blur.
     * @type {(best: number, elapsedMs: number) => number}
     */
    ratio(best, elapsedMs) {
      frames++;
      if (elapsedMs > SLOW_FRAME_MS) slow++;
      if (elapsedMs < QUICK_FRAME_MS) quick++;
      if ((spanMs += elapsedMs) >= VERDICT_MS) judge();
      return Math.max(Math.min(best, 1), best * SHARPNESS[step]);
    },
  };
}

const MOVE_MS = 1400;

/**
 * One frame's step of a share toward 1 or 0. With no share yet, or with reduced motion, it is there at once.
 * @type {(frame: {calm: boolean, elapsedMs: number}, share: number | undefined, on: boolean) => number}
 */
export const approach = ({ calm, elapsedMs }, share, on) =>
  share === undefined || calm ? +on : share + clamp(+on - share, -elapsedMs / MOVE_MS, elapsedMs / MOVE_MS);
