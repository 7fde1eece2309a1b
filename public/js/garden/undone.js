import { h, setText, show } from "../dom.js";
import { t } from "../i18n.js";

/** @param {string} entry as `redo` names it */
function describe(entry) {
  const [kind, item] = entry.split(".");
  return t(`garden.undone.${kind}`, item ? { item: t(`garden.item.${item}`) } : {});
}

/** Says what play was lost, until the player dismisses it. @param {() => void} dismiss */
export function createUndoneNote(dismiss) {
  const [text, button] = [h("p", { role: "alert" }), h("button", { type: "button", onclick: dismiss })];
  const element = h("div", { class: "garden-undone", hidden: true }, text, button);
  return {
    element,
    /** @param {string[]} undone */
    update(undone) {
      show(element, undone.length);
      setText(text, undone.length ? t("garden.undone", { moves: undone.map(describe).join(", ") }) : "");
      setText(button, t("garden.undone.dismiss"));
    },
  };
}
