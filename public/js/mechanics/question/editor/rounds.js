// The editor's page for the quiz as a whole: where each round is played, and what the answers are worth.

/** @import {Editor, EditorPart} from "../../../api/editor.js" */
import { group, labelled, ticked, typed } from "../../../api/editor.js";
import { h, t } from "../../../api/page.js";
import { verdictOf } from "../panel/fit.js";
import { quizOf } from "../panel/lead.js";

/** @typedef {{name: string, mechanics?: {question?: {round?: string}}}} Act */

const SHARE = { least: 10, usual: 60, most: 90 };

const folded = (name = "") => name.trim().toLowerCase();

/** A round is either woven in, or an act of its own before one of the others. @param {Editor} editor @param {string} round */
function placeChoice({ draft, usualWords, redraw }, round) {
  /** @type {Act[]} */
  const acts = draft.show().acts;
  const at = acts.findIndex((act) => folded(act.mechanics?.question?.round) === folded(round));
  const others = acts.filter((_, index) => index !== at);
  const titleOf = (/** @type {Act} */ act) => act.mechanics?.question?.round || (usualWords()[`act.${act.name}`] ?? act.name);
  const places = [t("editor.rounds.woven"), ...others.map((act) => t("editor.rounds.before", { act: titleOf(act) }))];
  const choice = h("select", { name: `round.${round}`, onchange: move }, places.map((it) => h("option", null, it)));
  choice.selectedIndex = at + 1;

  function move() {
    const own = acts[at] ?? { name: "quiz", backdrop: "night", mechanics: { question: { round } }, share: 0 };
    const to = choice.selectedIndex - 1;
    draft.set({ acts: to < 0 ? others : [...others.slice(0, to), own, ...others.slice(to)] });
    redraw(choice.name);
  }

  return h("label", { class: "field" }, h("bdi", null, round), choice);
}

/** @param {Editor} editor */
function build(editor) {
  const { draft, session } = editor;
  /** @type {{round?: string}[]} */
  const questions = draft.show().questions;
  const rounds = new Map(questions.map(({ round = "" }) => [folded(round), round.trim()]));
  const choices = [...rounds.values()].filter(Boolean).map((round) => placeChoice(editor, round));
  const { fit } = quizOf(session.panel);
  const isSaved = !draft.changed().length && !session.state?.views.show.actsWait;
  const verdict = fit && isSaved ? verdictOf(fit) : { text: t("editor.rounds.unsaved"), warns: false };
  const limits = { name: "quiz_share", type: "number", min: SHARE.least, max: SHARE.most };
  const share = typed(draft.show().quiz_share ?? SHARE.usual, (value) => draft.set({ quiz_share: Number(value) }), limits);
  const shuffle = ticked("shuffle_answers", draft.show().shuffle_answers, (on) => draft.set({ shuffle_answers: on }));
  return [
    group("rounds", choices, h("p", { class: verdict.warns ? "note" : "hint" }, verdict.text)),
    group("scoring", labelled("quiz_share", share), shuffle),
  ];
}

/** @type {EditorPart} */
export const rounds = {
  field: "quiz_share",
  build,
  tidy: (share) => share,
  checks: (share = SHARE.usual) => [[!Number.isInteger(share) || share < SHARE.least || share > SHARE.most, "quiz_share", "quiz-share"]],
  words: {
    en: {
      "editor.section.quiz_share": "Rounds",
      "editor.rounds": "Rounds",
      "editor.rounds.hint": "Questions with the same round's name are asked together. Choose where each round is played.",
      "editor.rounds.woven": "With the other questions",
      "editor.rounds.before": "As an act, before: {act}",
      "editor.rounds.unsaved": "Whether the questions fit the evening shows here and on the panel, once the room plays what you have saved.",
      "editor.scoring": "Answers and points",
      "editor.quiz_share": "The quiz's share of the points, in per cent",
      "editor.quiz_share.hint": "From 60, right answers outweigh the fastest tapping.",
      "editor.shuffle_answers": "Shuffle the answers",
      "editor.fault.quiz-share": "write a whole number from 10 to 90",
    },
  },
};
