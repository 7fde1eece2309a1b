/** @import {Desk, Piece, Standing} from "../desk.js" */
import { h, setText, show } from "../../dom.js";
import { t } from "../../i18n.js";
import { box, draft } from "../controls.js";
import { createPlayerRow } from "./player-row.js";

const TYPING_MS = 150;
const REFRESH_MS = 2000;
const MOST_FOUND = 50;

/**
 * Finds players among thousands. Rows are kept between searches, so that focus and half-typed text stay.
 * @param {Desk} desk
 * @returns {Piece}
 */
export function createPlayers(desk) {
  const search = draft("search", { type: "search", maxlength: 100, spellcheck: "false" });
  const list = h("div", { id: "found" });
  const summary = h("p", { id: "found-summary", class: "hint" });
  const element = box("players", search.element, summary, list);
  /** @type {Map<string, ReturnType<typeof createPlayerRow>>} */
  const rows = new Map();
  let dueAt = 0;
  let searches = 0;

  const openRow = () => [...rows.values()].find((row) => row.element.open);

  /** @param {Standing[]} players */
  function arrange(players) {
    for (const [id, row] of rows) {
      if (players.some((player) => player.id === id)) continue;
      row.element.remove();
      rows.delete(id);
    }
    players.forEach((player, index) => {
      const row = rows.get(player.id) ?? createPlayerRow(desk, player, refreshSoon);
      rows.set(player.id, row);
      row.set(player);
      if (list.children[index] !== row.element) list.insertBefore(row.element, list.children[index] ?? null);
    });
  }

  /** While the host works on one player the list holds still, and only that player is looked up. */
  async function refresh() {
    const [ticket, working] = [++searches, openRow()];
    dueAt = performance.now() + REFRESH_MS;
    const reply = await desk.connection.call("player.search", { text: working?.id ?? search.input.value });
    if (!reply.ok || ticket !== searches || working !== openRow()) return;
    const same = reply.players.find((/** @type {Standing} */ { id }) => id === working?.id);
    if (same) working?.set(same);
    else arrange(reply.players);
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
  desk.witness((event) => {
    if (event.type === "name") rows.get(event.player)?.set({ name: event.name });
    if (event.type === "name" || event.type === "snapshot") refreshSoon();
  });

  return {
    element,
    update(_state, { players, people }) {
      if (element.offsetParent && !document.hidden && performance.now() >= dueAt) refresh();
      for (const row of rows.values()) row.set({});
      const found = rows.size >= MOST_FOUND ? "more" : search.input.value && !rows.size ? "none" : "all";
      setText(summary, t(`panel.found.${found}`, { players, people, most: MOST_FOUND }));
      show(list, rows.size);
    },
  };
}
