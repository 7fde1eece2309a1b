// Every entry, for a host who wants one off the screens.

/** @import {PanelSession, Piece} from "../../api/host.js" */
/** @import {ListedEntry} from "../../wire.js" */
import { box, button, draft, form, phrase } from "../../api/host.js";
import { h, onChange, show, t } from "../../api/page.js";
import { privatePicture } from "./picture.js";
import { describe } from "./queue.js";

/** The rows change only when the host asks, so none moves under a finger. @param {PanelSession} session @returns {Piece} */
export function createList(session) {
  const search = draft("entries-search", { type: "search", maxlength: 60 });
  const list = h("ul", { class: "entry-rows" });
  const element = box("entries", form(refresh, search.element, button("entries-list", refresh)), list);
  const emptyOnChange = onChange((/** @type {number} */ _round) => list.replaceChildren());

  async function refresh() {
    const { ok, entries } = await session.send("entry.list", { text: search.input.value });
    if (ok) list.replaceChildren(...(entries.length ? entries.map(rowOf) : [h("li", null, t("panel.entries.none"))]));
  }

  /** @param {ListedEntry} listed */
  function rowOf(listed) {
    const { entry } = listed;
    let on = listed.status === "approved";
    const label = () => t(on ? "panel.take-down" : "panel.approve");
    const turn = h("button", { onclick: decide }, label());
    const erase = h("button", { class: "danger", onclick: remove }, t("panel.entries.erase"));
    const item = h("li", null, listed.photo && privatePicture(session.request, entry, true), describe(listed), h("div", { class: "row" }, turn, erase));

    async function decide() {
      const wanted = !on;
      if ((await session.send("entry.approve", { entry, on: wanted })).ok) on = wanted;
      turn.textContent = label();
    }
    async function remove() {
      if ((await session.ask({ key: "erase-entry" })) && (await session.send("entry.erase", { entry })).ok) item.remove();
    }
    return item;
  }

  return {
    element,
    update({ round }, { views }) {
      show(element, Object.keys(views.entries?.counts ?? {}).length);
      emptyOnChange(round);
    },
  };
}

/** What the screens show of a contest just now, each with a button that takes it down. @param {PanelSession} session @returns {Piece} */
export function createOnScreen(session) {
  const list = h("ul", { class: "entry-rows" });
  const element = h("details", { id: "on-screen" }, h("summary", null, h("b", null, phrase("panel.entries.on-screen"))), list);
  const render = onChange((/** @type {[entry: string, words: string][]} */ shown) => {
    const takeDown = (/** @type {string} */ entry) => () => session.send("entry.approve", { entry, on: false });
    const rows = shown.map(([entry, words]) => h("li", null, h("p", { dir: "auto" }, words), h("button", { onclick: takeDown(entry) }, t("panel.take-down"))));
    list.replaceChildren(...rows);
  });
  return {
    element,
    update({ challenge }) {
      /** @type {import("./picture.js").Card[]} */
      const shown = (challenge?.live.shown ?? []).filter((/** @type {object} */ it) => "entry" in it);
      show(element, shown.length);
      render(shown.map(({ entry, name, text }) => [entry, [name, text].filter(Boolean).join(": ")]));
    },
  };
}
