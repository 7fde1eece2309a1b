// A host's text may be of any length, so it is set as large as fits.

/** @import {Tools} from "../../api/challenge.js" */

const STEP = 0.05;
const SMALLEST_PX = 8.5; // questions and answers are a quarter larger than this
const SMALLEST_SHARE = 1 / 48; // of the projector's height: by then the stylesheet holds all words at the back row's size
const TAKE_TURNS = ":scope.crowded :is(.choices > :not(.wrong), .question-explanation:not([hidden]))";

/** @param {HTMLElement} element @param {number} smallestPx @returns {boolean} whether it fits */
function shrink(element, smallestPx) {
  for (let share = 1; share > STEP; share -= STEP) {
    element.style.fontSize = `${share}em`;
    if (element.scrollHeight <= element.clientHeight) return true;
    if (parseFloat(getComputedStyle(element).fontSize) * (1 - STEP / share) < smallestPx) break;
  }
  return false;
}

/**
 * Past the smallest size a phone scrolls. The projector leaves out what it can spare, and then turns pages.
 * @param {HTMLElement} element @param {Tools} tools
 * @returns {{fit: () => void, turnPage?: (now: number) => void}}
 */
export function createFitter(element, { board }) {
  if (!board) return { fit: () => shrink(element, SMALLEST_PX) };
  const pages = board(element, { pageMs: 5000, only: TAKE_TURNS });
  return {
    fit() {
      pages.reset();
      element.classList.remove("crowded");
      if (shrink(element, innerHeight * SMALLEST_SHARE)) return;
      element.classList.add("crowded");
      shrink(element, innerHeight * SMALLEST_SHARE);
    },
    turnPage: (now) => pages.update(null, now),
  };
}
