// Whether the saved show's questions will all be asked in the evening's length. No DOM.

import { t } from "../../../api/page.js";

/** @typedef {{questions: number, needsMs: number, hasMs: number | null, leftOut: number, emptyRounds: string[]}} Fit */

const minutes = (/** @type {number} */ ms) => Math.max(1, Math.round(ms / 60_000));

/** What the host should know beforehand, and whether any of it is a warning. @param {Fit} fit */
export function verdictOf({ questions, needsMs, hasMs, leftOut, emptyRounds }) {
  const warnings = [
    hasMs !== null && needsMs > hasMs && t("panel.quiz.overrun", { minutes: minutes(needsMs - hasMs) }),
    leftOut > 0 && t("panel.quiz.left-out", { number: leftOut }),
    ...emptyRounds.map((name) => t("panel.quiz.empty-round", { name })),
  ].filter(Boolean);
  const plan = questions > 0 && t("panel.quiz.plan", { count: questions, minutes: minutes(needsMs) });
  return { text: [plan, ...warnings].filter(Boolean).join(" "), warns: warnings.length > 0 };
}
