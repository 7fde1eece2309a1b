// Who is on the rope, and who is winning. No DOM.

const HALFWAY_LEAD = 4; // taps for each head that bring the prize halfway over

/** Sides from the strongest down. @param {number[]} pulls */
export const byStrength = (pulls) => pulls.map((_, side) => side).sort((a, b) => pulls[b] - pulls[a]);

/**
 * The sides to draw. The projector has room for all, and a phone has its own on the left and the best of the rest.
 * @param {number[]} pulls @param {number} [mine]
 */
export function sidesShown(pulls, mine) {
  if (mine === undefined) return pulls.map((_, side) => side);
  return [mine, ...byStrength(pulls).filter((side) => side !== mine).slice(0, 1)];
}

/**
 * The strongest of `sides`, and how far the prize has moved its way, from 0 to nearly 1.
 * @param {number[]} pulls @param {number[]} sides
 */
export function leadOf(pulls, sides) {
  const [first, second] = byStrength(pulls).filter((side) => sides.includes(side));
  const lead = pulls[first] - pulls[second];
  return { side: first, share: lead / (lead + HALFWAY_LEAD) };
}
