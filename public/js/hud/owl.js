/** @import {Snapshot} from "../wire.js" */
import { h, onChange } from "../dom.js";
import { owlText } from "../i18n.js";

/** The owl's speech bubble, which screen readers read out. @param {HTMLElement} root */
export function createOwlBubble(root) {
  const region = h("div", { class: "owl", "aria-live": "polite" });
  root.append(region);
  const render = onChange((/** @type {string} */ text) => {
    const face = h("span", { class: "owl-face" });
    region.replaceChildren(text && h("div", { class: "owl-bubble" }, face, h("p", { dir: "auto" }, text)));
  });
  return {
    /** @param {Snapshot} state @param {number} now */
    update(state, now) {
      const line = state.owl.find(({ startedAt, until }) => startedAt <= now && now < until);
      render(line ? owlText(line) : "");
    },
  };
}
