import { h, onChange, show } from "../../../api/page.js";
import { spellNumber } from "../text.js";

/** Each mark is a guess, with how many were near it. @typedef {{low: number, high: number, marks: [number, number][]}} Line */

const BEYOND = 0.05; // of its length: where the guesses go that lie past either end

/** The room's guesses on a line, with the answer and the player's own guess. */
export function createLine() {
  const element = h("div", { class: "question-line", dir: "ltr", "aria-hidden": true });

  /** @param {Line | null | undefined} line @param {number} answer @param {number[]} closest @param {number} [own] */
  function render(line, answer, closest, own) {
    show(element, line);
    if (!line) return;
    const { low, high, marks } = line;
    const most = Math.max(...marks.map(([, count]) => count));

    /** @param {HTMLElement} mark @param {number} value @param {number} [size] from 0 to 1 */
    function put(mark, value, size = 0) {
      const share = value < low ? -BEYOND : value > high ? 1 + BEYOND : (value - low) / (high - low || 1);
      mark.style.left = `${100 * share}%`;
      mark.style.setProperty("--size", String(size));
      return mark;
    }

    element.replaceChildren(
      ...marks.map(([guess, count]) => put(h("i", { class: closest.includes(guess) ? "closest" : null }), guess, count / most)),
      put(h("u"), answer),
      ...[low, high].map((end) => put(h("small", null, spellNumber(Number(end.toPrecision(12)))), end)),
      own === undefined ? "" : put(h("b", null, "▲"), own),
    );
  }

  return { element, update: onChange(render) };
}
