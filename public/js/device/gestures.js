/**
 * Calls `listener` at the moments when a browser lets a page start sound or keep the screen on. A touch on the field
 * makes no `click`, and a finger counts only as it lifts.
 * @param {() => void} listener
 */
export function onGesture(listener) {
  for (const name of ["click", "touchend", "keydown"]) addEventListener(name, listener);
}
