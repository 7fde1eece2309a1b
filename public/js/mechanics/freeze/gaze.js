/** @typedef {"away" | "turning" | "looking"} Gaze */

export const WARNING_MS = 800;

/** The looks are told in advance, so every screen turns the owl at once. @param {number[][]} looks @param {number} now @returns {Gaze} */
export function gazeAt(looks, now) {
  const [begins = Infinity] = looks.find(([, ends]) => now < ends) ?? [];
  return now >= begins ? "looking" : now >= begins - WARNING_MS ? "turning" : "away";
}
