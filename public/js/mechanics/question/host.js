// The host's side of questions: leading a quiz, picking a question, and typing one on the spot.

/** @import {PanelSession, Piece} from "../../api/host.js" */
/** @import {Mechanic} from "../../api/mechanic.js" */
import { box, draft, form, inEveryLanguage, phrase, retryKey } from "../../api/host.js";
import { h, load, save, setText, t } from "../../api/page.js";
import { createLead, offer } from "./panel/lead.js";
import { canAsk, createPick } from "./panel/pick.js";
import { createReport } from "./panel/report.js";

const SECONDS = [10, 20, 30, 60, 120];
const USUAL_SECONDS = 20;

/** An answer's text and its tick. Both outlive a reload, or a question would turn into a poll. @param {number} number */
function answerRow(number) {
  const text = draft(`ask-answer-${number}`, { maxlength: 100, required: number <= 2, pattern: number <= 2 ? ".*\\S.*" : null });
  const key = `panel.ask-right-${number}`;
  const keepTick = () => save(key, tick.checked || null);
  const tick = h("input", { id: `ask-right-${number}`, type: "checkbox", checked: Boolean(load(key)), onchange: keepTick });
  inEveryLanguage(() => tick.setAttribute("aria-label", t("panel.ask-right.label", { number })));
  const element = h("div", { class: "ask-answer" }, text.element, h("label", null, tick, phrase("panel.ask-right")));
  return { ...text, tick, keepTick, element };
}

/** @param {PanelSession} session @returns {Piece} */
function createCard(session) {
  const question = draft("ask-text", { maxlength: 200, required: true, pattern: ".*\\S.*" });
  const answers = [1, 2, 3, 4].map(answerRow);
  const seconds = h("select", { id: "ask-seconds" }, SECONDS.map((it) => h("option", { selected: it === USUAL_SECONDS }, it)));
  const submit = h("button", { id: "ask-now", class: "primary" });
  /** It changes with the draft, so a press after a lost reply asks nothing twice. */
  let key = retryKey();

  async function ask() {
    const given = answers.filter(({ input }) => input.value.trim());
    if (answers.some((it) => it.tick.checked && !given.includes(it))) return session.tell(t("panel.ask-right.empty"), true);
    const options = given.map(({ input }) => input.value.trim());
    const correct = given.flatMap(({ tick }, n) => (tick.checked ? [n + 1] : []));
    const data = { kind: "question", key, text: question.input.value.trim(), options, correct, seconds: Number(seconds.value), wait: true };
    if ((await session.send("challenge.start", data, "panel.done.ask")).ok && key === data.key) clear();
  }

  function clear() {
    for (const { input, keep } of [question, ...answers]) {
      input.value = "";
      keep();
    }
    for (const { tick, keepTick } of answers) {
      tick.checked = false;
      keepTick();
    }
  }

  const time = h("label", { class: "field" }, phrase("panel.ask-seconds"), seconds);
  const fields = form(ask, question.element, ...answers.map(({ element }) => element), time, submit);
  fields.addEventListener("input", () => (key = retryKey()));
  return {
    element: box("ask-room", h("details", null, h("summary", null, h("b", null, phrase("panel.ask-open"))), fields)),
    update(state) {
      submit.disabled = !canAsk(state);
      setText(submit, t(answers.some(({ tick }) => tick.checked) ? "panel.ask-now" : "panel.ask-poll"));
    },
  };
}

/** @param {PanelSession} session @returns {Piece} */
function createCards(session) {
  const cards = [createPick(session), createCard(session)];
  return {
    element: h("div", { id: "question-cards" }, cards.map(({ element }) => element)),
    update: (...moment) => cards.forEach((card) => card.update?.(...moment)),
  };
}

/** @type {Mechanic} */
export default {
  panel: (session) => ({ offer, now: createLead(session), cards: { show: createCards(session), players: createReport(session) } }),
  styles: new URL("./host.css", import.meta.url),
  words: {
    en: {
      "panel.quiz": "Your questions",
      "panel.quiz.plan": "All {count} questions will be asked, in about {minutes} min.",
      "panel.quiz.plan.one": "One question will be asked.",
      "panel.quiz.overrun": "They do not fit: the evening will run over by about {minutes} min. Choose a longer one, or ask fewer.",
      "panel.quiz.left-out": "Questions that have no place in the show, and are asked only if you pick them: {number}.",
      "panel.quiz.empty-round": "An act asks the round “{name}”, which has no questions.",
      "panel.quiz.pick": "Pick a question",
      "panel.quiz.prize-time": "The scores are final, so a question earns no points now.",
      "panel.quiz.asked": "asked",
      "panel.quiz.ask-this": "Ask",
      "panel.quiz.ask": "Ask the question",
      "panel.quiz.reveal": "Reveal the answer",
      "panel.quiz.answered": "{answered} of {of} have answered",
      "panel.quiz.next": "Next question",
      "panel.quiz.last": "That was the last question of this act",
      "panel.quiz.now": "Now",
      "panel.quiz.coming": "Next",
      "panel.quiz.poll": "A poll",
      "panel.quiz.awaited": "Yet to answer ({number}): {names}",
      "panel.quiz.missed": "Did not answer ({number}): {names}",
      "panel.quiz.all-in": "Everyone has answered",
      "panel.quiz.mistakes": "Wrong answers: {texts}",
      "panel.report": "Quiz report",
      "panel.report.open": "Questions and answers so far",
      "panel.report.hardest": "Hardest first",
      "panel.report.guests": "Each guest's answers",
      "panel.report.right": "{right} of {of} right",
      "panel.report.answered": "answers: {of}",
      "panel.report.yes": "✓",
      "panel.report.no": "✕",
      "panel.report.none": "No answer",
      "panel.report.workbook": "The download for Excel, under Results, has all of this.",
      "panel.report.more": "These are the {number} with the most points. The download for Excel, under Results, has everyone.",
      "panel.ask-room": "Ask the room",
      "panel.ask-room.hint": "Tick each right answer. With none ticked, it is a poll.",
      "panel.ask-open": "Type a question",
      "panel.ask-text": "Question",
      "panel.ask-answer-1": "Answer 1",
      "panel.ask-answer-2": "Answer 2",
      "panel.ask-answer-3": "Answer 3, if any",
      "panel.ask-answer-4": "Answer 4, if any",
      "panel.ask-right": "Right",
      "panel.ask-right.label": "Answer {number} is right",
      "panel.ask-right.empty": "An empty answer is ticked as right. Fill it in, or untick it.",
      "panel.ask-seconds": "Seconds to answer",
      "panel.ask-now": "Ask now",
      "panel.ask-poll": "Start the poll",
      "panel.done.ask": "The owl is asking it",
      "panel.refused.same answers": "Two answers read the same. Change one of them.",
      "panel.refused.no questions": "This round has had all of the show's questions. You can type one of your own.",
    },
  },
};
