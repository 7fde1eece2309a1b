/** @import {Tools} from "../../../api/challenge.js" */
/** @import {Form} from "./form.js" */
import { formatNumber, h, onChange, setText, show, t } from "../../../api/page.js";
import { wordingOf } from "../text.js";
import { createSender } from "./sender.js";

const LETTERS = "ABCDEF";

/** Things to tap in their order. They stay where they are, so that none moves under a finger. @param {Tools} tools @returns {Form} */
export function createOrder(tools) {
  /** The options so far, counted from 1. @type {number[]} */
  let order = [];
  const list = h("div", { class: "choices question-order" });
  const isWhole = () => order.length === list.children.length;
  const sender = createSender(tools, () => (isWhole() ? { order } : null));
  const undo = h("button", { onclick: takeBack });
  const send = h("button", { class: "primary", onclick: sender.send });
  const buttons = h("div", { class: "question-buttons" }, undo, send);

  /** @param {number} option */
  function place(option) {
    if (!sender.isOpen() || order.includes(option) || option > list.children.length) return;
    order = [...order, option];
    tools.play("pop");
  }

  function takeBack() {
    if (sender.isOpen()) order = order.slice(0, -1);
  }

  const renderOpen = onChange((/** @type {string[]} */ labels) => {
    const cards = labels.map((label, n) => {
      const parts = [h("kbd", null, LETTERS[n]), h("span", { dir: "auto" }, label), h("b")];
      return tools.act ? h("button", { onclick: () => place(n + 1) }, parts) : h("div", null, parts);
    });
    list.replaceChildren(...cards);
  });

  /** The right order. A guest sees which they had in place, and the projector how many did. */
  const renderResult = onChange((/** @type {string[]} */ labels, /** @type {number[]} */ correct, /** @type {string[]} */ marks) => {
    const row = (/** @type {number} */ option, /** @type {number} */ n) =>
      h("div", { class: marks[n] === "✕" ? "misplaced" : "in-place" }, h("kbd", null, n + 1), h("span", { dir: "auto" }, labels[option - 1]), h("b", null, marks[n]));
    list.replaceChildren(...correct.map(row));
  });

  return {
    element: h("div", { class: "question-form" }, list, buttons),
    problem: sender.problem,
    key(code) {
      const option = code.startsWith("Key") ? LETTERS.indexOf(code.slice(3)) + 1 : 0;
      if (option) return () => place(option);
      if (code === "Backspace") return takeBack;
      return code === "Enter" && isWhole() && document.activeElement !== undo ? sender.send : undefined;
    },
    update(turn) {
      const [{ live, own, phase }, { options }] = [turn, wordingOf(turn)];
      sender.update(turn);
      order = own.order ?? order;
      show(buttons, tools.act && phase === "play" && !own.order);
      if (phase === "result") {
        const markOf = (/** @type {number} */ option, /** @type {number} */ n) =>
          tools.act ? (own.order ? (own.order[n] === option ? "✓" : "✕") : "") : `✓ ${formatNumber(live.counts[option - 1])}`;
        return renderResult(options, live.correct, live.correct.map(markOf));
      }
      renderOpen(options);
      setText(undo, t("question.undo"));
      setText(send, t("question.send"));
      [undo.disabled, send.disabled] = [!order.length || !sender.isOpen(), !isWhole() || !sender.isOpen()];
      [...list.children].forEach((card, n) => {
        setText(/** @type {Node} */ (card.lastChild), String(order.indexOf(n + 1) + 1 || ""));
        card.classList.toggle("placed", order.includes(n + 1));
      });
    },
  };
}
