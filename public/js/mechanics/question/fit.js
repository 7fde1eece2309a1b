const STEP = 0.05;
const SMALLEST_PX = 8.5; // questions and answers are a quarter larger than this

/** A host's text may be of any length, so set it as large as fits. Past the smallest size it scrolls. @param {HTMLElement} element */
export function fitText(element) {
  for (let share = 1; share > STEP; share -= STEP) {
    element.style.fontSize = `${share}em`;
    const next = parseFloat(getComputedStyle(element).fontSize) * (1 - STEP / share);
    if (element.scrollHeight <= element.clientHeight || next < SMALLEST_PX) return;
  }
}
