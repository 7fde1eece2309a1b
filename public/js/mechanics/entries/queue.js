// The host's queue. It shows one entry at a time, which stays until it is decided, so a tap means what the host saw.

/** @import {PanelSession, Piece} from "../../api/host.js" */
/** @import {ListedEntry} from "../../wire.js" */
import { button, row } from "../../api/host.js";
import { h, nameOf, onChange, setText, show, t } from "../../api/page.js";
import { privatePicture } from "./picture.js";

const LOOK_MS = 350; // before an entry that has just appeared can be decided
const ECHO_MS = 5000; // for which the server's queue may still list one that has been decided

/** Its words and its guest. @param {ListedEntry} entry */
export const describe = (entry) =>
  h(
    "p",
    null,
    entry.flagged && h("mark", null, t("panel.queue.flagged")),
    h("b", { dir: "auto" }, entry.text),
    h("bdi", { class: "hint" }, nameOf({ id: entry.player ?? "", name: entry.name })),
  );

/** @param {PanelSession} session @returns {Piece} */
export function createQueue(session) {
  /** @type {ListedEntry | undefined} */
  let current;
  /** This panel's decisions, the latest last. @type {{entry: ListedEntry, on: boolean, at: number}[]} */
  const decided = [];
  /** @type {HTMLImageElement | null} */
  let picture = null;
  let [shownAt, busy] = [0, false];

  const [title, card, last] = [h("h3"), h("div", { id: "queue-entry", "aria-live": "polite" }), h("span", { class: "hint", dir: "auto" })];
  const [decline, approve] = [button("decline", () => decide(false), "danger"), button("approve", () => decide(true), "primary")];
  const [choices, undoing] = [row(decline, approve), row(last, button("undo-entry", undo))];
  const element = h("div", { id: "queue" }, title, card, choices, undoing);
  for (const control of [decline, approve]) control.setAttribute("data-repeats", "");

  /** @param {ListedEntry} entry @param {boolean | null} on */
  async function send({ entry }, on) {
    busy = true;
    const reply = await session.send("entry.approve", { entry, on });
    busy = false;
    return reply;
  }

  /** @param {boolean} on */
  async function decide(on) {
    const entry = current;
    if (!entry || busy) return;
    const { ok, error } = await send(entry, on);
    if (ok) decided.push({ entry, on, at: performance.now() });
    if (ok || error === "no entry") current = undefined;
  }

  async function undo() {
    const latest = decided[decided.length - 1];
    if (!latest || busy) return;
    const { ok, error } = await send(latest.entry, null);
    if (ok || error === "no entry") decided.pop();
    if (ok) [current, shownAt] = [latest.entry, performance.now()];
  }

  const render = onChange((/** @type {ListedEntry | undefined} */ entry) => {
    picture = entry?.photo ? privatePicture(session.request, entry.entry) : null;
    shownAt = performance.now();
    card.replaceChildren(picture ?? "", entry ? describe(entry) : "");
  });

  /** The server lists only the first few, so one that it leaves out may still be waiting. @param {ListedEntry[]} queue @param {number} waiting of its kind */
  const hasLeft = (queue, waiting) =>
    !queue.some((it) => it.entry === current?.entry) && waiting <= queue.filter((it) => it.kind === current?.kind).length;

  return {
    element,
    update(_state, { views }) {
      /** @type {{queue?: ListedEntry[], counts?: Record<string, {waiting?: number}>}} */
      const { queue = [], counts = {} } = views.entries ?? {};
      const now = performance.now();
      const fresh = queue.filter((it) => !decided.some(({ entry, at }) => entry.entry === it.entry && now - at < ECHO_MS));
      const yields = current?.photo && fresh[0] && !fresh[0].photo; // lines cannot wait, and photos can
      if (current && (yields || (now - shownAt > ECHO_MS / 2 && hasLeft(queue, counts[current.kind]?.waiting ?? 0)))) current = undefined;
      current ??= fresh[0];
      render(current);

      const latest = decided[decided.length - 1];
      const mayUndo = latest && (current || now - latest.at < ECHO_MS * 3);
      const count = Object.values(counts).reduce((sum, it) => sum + (it.waiting ?? 0), 0);
      show(element, current || mayUndo);
      setText(title, current ? t("panel.queue", { count: Math.max(1, count) }) : t("panel.queue.empty"));
      decline.disabled = !current || busy || now - shownAt < LOOK_MS;
      approve.disabled = decline.disabled || Boolean(picture && !picture.naturalWidth);
      show(undoing, mayUndo);
      if (latest) setText(last, t(latest.on ? "panel.queue.approved" : "panel.queue.declined", { what: latest.entry.text || latest.entry.name }));
    },
  };
}
