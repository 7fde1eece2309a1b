/** @import {Check, EditorPart} from "../../api/editor.js" */
/** @import {Question, Wording} from "./editor/limits.js" */
import { SECONDS } from "./editor/limits.js";
import { questions } from "./editor/list.js";

/**
 * Answers that are empty in every language are dropped, and the right ones numbered anew.
 * @param {Question} question @returns {Question}
 */
function tidyQuestion(question) {
  const translations = Object.entries(question.translations ?? {});
  const wordings = [question, ...translations.map(([, wording]) => wording)];
  const places = [...Array(Math.max(...wordings.map(({ options }) => options.length))).keys()];
  const filled = places.filter((at) => wordings.some(({ options }) => options[at]?.trim()));
  const trimmed = (/** @type {Wording} */ { text, options }) => ({ text: text.trim(), options: filled.map((at) => options[at]?.trim() ?? "") });
  return {
    ...question,
    ...trimmed(question),
    ...(translations.length && { translations: Object.fromEntries(translations.map(([code, wording]) => [code, trimmed(wording)])) }),
    correct: question.correct.map((number) => filled.indexOf(number - 1) + 1),
  };
}

/** @param {Question} question @param {number} index @returns {Check[]} */
function checkQuestion({ text, options, correct, seconds, translations = {} }, index) {
  const timely = Number.isInteger(seconds) && seconds >= SECONDS.least && seconds <= SECONDS.most;
  return [
    [!text, `questions.${index}.text`, "empty"],
    [options.length < 2, `questions.${index}.options`, "two-answers"],
    [correct.includes(0), `questions.${index}.options`, "empty-answer"],
    [options.includes(""), `questions.${index}.options`, "untranslated"],
    ...Object.entries(translations).flatMap(([code, wording]) => /** @type {Check[]} */ ([
      [!wording.text, `questions.${index}.translations.${code}.text`, "empty"],
      [wording.options.includes(""), `questions.${index}.translations.${code}.options`, "untranslated"],
    ])),
    [!timely, `questions.${index}.seconds`, "seconds"],
  ];
}

/** @type {EditorPart} */
export default {
  field: "questions",
  inherited: "filled",
  build: questions,
  tidy: (list) => list.map(tidyQuestion),
  checks: (list) => list.flatMap(checkQuestion),
  words: new URL("./editor/lang/", import.meta.url),
  styles: new URL("./editor/list.css", import.meta.url),
};
