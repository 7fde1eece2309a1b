// What guests have entered in contests: the host's queue, and the winners that a phone can look up.

/** @import {Mechanic, PhonePart} from "../../api/mechanic.js" */
/** @import {Honour} from "./picture.js" */
import { byId, h, nameOf, onChange, t } from "../../api/page.js";
import { pictureOf } from "./picture.js";

/** @param {Honour} honour */
const honourRow = (honour) =>
  h(
    "li",
    null,
    honour.photo ? pictureOf(honour, true) : h("span", { "aria-hidden": true }, t(`honour.${honour.kind}.icon`)),
    h("p", null, h("small", null, t(`honour.${honour.kind}`)), h("bdi", null, nameOf(honour)), honour.text && h("q", { dir: "auto" }, honour.text)),
  );

/** Under the top ten, and at the ending. @returns {PhonePart} */
function onPhone() {
  const lists = [0, 1].map(() => h("ul", { class: "honours" }));
  const render = onChange((/** @type {Honour[]} */ winners) => {
    for (const list of lists) list.replaceChildren(...winners.map(honourRow));
  });
  return {
    mount() {
      byId("crowd").before(lists[0]);
      byId("own-figures").before(lists[1]);
    },
    update: ({ state }) => render((state.views.entries?.honours ?? []).filter((/** @type {Honour} */ it) => it.place === 1)),
  };
}

/** @type {Mechanic} */
export default {
  phone: onPhone,
  host: () => import("./host.js"),
  styles: new URL("./entries.css", import.meta.url),
  words: {
    en: {
      "entries.votes.one": "{count} vote",
      "entries.votes": "{count} votes",
      "entries.tied": "It was a tie, so the owl chose.",
    },
  },
};
