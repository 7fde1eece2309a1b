/** @import {Check} from "../../editor/document.js" */
/** @import {EditorPart} from "../../editor/parts.js" */
/** @import {Question} from "./editor/limits.js" */
import { SECONDS } from "./editor/limits.js";
import { questions } from "./editor/list.js";

/** Empty answers are dropped, and the right ones numbered anew. @param {Question} question @returns {Question} */
function tidyQuestion(question) {
  const filled = [...question.options.keys()].filter((index) => question.options[index]?.trim());
  return {
    ...question,
    text: question.text.trim(),
    options: filled.map((index) => question.options[index].trim()),
    correct: question.correct.map((number) => filled.indexOf(number - 1) + 1),
  };
}

/** @param {Question} question @param {number} index @returns {Check[]} */
function checkQuestion({ text, options, correct, seconds }, index) {
  const timely = Number.isInteger(seconds) && seconds >= SECONDS.least && seconds <= SECONDS.most;
  return [
    [!text, `questions.${index}.text`, "empty"],
    [options.length < 2, `questions.${index}.options`, "two-answers"],
    [correct.includes(0), `questions.${index}.options`, "empty-answer"],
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
