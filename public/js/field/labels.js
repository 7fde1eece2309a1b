// Chooses whose names to show, so that a full field stays legible.

/** @typedef {{x: number, y: number, width: number, height: number}} Plate Centred on x, y. */

/** @type {(a: Plate, b: Plate) => boolean} */
const overlap = (a, b) => Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;

/**
 * The most urgent plates that cover neither each other nor anything in `keepClear`.
 * One whose urgency is infinite is always shown.
 * @template {Plate & {urgency: number}} Candidate
 * @param {Candidate[]} candidates @param {Plate[]} keepClear @param {number} most
 */
export function choosePlates(candidates, keepClear, most) {
  /** @type {Candidate[]} */
  const chosen = [];
  for (const plate of [...candidates].sort((a, b) => b.urgency - a.urgency)) {
    if (chosen.length >= most) break;
    const covered = (/** @type {Plate} */ other) => overlap(plate, other);
    if (plate.urgency === Infinity || !(chosen.some(covered) || keepClear.some(covered))) chosen.push(plate);
  }
  return chosen;
}
