/** @import {Editor} from "../../../api/editor.js" */
/** @import {Question} from "./limits.js" */
import { action, actions, group, hint, labelled, listButtons, typed } from "../../../api/editor.js";
import { h, language, setText, t } from "../../../api/page.js";
import { importer } from "./import.js";
import { MOST_QUESTIONS, SECONDS } from "./limits.js";

const USUAL_OPTIONS = 4;

/** @param {string} code */
const languageName = (code) => new Intl.DisplayNames(language(), { type: "language" }).of(code) ?? code;

/** @param {Editor} editor @param {number} index */
function questionRow(editor, index) {
  const { draft } = editor;
  const name = `questions.${index}`;
  /** @returns {Question} */
  const stored = () => draft.show().questions[index];
  const shown = () => ({ ...stored(), ...stored().translations?.[language()] });
  const places = [...Array(Math.max(USUAL_OPTIONS, stored().options.length)).keys()];
  const [title, kind] = [h("bdi"), h("span", { class: "hint" })];

  function summarise() {
    const { text, options, correct } = shown();
    setText(title, `${index + 1}. ${text}`);
    setText(kind, correct.length ? `✓ ${correct.map((number) => options[number - 1]).join(", ")}` : t("editor.poll"));
  }

  /** @param {Partial<Question>} part */
  function write(part) {
    /** @type {Question[]} */
    const questions = draft.show().questions;
    draft.set({ questions: questions.map((it, at) => (at === index ? { ...it, ...part } : it)) });
    summarise();
  }

  /** The boxes of one translation, or with no code those of the question itself. @param {string} code */
  function boxesOf(code) {
    const place = code ? `${name}.translations.${code}` : name;
    const wording = stored().translations?.[code] ?? stored();

    function reword() {
      const words = { text: text.value, options: options.map((it) => it.value) };
      write(code ? { translations: { ...stored().translations, [code]: words } } : words);
    }

    const text = typed(wording.text, reword, { name: `${place}.text`, rows: 2, maxlength: 200, "data-spoken": true });
    const options = places.map((at) => {
      const label = t("editor.answer", { number: at + 1 });
      return typed(wording.options[at], reword, { name: `${place}.options.${at}`, maxlength: 100, placeholder: label, "aria-label": label });
    });
    return { text, options };
  }

  /** It stands in the same row, so that a host who changes the question sees what else must follow. @param {string} code */
  function otherWording(code) {
    const { text, options } = boxesOf(code);
    const heading = code ? t("editor.wording.in", { name: languageName(code) }) : t("editor.wording.others");
    const lines = options.map((box, at) => h("div", { class: "answer", "data-line": true }, h("span", { class: "hint" }, at + 1), box));
    return h("div", { class: "lines wording" }, h("label", { class: "field" }, heading, text), lines);
  }

  function dropOthers() {
    const { text, options } = shown();
    write({ text, options, translations: undefined });
    editor.redraw(`${name}.text`);
  }

  const codes = Object.keys(stored().translations ?? {});
  const own = codes.includes(language()) ? language() : "";
  const others = ["", ...codes].filter((code) => code !== own);
  const { text, options } = boxesOf(own);
  const mark = () => write({ correct: places.filter((at) => marks[at].checked).map((at) => at + 1) });
  const marks = places.map((at) => {
    const props = { name: `${name}.correct.${at}`, "aria-label": t("editor.right", { number: at + 1 }) };
    return h("input", { type: "checkbox", checked: stored().correct.includes(at + 1), onchange: mark, ...props });
  });
  const limits = { name: `${name}.seconds`, type: "number", min: SECONDS.least, max: SECONDS.most };
  const seconds = typed(stored().seconds, (value) => write({ seconds: Number(value) }), limits);
  summarise();
  return h(
    "details",
    null,
    h("summary", null, h("span", null, title, kind)),
    h(
      "div",
      { class: "lines" },
      labelled("question-text", text),
      hint("answers"),
      places.map((at) => h("div", { class: "answer", "data-line": true }, h("label", null, marks[at]), options[at])),
      others.map(otherWording),
      others.length > 0 && h("button", { type: "button", name: `${name}.one-wording`, onclick: dropOthers }, t("editor.wording.drop")),
      h("div", { class: "question-foot" }, labelled("seconds", seconds), listButtons(editor, "questions", index, t("editor.questions.item", { number: index + 1 }))),
    ),
  );
}

/** @param {Editor} editor */
export function questions(editor) {
  const { draft, redraw } = editor;
  const { length } = draft.show().questions;

  function add() {
    draft.set({ questions: [...draft.show().questions, { text: "", options: [], correct: [], seconds: SECONDS.usual }] });
    redraw(`questions.${length}.text`);
  }

  async function clear() {
    if (!(await editor.session.ask({ key: "clear-questions" }))) return;
    draft.set({ questions: [] });
    redraw();
  }

  const rows = Array.from({ length }, (_, index) => questionRow(editor, index));
  const buttons = actions(action("question-add", add, { disabled: length >= MOST_QUESTIONS }), length > 0 && action("questions-clear", clear));
  return [group("questions", length > 0 && h("div", null, rows), buttons), importer(editor)];
}
