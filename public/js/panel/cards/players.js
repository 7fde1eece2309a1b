/** @import {PanelPart} from "../../api/mechanic.js" */
/** @import {PanelSession, Piece, Standing} from "../session.js" */
import { h, setText, show } from "../../dom.js";
import { t } from "../../i18n.js";
import { box, draft } from "../controls.js";
import { loadGrants } from "../grants.js";
import { createPlayerRow } from "./player-row.js";

const TYPING_MS = 150;
const REFRESH_MS = 2000;
const MOST_FOUND = 50;

/**
 * Finds players among thousands. Rows are kept between searches, so that focus and half-typed text stay.
 * @param {PanelSession} session
 * @param {PanelPart[]} parts the mechanics
 * @returns {Piece}
 */
export function createPlayers(session, parts) {
  const search = draft("search", { type: "search", maxlength: 100, spellcheck: "false" });
  const list = h("div", { id: "found" });
  const summary = h("p", { id: "found-summary", class: "hint" });
  const element = box("players", search.element, summary, list);
  /** @type {Map<string, ReturnType<typeof createPlayerRow>>} */
  const rows = new Map();
  let dueAt = 0;
  let searches = 0;

  const openRow = () => [...rows.values()].find((row) => row.element.open);

  /** The rows down to the open one keep their places, so that no button moves from under the host's finger. */
  function heldIds() {
    const shown = [...list.children].map((element) => element.getAttribute("data-player") ?? "");
    return shown.slice(0, shown.indexOf(openRow()?.id ?? "") + 1);
  }

  /** @param {Standing[]} players */
  function arrange(players) {
    const found = new Map(players.map((player) => [player.id, player]));
    for (const [id, row] of rows) {
      if (found.has(id)) continue;
      row.element.remove();
      rows.delete(id);
    }
    const held = heldIds().flatMap((id) => found.get(id) ?? []);
    [...new Set([...held, ...found.values()])].forEach((player, index) => {
      const row = rows.get(player.id) ?? createPlayerRow(session, parts, player, refreshSoon);
      rows.set(player.id, row);
      row.set(player);
      if (list.children[index] !== row.element) list.insertBefore(row.element, list.children[index] ?? null);
    });
    renderRows();
  }

  function renderRows() {
    const grants = loadGrants(session);
    for (const row of rows.values()) row.update(Boolean(session.panel?.locked), grants);
    show(list, rows.size);
  }

  /** The open row is looked up by its id too, so that it stays when it no longer matches the search. */
  async function refresh() {
    const [ticket, working] = [++searches, openRow()];
    dueAt = performance.now() + REFRESH_MS;
    const texts = working ? [search.input.value, working.id] : [search.input.value];
    const replies = await Promise.all(texts.map((text) => session.connection.call("player.search", { text })));
    if (replies.some(({ ok }) => !ok) || ticket !== searches || working !== openRow()) return;
    arrange(replies.flatMap(({ players }) => players));
  }

  function refreshSoon() {
    dueAt = Math.min(dueAt, performance.now() + TYPING_MS);
  }

  /** @param {EventTarget | null} kept */
  function closeRowsBut(kept) {
    for (const row of rows.values()) if (row.element !== kept) row.element.open = false;
    refreshSoon();
  }

  search.input.addEventListener("input", () => closeRowsBut(null));
  list.addEventListener(
    "toggle",
    ({ target }) => (/** @type {HTMLDetailsElement} */ (target).open ? closeRowsBut(target) : refreshSoon()),
    true,
  );
  session.witness((event) => {
    if (event.type === "name" || event.type === "snapshot") refreshSoon();
  });

  return {
    element,
    update(_state, { players, people }) {
      if (!element.offsetParent || document.hidden) return;
      if (performance.now() >= dueAt) refresh();
      renderRows();
      const found = rows.size >= MOST_FOUND ? "more" : search.input.value && !rows.size ? "none" : "all";
      setText(summary, t(`panel.found.${found}`, { players, people, most: MOST_FOUND }));
    },
  };
}
