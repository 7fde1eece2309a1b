/** @import {Mechanic, Projector, ProjectorPart} from "../../api/mechanic.js" */
/** @import {Look} from "../../wire.js" */
import { drawPortrait } from "../../api/art.js";
import { phrase } from "../../api/host.js";
import { h, language, mention, nameOf, onChange, setText, show, t } from "../../api/page.js";
import { createCard } from "./card.js";

const SOLVER_MS = 7000;

/** The first to solve the riddle, large, for a few seconds. @param {Projector["play"]} play */
function createSolver(play) {
  const element = h("section", { id: "solver", class: "card", hidden: true });
  const render = onChange((/** @type {string} */ name, /** @type {Look | undefined} */ look, /** @type {string | undefined} */ costume) => {
    const canvas = h("canvas", { width: 320, height: 320, "aria-hidden": true });
    element.replaceChildren(look ? canvas : "", h("h2", null, name), h("p", null, t("riddle.solver")));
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

/** @type {Mechanic} */
export default {
  projector({ heading, cards, play }) {
    const [render, solver] = [createCard(cards), createSolver(play)];
    heading.after(solver.element);
    return {
      update(moment) {
        render(moment.state.riddle);
        solver.update(moment);
      },
    };
  },
  panel(session) {
    const word = h("b", { id: "magic-word", "aria-live": "polite" });
    const peek = h("button", { id: "peek", onclick: () => (peeking = !peeking) });
    const label = h("span", { class: "hint" }, phrase("panel.word"));
    let peeking = false;
    session.witness((event) => event.type === "reset" && (peeking = false));
    const element = h("div", { class: "aside" }, h("span", null, label, word), peek);
    return {
      surprise: {
        element,
        update(_state, panel) {
          show(element, panel.mechanics.includes("riddle"));
          const { magicWord = [], translations = {} } = panel.views.riddle ?? {};
          setText(word, peeking ? [...new Set([...(translations[language()] ?? []), ...magicWord])].join(", ") : "••••••");
          setText(peek, t(peeking ? "panel.word.hide" : "panel.word.show"));
        },
      },
    };
  },
  styles: new URL("./host.css", import.meta.url),
  words: {
    en: {
      "riddle.solver": "solved the riddle first!",
      "panel.word": "The magic word",
      "panel.word.show": "Show",
      "panel.word.hide": "Hide",
    },
  },
};
