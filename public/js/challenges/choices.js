// The answers of a vote or a question: buttons on a phone, and cards that fill with votes on every screen.

/** @import {Tools, Turn} from "./kind.js" */
import { h, onChange, setText } from "../dom.js";
import { formatNumber, t } from "../i18n.js";
import { oneAtATime } from "../phone/one-at-a-time.js";

/**
 * `votes` are left out while they are secret. `right` marks the winners, counted from 1, once there are any.
 * @typedef {{labels: string[], votes?: number[], right?: number[]}} Answers
 */

/**
 * The player's answer is `own.choice`, and the first one stands.
 * @param {Tools} tools @param {(choice: number) => Node} [picture] for each answer
 */
export function createChoices({ act, play }, picture) {
  const element = h("div", { class: "choices" });
  let failed = false;

  const choose = oneAtATime(async (/** @type {number} */ choice) => {
    const button = element.children[choice - 1];
    if (!act || button?.getAttribute("aria-disabled") !== "false") return;
    play("pop");
    button.classList.add("sent");
    failed = !(await act({ choice })).ok;
    button.classList.remove("sent");
    if (failed) play("refuse");
  });

  /** @param {string} label @param {number} n */
  function answer(label, n) {
    const parts = [h("kbd", null, n + 1), picture?.(n + 1), h("span", { dir: "auto" }, label), h("b")];
    return act ? h("button", { onclick: () => choose(n + 1) }, parts) : h("div", null, parts);
  }

  const render = onChange((/** @type {string[]} */ labels) => {
    element.replaceChildren(...labels.map(answer));
    element.dataset.count = String(labels.length);
  });

  return {
    element,
    /** What to tell a player whose answer did not arrive, or else nothing. @param {Turn} turn */
    problem: ({ own }) => (failed && !own.choice ? t("challenge.again") : ""),
    /** Each answer's number is its key. @param {string} code */
    key(code) {
      const [, digit] = /^(?:Digit|Numpad)([1-9])$/.exec(code) ?? [];
      return digit ? () => choose(Number(digit)) : undefined;
    },
    /** @param {Turn} turn @param {Answers} answers */
    update({ own, phase }, { labels, votes, right }) {
      render(labels);
      const all = Math.max(1, votes?.reduce((sum, count) => sum + count, 0) ?? 0);
      /** @type {HTMLElement[]} */ ([...element.children]).forEach((card, n) => {
        card.style.setProperty("--share", String((votes?.[n] ?? 0) / all));
        card.classList.toggle("right", Boolean(right?.includes(n + 1)));
        card.classList.toggle("wrong", Boolean(right?.length && !right.includes(n + 1)));
        setText(/** @type {Node} */ (card.lastChild), votes ? formatNumber(votes[n]) : "");
        if (!act) return;
        card.setAttribute("aria-pressed", String(own.choice === n + 1));
        card.setAttribute("aria-disabled", String(Boolean(own.choice) || phase !== "play"));
      });
    },
  };
}
