// The second half of a double tap would undo the first, or land on whatever the first one uncovered.

const WITHIN_MS = 350;
const WITHIN_PX = 24;

/** After a tap on a control marked `data-once`, drop a quick second tap on the same spot. */
export function dropSecondTaps() {
  /** @type {MouseEvent | null} */
  let first = null;
  let dropping = false;

  /** @param {Event} event */
  function drop(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {PointerEvent} event */
  function onPress(event) {
    dropping =
      first !== null &&
      event.timeStamp - first.timeStamp < WITHIN_MS &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < WITHIN_PX;
    first = null;
    if (dropping) drop(event);
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    if (dropping) drop(event);
    else if (/** @type {Element} */ (event.target).closest("[data-once]")) first = event;
    dropping = false;
  }

  addEventListener("pointerdown", onPress, true);
  addEventListener("click", onClick, true);
  // Whoever has typed since the first tap is not tapping twice.
  for (const name of ["keydown", "input"]) addEventListener(name, () => ([first, dropping] = [null, false]), true);
}
