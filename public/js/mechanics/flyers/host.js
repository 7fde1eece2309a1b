/** @import {Mechanic} from "../../api/mechanic.js" */
import { button, row, sendOnce } from "../../api/host.js";
import { h, setText, t } from "../../api/page.js";

/** @type {Mechanic} */
export default {
  panel(session) {
    const witch = button("witch", () => sendOnce(session, "flyer.special", { kind: "witch" }, "panel.done.witch"));
    const wave = h("button", { id: "wave", onclick: () => sendOnce(session, "flyers.burst", {}, "panel.done.wave") });
    return {
      surprise: {
        element: row(witch, wave),
        update: ({ limits }) => setText(wave, t("panel.wave", { count: limits.burst })),
      },
    };
  },
  words: {
    en: {
      "panel.figure.zombies": "Zombies shot",
      "panel.figure.shots": "Flyers shot",
      "panel.witch": "Send the witch",
      "panel.wave": "Wave of {count}",
      "panel.bonus-zombies": "Zombies",
      "panel.done.witch": "The witch is in the air",
      "panel.done.wave": "A wave is on its way",
    },
  },
};
