/** @import {Editor} from "../form.js" */
import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { baseOf } from "../document.js";
import { action, group, labelled, listButtons } from "../fields.js";

const MOST_ACTS = 60;

/** Which acts play, in which order. The last is the ending, and stays there. @param {Editor} editor */
export function acts(editor) {
  const { draft, shipped, redraw } = editor;
  const words = { ...editor.usualWords(), ...draft.show().words?.en };
  const title = (/** @type {string} */ name) => words[`act.${name}`] ?? name;
  /** @type {{name: string}[][]} */
  const [chosen, offered] = [draft.show().acts, baseOf(draft.show(), shipped).show.acts.slice(0, -1)];
  const ending = chosen.length - 1;
  const rows = chosen.map(({ name }, index) =>
    h(
      "li",
      null,
      h("span", null, h("b", null, `${index + 1}. ${title(name)}`), h("span", { class: "hint" }, words[`ahead.${name}`])),
      index < ending && listButtons(editor, "acts", index, title(name), { movable: ending, least: 2 }),
    ),
  );
  const choice = h("select", null, offered.map(({ name }) => h("option", { value: name }, title(name))));
  choice.selectedIndex = Math.max(0, offered.findIndex(({ name }) => !chosen.some((act) => act.name === name)));

  function add() {
    draft.set({ acts: [...chosen.slice(0, ending), { name: choice.value }, chosen[ending]] });
    redraw(`acts.${ending}.up`);
  }

  const adder = h("div", { class: "row" }, labelled("act", choice), action("act-add", add, { disabled: chosen.length >= MOST_ACTS }));
  return [group("acts", h("p", { class: "note" }, t("editor.acts.later")), h("ol", { class: "items" }, rows), adder)];
}
