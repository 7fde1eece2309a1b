/** @import {Mechanic} from "../mechanic.js" */
import { h, setText } from "../../dom.js";
import { phrase } from "../../host/phrase.js";
import { t } from "../../i18n.js";
import { createCard } from "./index.js";

/** @type {Mechanic} */
export default {
  projector({ cards }) {
    const render = createCard(cards);
    return { update: ({ state }) => render(state.riddle) };
  },
  panel(session) {
    const word = h("b", { id: "magic-word", "aria-live": "polite" });
    const peek = h("button", { id: "peek", onclick: () => (peeking = !peeking) });
    const label = h("span", { class: "hint" }, phrase("panel.word"));
    let peeking = false;
    session.witness((event) => event.type === "reset" && (peeking = false));
    return {
      surprise: {
        element: h("div", { class: "aside" }, h("span", null, label, word), peek),
        update(_state, panel) {
          setText(word, peeking ? panel.magicWord.join(", ") : "••••••");
          setText(peek, t(peeking ? "panel.word.hide" : "panel.word.show"));
        },
      },
    };
  },
  words: {
    en: {
      "panel.word": "The magic word",
      "panel.word.show": "Show",
      "panel.word.hide": "Hide",
    },
    ru: {
      "panel.word": "Волшебное слово",
      "panel.word.show": "Показать",
      "panel.word.hide": "Скрыть",
    },
  },
};
