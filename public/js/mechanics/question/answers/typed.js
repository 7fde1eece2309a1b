/** @import {Tools, Turn} from "../../../api/challenge.js" */
/** @import {Form} from "./form.js" */
import { changes } from "../../../api/challenge.js";
import { h, setText, show, t } from "../../../api/page.js";
import { readNumber, spellNumber, wordingOf } from "../text.js";
import { createLine } from "./line.js";
import { createSender } from "./sender.js";

const LONGEST_TYPED = 60;

/** A box for a number or a word. @param {Tools} tools @param {"number" | "text"} kind @returns {Form} */
export function createTyped(tools, kind) {
  const isNumber = kind === "number";
  const plain = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false", enterkeyhint: "send" };
  const input = h("input", { ...plain, maxlength: LONGEST_TYPED, dir: isNumber ? "ltr" : "auto", inputmode: isNumber ? "decimal" : null });
  // A phone's keypad for numbers may have no minus.
  const sign = isNumber && h("button", { type: "button", onclick: changeSign }, "±");
  const send = h("button", { class: "primary" });
  const form = h("form", { class: "question-box", onsubmit: submit, oninput: () => (unread = false) }, sign, input, send);
  const [solution, mine] = [h("p", { class: "question-solution", dir: "auto" }), h("p", { class: "question-mine" })];
  const line = createLine();
  const sender = createSender(tools, answer);
  const opened = changes();
  let unread = false;

  function answer() {
    const [text, number] = [input.value.trim(), readNumber(input.value)];
    return isNumber ? (number === null ? null : { number }) : text ? { text } : null;
  }

  function changeSign() {
    input.value = input.value.startsWith("-") ? input.value.slice(1) : `-${input.value}`;
    input.focus();
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    unread = isNumber && !answer();
    sender.send();
  }

  /** @param {Turn} turn */
  function showResult(turn) {
    const { live, own, phase } = turn;
    show(solution, phase === "result");
    if (phase === "result") setText(solution, `✓ ${isNumber ? spellNumber(live.answer) : wordingOf(turn).word}`);
    line.update(live.line, live.answer, live.closest, own.number);
  }

  opened(false);
  return {
    element: h("div", { class: "question-form question-typed" }, form, solution, line.element, mine),
    problem: () => (unread && sender.isOpen() ? t("question.no-number") : sender.problem()),
    update(turn) {
      const given = turn.own[kind];
      const asking = Boolean(tools.act) && turn.phase === "play" && given === undefined;
      sender.update(turn);
      show(form, asking);
      // On a phone the keyboard would cover the question before it has been read.
      if (opened(asking) && asking && matchMedia("(pointer: fine)").matches) input.focus();
      input.readOnly = send.disabled = !sender.isOpen();
      input.setAttribute("aria-label", t("question.yours.label"));
      setText(send, t("question.send"));
      show(mine, given !== undefined);
      if (given !== undefined) setText(mine, t("question.yours", { answer: `\u2068${isNumber ? spellNumber(given) : given}\u2069` }));
      showResult(turn);
    },
  };
}
