/** @import {PanelSession} from "../../panel/session.js" */
/** @import {Look} from "../../wire.js" */
/** @import {Mechanic, PanelPart, Projector, ProjectorPart} from "../mechanic.js" */
import { drawPortrait } from "../../art/portrait.js";
import { h, onChange, setText, show } from "../../dom.js";
import { owlIsTalking } from "../../field/scenery.js";
import { mention, nameOf, t } from "../../i18n.js";
import { button } from "../../panel/controls.js";
import { deadlineOf } from "../boss/monster.js";
import { boonText, createDeadline, createDoubled } from "./clock.js";

const SOLVER_MS = 7000;

/** The first to solve the riddle, large, for a few seconds. @param {Projector["play"]} play */
function createSolver(play) {
  const element = h("section", { id: "solver", class: "card", hidden: true });
  const render = onChange((/** @type {string} */ name, /** @type {Look | undefined} */ look, /** @type {string | undefined} */ costume) => {
    const canvas = h("canvas", { width: 320, height: 320, "aria-hidden": true });
    element.replaceChildren(look ? canvas : "", h("h2", null, name), h("p", null, t("stakes.solver")));
    if (look) drawPortrait(canvas, look, costume);
  });
  let solvedAt = 0;
  /** @type {NonNullable<ProjectorPart["update"]>} */
  function update({ state, now }) {
    const solver = state.riddle?.solver;
    if (solver && !solvedAt) play("win");
    solvedAt = solver ? solvedAt || now : 0;
    show(element, now < solvedAt + SOLVER_MS);
    const seen = state.walkers.find(({ id }) => id === solver?.id);
    render(element.hidden ? "" : mention(nameOf(solver)), seen?.look, seen?.costume);
  }
  return { element, update };
}

/** @param {Projector} projector @returns {ProjectorPart} */
function onProjector({ heading, play }) {
  const [deadline, doubled, solver] = [createDeadline(play), createDoubled(play), createSolver(play)];
  const boon = h("p", { id: "boon", hidden: true });
  const advice = h("p", { id: "advice", hidden: true });
  heading.append(deadline.element, h("div", { id: "stakes" }, doubled.element, boon));
  heading.after(solver.element, advice);
  return {
    update({ state, now }) {
      deadline.update(state, now);
      doubled.update(state, now);
      solver.update({ state, now });
      setText(boon, boonText(state));
      setText(advice, deadlineOf(state) && !owlIsTalking({ state, now }) ? t("stakes.advice") : "");
      for (const line of [boon, advice]) show(line, line.textContent);
    },
  };
}

/** @param {PanelSession} session @returns {PanelPart} */
function onPanel(session) {
  const [deadline, doubled] = [createDeadline(), createDoubled()];
  const boon = h("span", { class: "hint" });
  const again = () => session.give({ method: "rematch", data: { round: session.state?.round }, question: { key: "rematch" } });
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
      "stakes.solver": "solved the riddle first!",
      "stakes.advice": "🗡️ A blade? Strike!\n🏮 None yet? Dazzle him to win time",
      "panel.rematch": "Rematch…",
      "panel.ask.rematch": "Fight him again?",
      "panel.ask.rematch.text": "The room goes back to the duel, and he is a fifth weaker. Points stay, and the winners' codes change.",
      "panel.ask.rematch.yes": "Rematch",
    },
    ru: {
      "stakes.solver": "разгадывает загадку раньше всех!",
      "stakes.advice": "🗡️ Есть клинок? Бейте!\n🏮 Ещё нет? Ослепите его и выиграйте время",
      "panel.rematch": "Реванш…",
      "panel.ask.rematch": "Сразиться ещё раз?",
      "panel.ask.rematch.text": "Все вернутся к дуэли, а он станет на пятую часть слабее. Очки останутся, а коды победителей изменятся.",
      "panel.ask.rematch.yes": "Реванш",
    },
  },
};
