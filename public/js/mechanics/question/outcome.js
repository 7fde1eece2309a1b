// What to say of a question once it is over. No DOM.

/** @import {Result, Turn} from "../../api/challenge.js" */
import { formatNumber, t } from "../../api/page.js";

/** A guest hears how they did, and the projector how the room did. @param {Turn} turn @returns {Result} */
export function outcomeOf({ live: { poll, answered, counts, correct }, own: { choice }, me }) {
  if (me ? !choice : !answered) return { title: t(me ? "question.late" : "question.nobody"), good: false };
  if (poll) return { title: t(me ? "question.thanks" : "question.chosen"), good: true };
  let right = 0;
  for (const answer of new Set(correct)) right += counts[answer - 1];
  const good = me ? correct.includes(choice) : right > 0;
  const title = me ? t(good ? "question.right" : "question.wrong") : t("question.score", { right, answered });
  // The figure beside each of the quickest is the milliseconds that they took.
  return { title, good, figure: ({ points }) => t("question.took", { seconds: formatNumber(Math.round(points / 100) / 10) }) };
}
