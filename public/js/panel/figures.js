/** A length of time as m:ss, or h:mm:ss. @param {number} ms */
export function clock(ms) {
  const seconds = Math.round(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ value) => String(value).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/**
 * The nearest rung above or below a value, which need not be on one.
 * @param {number[]} rungs rising
 * @param {number} value
 * @param {1 | -1} direction
 */
export function nextRung(rungs, value, direction) {
  const beyond = rungs.filter((rung) => (rung - value) * direction > 0);
  return beyond[direction > 0 ? 0 : beyond.length - 1] ?? value;
}
