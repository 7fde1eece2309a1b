// One question as the editor holds it. No DOM.

/** @import {Check} from "../../../api/editor.js" */
/** @import {Question, Wording} from "./limits.js" */
import { SECONDS, SLOTS } from "./limits.js";

/** It stands in a question in place of a picture's name, until the server has the picture. */
export const ON_ITS_WAY = "uploading-";

/** With every field, since a show leaves out those that it does not need. @param {Partial<Question>} [question] @returns {Question} */
export const whole = (question) => ({
  kind: "choice", text: "", options: [], correct: [], answer: null, words: [], explanation: "", seconds: SECONDS.usual,
  round: "", double: false, picture: null, sharpen: false, result_picture: null, ...question,
});

/** @param {Question} question */
export const hasOptions = ({ kind }) => kind === "choice" || kind === "order";

/** The right answer as a person reads it. A poll has none. @param {Question} question */
export function solutionOf({ kind, options, correct, answer, words }) {
  if (kind === "number") return String(answer ?? "");
  if (kind === "order") return options.filter(Boolean).join(" → ");
  return (kind === "text" ? words : correct.map((number) => options[number - 1])).filter(Boolean).join(" / ");
}

/**
 * What was typed for another kind is dropped, and so are answers that are empty in every language.
 * @param {Partial<Question>} given @returns {Question}
 */
export function tidyQuestion(given) {
  const question = whole(given);
  const { kind } = question;
  const translations = Object.entries(question.translations ?? {}).map(([code, it]) => /** @type {const} */ ([code, whole(it)]));
  const wordings = [question, ...translations.map(([, wording]) => wording)];
  const places = hasOptions(question) ? [...Array(Math.max(...wordings.map(({ options }) => options.length))).keys()] : [];
  const filled = places.filter((at) => wordings.some(({ options }) => options[at]?.trim()));
  const trimmed = (/** @type {Wording} */ { text, options, words, explanation }) => ({
    text: text.trim(),
    options: filled.map((at) => options[at]?.trim() ?? ""),
    words: kind === "text" ? words.map((it) => it.trim()).filter(Boolean) : [],
    explanation: explanation.trim(),
  });
  return {
    ...question,
    ...trimmed(question),
    ...(translations.length && { translations: Object.fromEntries(translations.map(([code, wording]) => [code, trimmed(wording)])) }),
    correct: kind === "choice" ? question.correct.map((number) => filled.indexOf(number - 1) + 1) : [],
    answer: kind === "number" ? question.answer : null,
    round: question.round.trim(),
    sharpen: question.sharpen && Boolean(question.picture),
  };
}

/** @param {Question} question a tidied one @param {number} index @returns {Check[]} */
export function checkQuestion(question, index) {
  const { kind, text, options, correct, answer, words, seconds, translations = {} } = question;
  const name = `questions.${index}`;
  const timely = Number.isInteger(seconds) && seconds >= SECONDS.least && seconds <= SECONDS.most;
  return [
    [!text, `${name}.text`, "empty"],
    [hasOptions(question) && options.length < 2, `${name}.options`, "two-answers"],
    [correct.includes(0), `${name}.options`, "empty-answer"],
    [options.includes(""), `${name}.options`, "untranslated"],
    [kind === "number" && answer === null, `${name}.answer`, "no-number"],
    [kind === "text" && !words.length, `${name}.words`, "no-words"],
    ...SLOTS.map((slot) => /** @type {Check} */ ([question[slot]?.startsWith(ON_ITS_WAY), `${name}.${slot}`, "picture-on-its-way"])),
    ...Object.entries(translations).flatMap(([code, wording]) => /** @type {Check[]} */ ([
      [!wording.text, `${name}.translations.${code}.text`, "empty"],
      [wording.options.includes(""), `${name}.translations.${code}.options`, "untranslated"],
    ])),
    [!timely, `${name}.seconds`, "seconds"],
  ];
}
