/** @import {PanelSession, Piece} from "../../../api/host.js" */
import { box, phrase, retryKey } from "../../../api/host.js";
import { h, onChange, setText, show, t } from "../../../api/page.js";
import { readable } from "../text.js";
import { verdictOf } from "./fit.js";
import { quizOf } from "./lead.js";

/** A question may take the place of a result that waits for the host. @param {NonNullable<PanelSession["state"]>} state */
export const canAsk = ({ challenge }) => !challenge || Boolean(challenge.waits && challenge.until);

/** The show's questions, of which the host may ask any. @param {PanelSession} session @returns {Piece} */
export function createPick(session) {
  const [verdict, prizeTime, list] = [h("p", { id: "quiz-fit" }), h("p", { class: "hint" }, phrase("panel.quiz.prize-time")), h("ol")];
  const all = h("details", { ontoggle: fetchList }, h("summary", null, h("b", null, phrase("panel.quiz.pick"))), prizeTime, list);
  const element = box("quiz", verdict, all);
  /** It changes with the room, so a press after a lost reply asks nothing twice. */
  let key = retryKey();

  /** @param {{pick: number, text: string, round: string, asked: boolean}} question */
  function row({ pick, text, round, asked }) {
    const onclick = () => session.send("challenge.start", { kind: "question", key: `${pick} ${key}`, pick, wait: true }, "panel.done.ask");
    const notes = [round, asked && t("panel.quiz.asked")].filter(Boolean).join(" · ");
    const label = h("span", null, h("bdi", null, readable(text)), h("span", { class: "hint" }, notes));
    return h("li", null, label, h("button", { onclick, disabled: !(session.state && canAsk(session.state)) }, t("panel.quiz.ask-this")));
  }

  async function fetchList() {
    const reply = all.open && (await session.send("question.list"));
    if (reply && reply.ok) list.replaceChildren(...reply.questions.map(row));
  }

  const follow = onChange((/** @type {unknown[]} */ ..._causes) => {
    key = retryKey();
    fetchList();
  });

  return {
    element,
    update(state, panel) {
      const { fit, left } = quizOf(panel);
      show(element, fit);
      if (!fit) return;
      const { text, warns } = verdictOf(fit);
      setText(verdict, text);
      verdict.className = warns ? "note" : "hint";
      show(prizeTime, state.playing.last);
      follow(left, canAsk(state), state.challenge?.id, state.views.show?.revision);
    },
  };
}
