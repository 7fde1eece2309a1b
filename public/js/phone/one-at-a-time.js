/**
 * Make a function that does nothing while its last call is unanswered, so that a double tap acts once.
 * @template {unknown[]} Inputs
 * @param {(...inputs: Inputs) => Promise<unknown>} act
 * @returns {(...inputs: Inputs) => Promise<void>}
 */
export function oneAtATime(act) {
  let waiting = false;
  return async (...inputs) => {
    if (waiting) return;
    waiting = true;
    await act(...inputs).finally(() => (waiting = false));
  };
}
