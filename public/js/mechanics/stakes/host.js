/** @import {PanelSession} from "../../panel/session.js" */
/** @import {Mechanic, PanelPart, Projector, ProjectorPart} from "../mechanic.js" */
import { h, setText, show } from "../../dom.js";
import { owlIsTalking } from "../../field/scenery.js";
import { t } from "../../i18n.js";
import { button } from "../../panel/controls.js";
import { boonText, createDeadline, createDoubled } from "./clock.js";

/** @param {Projector} projector @returns {ProjectorPart} */
function onProjector({ heading, play }) {
  const [deadline, doubled] = [createDeadline(play), createDoubled(play)];
  const boon = h("p", { id: "boon", hidden: true });
  const advice = h("p", { id: "advice", hidden: true });
  heading.append(deadline.element, h("div", { id: "stakes" }, doubled.element, boon));
  heading.after(advice);
  return {
    update({ state, now }) {
      deadline.update(state, now);
      doubled.update(state, now);
      setText(boon, boonText(state));
      setText(advice, !deadline.element.hidden && !owlIsTalking({ state, now }) ? t("stakes.advice") : "");
      for (const line of [boon, advice]) show(line, line.textContent);
    },
  };
}

/** @param {PanelSession} session @returns {PanelPart} */
function onPanel(session) {
  const [deadline, doubled] = [createDeadline(), createDoubled()];
  const boon = h("span", { class: "hint" });
  const again = () => session.give({ method: "rematch", data: { round: session.state?.round }, confirmation: { key: "rematch" } });
  const rematch = button("rematch", again, "primary");
  const element = h("div", { id: "stakes" }, deadline.element, doubled.element, boon, rematch);
  return {
    now: {
      element,
      update(state, _panel, now) {
        deadline.update(state, now);
        doubled.update(state, now);
        setText(boon, boonText(state));
        show(boon, boon.textContent);
        show(rematch, state.ending === "lost");
        show(element, element.querySelector(":scope > :not([hidden])"));
      },
    },
  };
}

/** @type {Mechanic} */
export default {
  projector: onProjector,
  panel: onPanel,
  styles: new URL("./host.css", import.meta.url),
  words: {
    en: {
      "stakes.advice": "🗡️ A blade? Strike!\n🏮 None yet? Dazzle him to win time",
      "panel.rematch": "Rematch…",
      "panel.ask.rematch": "Fight him again?",
      "panel.ask.rematch.text": "The room goes back to the duel, and he is a fifth weaker. Points stay, and the winners' codes change.",
      "panel.ask.rematch.yes": "Rematch",
    },
    ru: {
      "stakes.advice": "🗡️ Есть клинок? Бейте!\n🏮 Ещё нет? Ослепите его и выиграйте время",
      "panel.rematch": "Реванш…",
      "panel.ask.rematch": "Сразиться ещё раз?",
      "panel.ask.rematch.text": "Все вернутся к дуэли, а он станет на пятую часть слабее. Очки останутся, а коды победителей изменятся.",
      "panel.ask.rematch.yes": "Реванш",
    },
  },
};
