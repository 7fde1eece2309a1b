// A browser may wipe every canvas when its graphics process restarts or runs short of memory. What is drawn on each
// frame heals by itself. What was painted once must be painted again.

/** @type {(() => void)[]} */
const caches = [];
/** @type {WeakMap<Element, () => void>} */
const painters = new WeakMap();
let due = 0;

function repaint() {
  for (const forget of caches) forget();
  for (const canvas of document.querySelectorAll("canvas")) painters.get(canvas)?.();
}

/** Each canvas reports for itself, and one repainting serves them all. */
function repaintSoon() {
  cancelAnimationFrame(due);
  due = requestAnimationFrame(repaint);
}

/** Call once for a page that draws. Safari reports no loss, so a page that has been out of sight assumes one. */
export function watchForLoss() {
  addEventListener("contextrestored", repaintSoon, true);
  document.addEventListener("visibilitychange", repaintSoon);
}

/** @param {() => void} forget empties a cache of pictures, before anything is painted from it again */
export const onLoss = (forget) => void caches.push(forget);

/**
 * Paints now, and again after a loss if the canvas is in the page. A later call replaces `paint`.
 * @param {HTMLCanvasElement} canvas @param {() => void} paint
 */
export function keepPainted(canvas, paint) {
  painters.set(canvas, paint);
  paint();
}
