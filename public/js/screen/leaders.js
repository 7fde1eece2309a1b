/** @import {Snapshot, TopRow} from "../wire.js" */
import { h, onChange, show } from "../dom.js";
import { phrase } from "../host/phrase.js";
import { formatNumber, t } from "../i18n.js";
import { ranked } from "../state/room.js";

const SHOWN = 5;

/** The best few. @param {HTMLElement} root */
export function createLeaders(root) {
  const list = h("ol");
  const board = h("section", { id: "leaders", hidden: true }, h("h2", null, phrase("screen.leaders")), list);
  root.append(board);
  const render = onChange((/** @type {TopRow[]} */ top) => {
    show(board, top.length);
    const rows = ranked(top).map(({ name, points, rank }) =>
      h(
        "li",
        { "data-rank": rank },
        h("i", null, rank),
        h("bdi", null, name || t("someone")),
        h("b", null, formatNumber(points)),
      ),
    );
    list.replaceChildren(...rows);
  });
  return { update: (/** @type {Snapshot} */ state) => render(state.top.slice(0, SHOWN)) };
}
