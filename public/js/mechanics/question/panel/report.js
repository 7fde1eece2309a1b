// The panel's report: how hard each question was, and what each guest answered.

/** @import {PanelSession, Piece} from "../../../api/host.js" */
import { box, phrase } from "../../../api/host.js";
import { formatNumber, h, language, onChange, show, t } from "../../../api/page.js";
import { readable, spellNumber } from "../text.js";
import { quizOf } from "./lead.js";

/**
 * @typedef {{number: number, text: string, solution: string | number, answered: number, right: number, share: number | null}} Tally
 * @typedef {{name: string, replies: Record<number, string | number>, right: number[]}} Paper
 */

/** @param {string | number} answer */
const spelled = (answer) => h("bdi", null, typeof answer === "number" ? spellNumber(answer) : readable(answer));

/** @param {Tally} tally */
function questionLine({ number, text, solution, answered, right, share }) {
  const figure = share === null ? "" : share.toLocaleString(language(), { style: "percent" });
  const counted = t(share === null ? "panel.report.answered" : "panel.report.right", { right: formatNumber(right), of: formatNumber(answered) });
  const about = h("span", null, `${number}. `, spelled(text), h("span", { class: "hint" }, "✓ ", spelled(solution), ` · ${counted}`));
  return h("li", null, about, h("b", null, figure), share !== null && h("meter", { value: share, "aria-hidden": true }));
}

/** Its lines are built when it is opened. @param {Paper} paper @param {Tally[]} questions */
function guestRow({ name, replies, right }, questions) {
  /** @param {Tally} question */
  function line({ number, text }) {
    const verdict = !(number in replies) ? "none" : right.includes(number) ? "yes" : "no";
    const reply = h("span", { class: `report-${verdict}` }, t(`panel.report.${verdict}`), " ", spelled(replies[number] ?? ""));
    return h("li", null, h("span", null, h("span", { class: "hint" }, `${number}. `, spelled(text)), reply));
  }
  const lines = h("ul", { class: "report-lines" });
  const ontoggle = () => lines.replaceChildren(...[...questions].sort((a, b) => a.number - b.number).map(line));
  const score = h("b", null, t("panel.report.right", { right: right.length, of: questions.length }));
  return h("details", { ontoggle }, h("summary", null, h("bdi", null, name), score), lines);
}

/** @param {PanelSession} session @returns {Piece} */
export function createReport(session) {
  const body = h("div", { class: "report" });
  const opener = h("details", null, h("summary", null, h("b", null, phrase("panel.report.open"))), body);
  const element = box("report", opener);

  const refresh = onChange(async (/** @type {boolean} */ open, /** @type {unknown[]} */ ..._causes) => {
    const reply = open && (await session.send("question.report"));
    if (!reply || !reply.ok) return;
    const { questions, papers, more } = reply;
    body.replaceChildren(
      h("h3", null, t("panel.report.hardest")),
      h("ul", { class: "report-lines" }, questions.map(questionLine)),
      h("h3", null, t("panel.report.guests")),
      ...papers.map((/** @type {Paper} */ paper) => guestRow(paper, questions)),
      h("p", { class: "hint" }, t(more ? "panel.report.more" : "panel.report.workbook", { number: papers.length })),
    );
  });

  return {
    element,
    update(_state, panel) {
      const { reported } = quizOf(panel);
      show(element, Boolean(reported));
      refresh(opener.open && session.status() === "online", String(reported), language());
    },
  };
}
