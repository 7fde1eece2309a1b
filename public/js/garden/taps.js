const DOUBLE_TAP_MS = 500;

/**
 * Make a double tap on any button in `area` count once. A tap changes what its button does, so the second would
 * take off the costume that the first put on. Returns a function to call when `area` appears or moves under a finger.
 * @param {HTMLElement} area
 */
export function ignoreDoubleTaps(area) {
  /** @type {{on: Element, at: number}} */
  let last = { on: area, at: -Infinity };

  /** @param {MouseEvent} event */
  function filter(event) {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!button) return;
    if (last.on.contains(button) && event.timeStamp - last.at < DOUBLE_TAP_MS) event.stopPropagation();
    else last = { on: button, at: event.timeStamp };
  }

  area.addEventListener("click", filter, { capture: true });
  return () => void (last = { on: area, at: performance.now() });
}
