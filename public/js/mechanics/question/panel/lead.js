// What the host needs in order to lead a quiz: the question with its answer, who is still thinking, and what comes next.

/** @import {PanelSession, Piece} from "../../../api/host.js" */
/** @import {PanelPart} from "../../../api/mechanic.js" */
import { secondsTo } from "../../../api/challenge.js";
import { h, onChange, setText, show, t } from "../../../api/page.js";
import { createPicture } from "../picture.js";
import { placeOf, readable, spellNumber } from "../text.js";

/**
 * @typedef {{text: string, solution: string | number | null, explanation: string, round: string, place: number[] | null}} Card
 * @typedef {Card & {awaited: number, names: string[], mistakes: [string, number][], endsAct: boolean}} Current
 * @typedef {{left?: number, fit?: import("./fit.js").Fit, next?: Card, follows?: boolean, now?: Current, reported?: number}} Quiz
 */

/** @param {PanelSession["panel"]} panel @returns {Quiz} */
export const quizOf = (panel) => panel?.views.question?.quiz ?? {};

/** @param {NonNullable<PanelSession["panel"]>} panel */
const isOffered = ({ next }) => next.method === "challenge.start" && next.data.kind === "question";

/** @type {NonNullable<PanelPart["offer"]>} */
export function offer({ challenge }, panel) {
  const [{ now, next, follows }, { key, method, data }] = [quizOf(panel), panel.next];
  if (!method) return undefined;
  const go = (/** @type {string} */ title, note = "") => /** @type {const} */ ({ kind: "go", title: t(title), note, order: { method, data } });
  if (!challenge) return isOffered(panel) && next ? go("panel.quiz.ask", placeOf(next)) : undefined;
  if (now && key === "reveal") return go("panel.quiz.reveal", t("panel.quiz.answered", challenge.live));
  if (!now || key !== "next") return undefined;
  return next && follows ? go("panel.quiz.next", placeOf(next)) : go("panel.challenge.go-on", now.endsAct ? t("panel.quiz.last") : "");
}

/** @param {string} heading @param {Card} card */
function described(heading, { text, solution, explanation, ...card }) {
  const answer = typeof solution === "number" ? spellNumber(solution) : solution;
  return [
    h("h3", null, [t(heading), placeOf(card)].filter(Boolean).join(" · ")),
    h("p", { dir: "auto" }, readable(text)),
    h("b", { dir: "auto" }, answer ? `✓ ${readable(answer)}` : t("panel.quiz.poll")),
    h("p", { class: "hint", dir: "auto" }, readable(explanation)),
  ];
}

/** @param {Current} now @param {boolean} isOver */
function roomOf({ awaited, names, mistakes }, isOver) {
  const listed = (/** @type {string[]} */ items) => items.map((it) => `\u2068${it}\u2069`).join(", ");
  if (isOver && mistakes.length) return t("panel.quiz.mistakes", { texts: listed(mistakes.map(([text, count]) => `${text} ×${count}`)) });
  if (!awaited) return t("panel.quiz.all-in");
  return t(isOver ? "panel.quiz.missed" : "panel.quiz.awaited", { number: awaited, names: listed(names) + (awaited > names.length ? "…" : "") });
}

/** @param {PanelSession} session @returns {Piece} */
export function createLead(session) {
  const [current, coming, room, clock] = [h("div"), h("div", { id: "quiz-next" }), h("p", { id: "quiz-room" }), h("span", { role: "timer" })];
  const pause = h("button", { id: "quiz-pause", onclick: () => session.send("pause", { on: true }) });
  const picture = createPicture(false);
  const running = h("div", { id: "quiz-now" }, current, picture.element, h("div", { class: "quiz-clock" }, room, clock, pause));
  const element = h("div", { id: "quiz-lead" }, running, coming);
  /** @type {(root: HTMLElement, heading: string) => (card?: Card) => void} */
  const painter = (root, heading) => onChange((card) => root.replaceChildren(...(card ? described(heading, card) : [])));
  const [paintCurrent, paintComing] = [painter(current, "panel.quiz.now"), painter(coming, "panel.quiz.coming")];
  return {
    element,
    update({ challenge }, panel, time) {
      const { now, next, follows } = quizOf(panel);
      const isComing = next && (follows || isOffered(panel));
      show(element, now || isComing);
      show(running, now);
      show(coming, isComing);
      paintCurrent(now);
      picture.update(challenge);
      paintComing(next);
      if (!now || !challenge) return;
      setText(room, roomOf(now, Boolean(challenge.until)));
      const seconds = secondsTo(challenge.endsAt, Math.max(challenge.startsAt, challenge.pausedAt ?? time));
      setText(clock, challenge.until ? "" : t("question.took", { seconds }));
      setText(pause, t("panel.pause"));
      show(pause, !challenge.until && !panel.paused);
    },
  };
}
