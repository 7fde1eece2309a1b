// The owl asks a question, or takes a poll.

/** @import {ChallengeMechanic, Game, Tools, Turn} from "../../api/challenge.js" */
import { drawOwl, perch } from "../../api/art.js";
import { changes, createChoices, secondsTo } from "../../api/challenge.js";
import { h, language, onChange, setText, show, t, tune } from "../../api/page.js";
import { owlPicture, shapeOf } from "./art.js";
import { createChart } from "./chart.js";
import { fitText } from "./fit.js";
import { outcomeOf } from "./outcome.js";

const TICKS = 5;

/** In the page's language, if the show has it so. @param {Turn} turn @returns {{text: string, options: string[]}} */
const wordingOf = ({ challenge, live }) => live.translations[language()] ?? challenge;

/** @param {Turn} turn */
function statusOf({ live, own, me }) {
  if (!me) return t("question.answered", { count: live.answered });
  return t(own.choice ? "question.sent" : live.poll ? "question.choose.poll" : "question.choose");
}

/** @param {Tools} tools @returns {Game} */
function create(tools) {
  const choices = createChoices(tools, shapeOf);
  const chart = tools.act ? null : createChart();
  const [asked, status] = [h("p", { dir: "auto" }), h("p", { class: "question-status", role: tools.act && "status" })];
  const middle = h("div", { class: "question-middle" }, status, chart?.elements);
  const element = h("div", { class: "question" }, h("div", { class: "question-asked" }, owlPicture(), asked), middle, choices.element);
  const refit = onChange((/** @type {unknown[]} */ ..._causes) => fitText(element));
  const [ticked, answered, locked] = [changes(), changes(), changes()];
  new ResizeObserver(() => fitText(element)).observe(element);

  /** @param {Turn} turn */
  function sound({ challenge, live, own, phase, now }) {
    const seconds = secondsTo(challenge.endsAt, now);
    if (ticked(seconds) && phase === "play" && seconds <= TICKS && !own.choice) tools.play("question.tick");
    if (answered(live.answered) && chart) tools.play("pop");
    if (locked(own.choice ?? 0)) tools.play("question.sent");
  }

  return {
    element,
    key: choices.key,
    rule: (turn) => wordingOf(turn).text,
    cue: () => ({ text: "" }),
    result: outcomeOf,
    update(turn) {
      const { live, phase } = turn;
      const { text, options } = wordingOf(turn);
      setText(asked, text);
      setText(status, choices.problem(turn) || statusOf(turn));
      show(status, phase !== "result");
      choices.update(turn, { labels: options, votes: chart ? undefined : live.counts, right: live.correct });
      chart?.update(turn);
      refit(phase, chart ? null : status.textContent);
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
      "challenge.question.rule": "The show's next question or poll. A quick right answer earns the most.",
      "question.choose": "Choose one. Quicker earns more!",
      "question.choose.poll": "A poll: no answer is wrong.",
      "question.sent": "Got it! Wait for the others.",
      "question.answered": "{count} answers",
      "question.answered.one": "{count} answer",
      "question.right": "Right!",
      "question.wrong": "Not this time",
      "question.late": "Too late!",
      "question.thanks": "Thank you!",
      "question.nobody": "Nobody answered",
      "question.chosen": "The room has spoken",
      "question.score": "{right} of {answered} got it right",
      "question.team": "{right} of {answered}",
      "question.took": "{seconds} s",
    },
    ru: {
      "challenge.question": "Вопрос совы",
      "challenge.question.rule": "Следующий вопрос или опрос. Больше всего очков — за быстрый верный ответ.",
      "question.choose": "Чем быстрее, тем больше очков!",
      "question.choose.poll": "Это опрос: ошибиться нельзя.",
      "question.sent": "Принято! Ждём остальных.",
      "question.answered": "{count} ответов",
      "question.answered.one": "{count} ответ",
      "question.answered.few": "{count} ответа",
      "question.right": "Верно!",
      "question.wrong": "Не в этот раз",
      "question.late": "Время вышло!",
      "question.thanks": "Спасибо!",
      "question.nobody": "Никто не ответил",
      "question.chosen": "Вот что выбрал зал",
      "question.score": "Верных ответов: {right} из {answered}",
      "question.team": "{right} из {answered}",
      "question.took": "{seconds} с",
    },
  },
};
