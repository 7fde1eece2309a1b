// How a question's words and numbers are written and read. No DOM.

/** @import {Turn} from "../../api/challenge.js" */
import { language, t } from "../../api/page.js";

/** @typedef {{text: string, options: string[], word?: string, explanation?: string}} Wording */

const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;
const TERM = String.raw`\(*[-−]?\(*[\dA-Za-z]+(?:[.,]\d+)*[%²³)]*`;
const SUM = new RegExp(String.raw`(^|[^\p{L}\d])(${TERM}(?: *[-+−×÷*/:=<>^] *(?:${TERM}|\?))*)`, "gu");
const LEAST_GROUPED = 10_000; // so that a year is not written 1,897
const LARGEST_NUMBER = 1e15;
const ZEROS = [0x660, 0x6f0]; // of the Arabic and the Persian digits

/** Among right-to-left words, a browser would show 7 - 2 as 2 - 7. This marks each sum as left-to-right. @param {string} text */
export function readable(text) {
  if (!RIGHT_TO_LEFT.test(text)) return text;
  return text.replace(SUM, (all, before, sum) => (/[-+−×÷*/:=<>^]/.test(sum) ? `${before}\u2066${sum}\u2069` : all));
}

/** In the page's language, if the show has it so. @param {Turn} turn @returns {Required<Wording>} */
export function wordingOf({ challenge, live }) {
  /** @type {Wording} */
  const { text, options = [], word, explanation } = live.translations[language()] ?? challenge;
  return {
    text: readable(text),
    options: options.map(readable),
    word: readable(word || live.word || ""),
    explanation: readable(explanation || live.explanation || ""),
  };
}

/** As in "3 of 12 · Legends". @param {{place: number[] | null, round: string}} question */
export const placeOf = ({ place, round }) =>
  [place && t("question.place", { number: place[0], of: place[1] }), round].filter(Boolean).join(" · ");

/** @param {number} value */
export const spellNumber = (value) =>
  value.toLocaleString(language(), { maximumFractionDigits: 10, useGrouping: Math.abs(value) >= LEAST_GROUPED });

/** A typed number, or null. A comma or a point is a decimal mark, unless it groups thousands as the language does. @param {string} typed */
export function readNumber(typed, spoken = language()) {
  let text = typed.normalize("NFKC").replace(/[\s'’٬]/g, "").replace("−", "-").replace("٫", ".");
  text = text.replace(/[٠-٩۰-۹]/g, (digit) => String(Math.min(...ZEROS.map((zero) => Math.abs(digit.charCodeAt(0) - zero)))));
  const grouping = (0.5).toLocaleString(spoken).includes(",") ? "." : ",";
  if (new RegExp(`^-?[1-9]\\d{0,2}(\\${grouping}\\d{3})+([.,]\\d+)?$`).test(text)) text = text.split(grouping).join("");
  const value = /^-?(\d+[.,]?\d*|[.,]\d+)$/.test(text) ? Number(text.replace(",", ".")) : NaN;
  return Math.abs(value) <= LARGEST_NUMBER ? value : null;
}
