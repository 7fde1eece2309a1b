// The owl asks a question, or takes a poll.

/** @import {ChallengeMechanic, Game, Tools, Turn} from "../../api/challenge.js" */
/** @import {Form} from "./answers/form.js" */
import { drawOwl, perch } from "../../api/art.js";
import { changes, secondsTo } from "../../api/challenge.js";
import { h, onChange, setText, show, t, tune } from "../../api/page.js";
import { createChoice } from "./answers/choice.js";
import { createOrder } from "./answers/order.js";
import { createTyped } from "./answers/typed.js";
import { owlPicture } from "./art.js";
import { createFitter } from "./fit.js";
import { outcomeOf } from "./outcome.js";
import { createPicture } from "./picture.js";
import { createStandings } from "./standings.js";
import { placeOf, wordingOf } from "./text.js";

const TICKS = 5;

/** @type {Record<string, (tools: Tools, kind: any) => Form>} */
const FORMS = { choice: createChoice, order: createOrder, number: createTyped, text: createTyped };

/** @param {Turn} turn */
function statusOf({ live, own, me }) {
  if (me) return t(live.kind in own ? "question.sent" : `question.how.${live.poll ? "poll" : live.kind}`);
  const count = t("question.answered", { count: live.answered });
  return live.kind === "choice" ? count : `${t(`question.how.${live.kind}.room`)} · ${count}`;
}

/** The question, under what is special about it. @param {Turn} turn */
function introOf(turn) {
  const { opensRound, round, double } = turn.live;
  const news = [opensRound && t("question.round", { name: round }), double && t("question.double")];
  return [...news, wordingOf(turn).text].filter(Boolean).join("\n");
}

/** @param {Tools} tools @param {Turn["challenge"]} challenge @returns {Game} */
function create(tools, { live: { kind, poll } }) {
  const [form, standings, picture] = [FORMS[kind](tools, kind), createStandings(tools), createPicture(!tools.act)];
  const [asked, status] = [h("p", { dir: "auto" }), h("p", { class: "question-status", role: tools.act && "status" })];
  const explanation = h("p", { class: "question-explanation", dir: "auto" });
  const top = h("div", { class: "question-asked" }, owlPicture(), asked);
  const middle = h("div", { class: "question-middle" }, status);
  const element = h("div", { class: "question", "data-kind": poll ? "poll" : kind }, top, middle, form.element, explanation, standings.element);
  const { fit, turnPage } = createFitter(element, tools);
  const refit = onChange((/** @type {unknown[]} */ ..._causes) => fit());
  const [ticked, answered, locked] = [changes(), changes(), changes()];
  new ResizeObserver(fit).observe(element);

  /** @param {Turn} turn */
  function sound({ challenge, live, own, phase, now }) {
    const seconds = secondsTo(challenge.endsAt, now);
    if (ticked(seconds) && phase === "play" && seconds <= TICKS && !(kind in own)) tools.play("question.tick");
    if (answered(live.answered) && !tools.act) tools.play("pop");
    if (locked(kind in own)) tools.play("question.sent");
  }

  return {
    element: h("div", { class: "question-frame" }, picture.element, element),
    key: form.key,
    title: ({ live }) => [live.double && t("question.double.short"), placeOf(live) || t("challenge.question")].filter(Boolean).join(" "),
    rule: introOf,
    cue: () => ({ text: "" }),
    result: outcomeOf,
    update(turn) {
      const [{ phase }, wording] = [turn, wordingOf(turn)];
      setText(asked, wording.text);
      setText(status, form.problem(turn) || statusOf(turn));
      show(status, phase !== "result");
      setText(explanation, wording.explanation);
      show(explanation, wording.explanation);
      picture.update(turn.challenge);
      form.update(turn);
      standings.update(turn);
      refit(phase, tools.act ? status.textContent : null);
      turnPage?.(performance.now());
      sound(turn);
    },
    draw({ phase }, { pen, x, y, unit, time }) {
      if (phase !== "intro") return;
      pen.put(perch, x(0.5), y(0.62), unit * 42);
      drawOwl(pen, { x: x(0.5), y: y(0.62), size: unit * 52 }, time, true, false);
    },
  };
}

/** @type {ChallengeMechanic} */
export default {
  uses: ["teams"],
  challenge: { name: "question", light: "night", create },
  host: () => import("./host.js"),
  editor: () => import("./editor.js"),
  styles: new URL("./question.css", import.meta.url),
  sounds: { "question.tick": [["triangle", 1200, 900, 0.06, 0.16]], "question.sent": tune("sine", 0.07, [659, 988]) },
  vibrations: { "question.sent": [25] },
  words: {
    en: {
      "challenge.question": "The owl asks",
      "question.picture": "The question's picture",
      "challenge.question.rule": "The show's next question or poll. A quick right answer earns the most.",
      "question.place": "{number} of {of}",
      "question.round": "New round: {name}",
      "question.double": "Double points!",
      "question.double.short": "Double!",
      "question.how.choice": "Choose one. Quicker earns more!",
      "question.how.poll": "A poll: no answer is wrong.",
      "question.how.number": "Guess! The closest number wins.",
      "question.how.number.room": "The closest number wins",
      "question.how.order": "Tap them in order, first to last.",
      "question.how.order.room": "Put them in order",
      "question.how.text": "Type your answer.",
      "question.how.text.room": "Type your answer",
      "question.send": "Send",
      "question.undo": "Undo",
      "question.no-number": "Write the number in digits.",
      "question.yours": "Your answer: {answer}",
      "question.yours.label": "Your answer",
      "question.sent": "Got it! Wait for the others.",
      "question.answered": "{count} answers",
      "question.answered.one": "{count} answer",
      "question.right": "Right!",
      "question.wrong": "Not this time",
      "question.late": "Too late!",
      "question.nearest": "You were the closest!",
      "question.near": "Not quite, but it counts",
      "question.rank": "You are number {rank}",
      "question.streak": "🔥 {streak} in a row",
      "question.climbed": "up by {places}",
      "question.nobody": "Nobody answered",
      "question.chosen": "The room chose: {answer}",
      "question.tie": "The room is split: it's a tie!",
      "question.closest": "The closest guess: {guess}",
      "question.score": "{right} of {answered} got it right",
      "question.team": "{right} of {answered}",
      "question.took": "{seconds} s",
      "award.rightAnswers": "Wisest owl",
      "award.rightAnswers.icon": "🦉",
      "figure.rightAnswers": "right answers",
      "figure.rightAnswers.one": "right answer",
      "figure.answers": "questions answered",
      "figure.answers.one": "question answered",
    },
  },
};
