// Where a challenge stands. No DOM: the time is an argument.

/** @import {Challenge, Phase} from "./kind.js" */

const COUNT_FROM = 3;
const ROUGH_S = 5;

/** @param {Challenge} challenge @param {number} now @returns {Phase} */
export function phaseOf({ startsAt, endsAt, until }, now) {
  if (until) return "result";
  return now < startsAt ? "intro" : now < endsAt ? "play" : "over";
}

/** Whole seconds until a moment, and never fewer than none. @param {number} moment @param {number} now */
export const secondsTo = (moment, now) => Math.max(0, Math.ceil((moment - now) / 1000));

/** Seconds as the projector gives them: a limit, which is still true when a video call shows it late. @param {number} seconds */
export const roughly = (seconds) => (seconds ? `<${Math.ceil(seconds / ROUGH_S) * ROUGH_S}` : "0");

/** 3, 2 or 1 just before the start, and otherwise 0. @param {Challenge} challenge @param {number} now */
export function countdown({ startsAt }, now) {
  const seconds = secondsTo(startsAt, now);
  return seconds <= COUNT_FROM ? seconds : 0;
}

/**
 * Make a function that tells whether its value differs from the last one. The first is no change, so that a page
 * which opens in mid-challenge does not sound what it has missed.
 */
export function changes() {
  /** @type {unknown} */
  let last;
  return (/** @type {unknown} */ value) => {
    const changed = last !== undefined && last !== value;
    last = value;
    return changed;
  };
}
