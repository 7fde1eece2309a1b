// A double tap is one press, on every control of the panel, the projector, `/rooms` and `/join`.

/** @typedef {{control: unknown, at: number, x: number, y: number, count: number}} Tap `count` is 0 for a key */

const DOUBLE_TAP_MS = 600;
const FINGER_PX = 30;

/**
 * The first tap may open a confirmation, close one or scroll the page, so the second need not hit the same control.
 * @param {Tap} first
 * @param {Tap} second
 */
export function isDoubleTap(first, second) {
  if (second.at - first.at > DOUBLE_TAP_MS) return false;
  const near = second.count > 0 && Math.hypot(second.x - first.x, second.y - first.y) < FINGER_PX;
  return second.control === first.control || second.count > 1 || near;
}

/** Stop each second tap before any control hears it. A control with `data-repeats` is meant to be tapped in a row. */
export function ignoreDoubleTaps() {
  /** @type {Tap | null} */
  let last = null;

  /** @param {MouseEvent} click */
  function screen(click) {
    const control = /** @type {Element} */ (click.target).closest("button, summary");
    const previous = last;
    last = { control, at: click.timeStamp, x: click.pageX, y: click.pageY, count: click.detail };
    if (!control || !previous || !isDoubleTap(previous, last)) return;
    if (control === previous.control && control.hasAttribute("data-repeats")) return;
    click.preventDefault();
    click.stopPropagation();
  }

  addEventListener("click", screen, true);
  addEventListener("input", () => (last = null), true);
}
