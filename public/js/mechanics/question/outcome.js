// What to say of a question once it is over. No DOM.

/** @import {Result, Turn} from "../../api/challenge.js" */
import { formatNumber, t } from "../../api/page.js";
import { spellNumber, wordingOf } from "./text.js";

/** @param {Turn} turn */
function pollWinner(turn) {
  const [{ chosen }, { options }] = [turn.live, wordingOf(turn)];
  return chosen.length > 1 ? t("question.tie") : t("question.chosen", { answer: `\u2068${options[chosen[0] - 1]}\u2069` });
}

/** @param {Turn} turn @returns {Result} */
function forTheRoom(turn) {
  const { kind, poll, answered, right, closest, answer } = turn.live;
  if (!answered) return { title: t("question.nobody"), good: false };
  if (poll) return { title: pollWinner(turn), good: true };
  const nearest = kind === "number" && closest[0] !== answer && closest.slice(0, 2).map(spellNumber).join(" · ");
  const title = nearest ? t("question.closest", { guess: nearest }) : t("question.score", { right, answered });
  // The figure beside each of the quickest is the milliseconds that they took.
  return { title, good: right > 0, figure: ({ points }) => t("question.took", { seconds: formatNumber(Math.round(points / 100) / 10) }) };
}

/** @param {Turn} turn @returns {Result} */
function forTheGuest(turn) {
  const { live, own } = turn;
  if (!(live.kind in own)) return { title: t("question.late"), good: false, earned: 0 };
  if (live.poll) return { title: pollWinner(turn), good: true, earned: own.points ?? 0 };
  if (!("right" in own)) return { title: "", good: false, earned: 0 }; // the verdict is still on its way
  const streak = own.streak > 1 && t("question.streak", { streak: own.streak });
  const note = [own.rank && (own.points || turn.profile?.points) && t("question.rank", { rank: own.rank }), streak].filter(Boolean).join(" · ");
  const praise = live.kind === "number" && own.number !== live.answer ? "question.nearest" : "question.right";
  return { title: t(own.right ? praise : own.points ? "question.near" : "question.wrong"), good: own.right, note, earned: own.points };
}

/** A guest hears how they did, and the projector how the room did. @param {Turn} turn */
export const outcomeOf = (turn) => (turn.me ? forTheGuest(turn) : forTheRoom(turn));
