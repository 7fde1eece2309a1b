/** @import {PanelSession, Piece} from "../../api/host.js" */
/** @import {Mechanic, PanelPart} from "../../api/mechanic.js" */
import { box, draft, form, phrase, sendOnce, toggle } from "../../api/host.js";
import { h, t } from "../../api/page.js";
import { readings } from "./stones.js";

/** @param {PanelSession} session @returns {Piece} */
function createCard(session) {
  const prompt = draft("epitaphs-prompt", { maxlength: 80 });
  const submit = h("button", { id: "epitaphs-start" }, phrase("panel.epitaphs-start"));
  const trust = toggle(session, "epitaphs-trust", "entry.trust");

  async function start() {
    if (!(await sendOnce(session, "challenge.start", { kind: "epitaphs", text: prompt.input.value })).ok) return;
    prompt.input.value = "";
    prompt.keep();
  }

  return {
    element: box("epitaphs", form(start, prompt.element, submit), trust.element),
    update({ challenge }, { views }) {
      submit.disabled = Boolean(challenge);
      trust.set(Boolean(views.entries?.trusted));
    },
  };
}

/** A host who has read enough need not wait. @type {NonNullable<PanelPart["offer"]>} */
function offer({ challenge }, { paused }) {
  if (challenge?.kind !== "epitaphs" || challenge.live.stage !== "reading" || challenge.live.approved < 2 || paused) return undefined;
  const order = { method: "challenge.reveal", data: { challenge: challenge.id, stage: challenge.stage } };
  return { kind: "go", title: t("panel.epitaphs.judge"), note: t("panel.epitaphs.judge.note"), order };
}

/** @type {Mechanic} */
export default {
  field: () => readings,
  panel: (session) => ({ offer, cards: { show: createCard(session) } }),
  words: {
    en: {
      "cue.epitaphs": "Someone has passed on, and the stone is blank. One line each, and make it good!",
      "panel.epitaphs": "Epitaphs",
      "panel.epitaphs.hint": "Guests write a line, you approve some, and the room judges those.",
      "panel.epitaphs-prompt": "Your prompt, or nothing for the owl's",
      "panel.epitaphs-start": "Start",
      "panel.epitaphs-trust": "Trust the room",
      "panel.epitaphs-trust.hint": "Lines show without your approval, unless the filter catches them. Photos always wait.",
      "panel.epitaphs.judge": "Start the judging",
      "panel.epitaphs.judge.note": "The room judges the lines that you have approved.",
    },
  },
};
