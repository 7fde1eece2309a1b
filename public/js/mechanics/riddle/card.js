/** @import {Riddle} from "../../wire.js" */
import { h, language, onChange, show, t } from "../../api/page.js";

/** The clue to the magic word, the letters uncovered so far, and the latest hint. @param {HTMLElement} root */
export function createCard(root) {
  const card = h("section", { class: "card riddle", "aria-live": "polite", hidden: true });
  root.append(card);
  const render = onChange((/** @type {Riddle | null} */ riddle) => {
    show(card, riddle);
    if (!riddle) return;
    const { text, custom, hint } = riddle;
    const mask = riddle.translations?.[language()] ?? riddle.mask;
    const letters = [...mask.replace(/\s/g, "")].map((letter) => (/\p{L}/u.test(letter) ? letter : ""));
    const spelled = t("riddle.mask", { mask: letters.map((letter) => letter || "?").join(" ") });
    const tiles = letters.map((letter) => h("span", null, letter));
    card.replaceChildren(
      h("p", { class: "riddle-text", dir: "auto" }, custom ? text : t("riddle.text")),
      mask && h("p", { class: "riddle-mask", role: "img", "aria-label": spelled }, tiles),
      !custom && hint > 0 && t(`riddle.hint.${hint}`) ? h("p", { class: "riddle-hint" }, t(`riddle.hint.${hint}`)) : "",
    );
  });
  return render;
}
