/** @import {Result, Turn} from "./kind.js" */
import { h, onChange } from "../dom.js";
import { nameOf, t } from "../i18n.js";

/** The card that names the winners, and says what the result is worth. */
export function createResultCard() {
  const element = h("div", { class: "challenge-result" });
  const render = onChange(
    (/** @type {string[][]} */ rows, /** @type {string[][]} */ lines) =>
      void element.replaceChildren(
        h("ol", { hidden: !rows.length }, rows.map(([name, figure]) => h("li", null, h("bdi", null, name), h("b", null, figure)))),
        ...lines.map(([kind, text]) => h("p", { class: kind }, text)),
      ),
  );
  return {
    element,
    /** @param {Turn} turn @param {Result} result @param {number} earned by this player */
    update(turn, { note = "", figure }, earned) {
      const { named = [] } = turn.challenge;
      const lines = [
        ["remark", note],
        ["earned", earned > 0 ? t("challenge.earned", { count: earned }) : ""],
      ];
      render(
        named.filter(({ name }) => name).map((row) => [nameOf(row), figure?.(row) ?? ""]),
        lines.filter(([, text]) => text),
      );
    },
  };
}
