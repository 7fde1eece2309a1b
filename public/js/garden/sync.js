// Keeps the phone's garden and the server's the same. Each command shows at once, and leaves later in a batch that is
// repeated until it is answered. After a fetch, what is still unsent is done again on the server's garden.

/** @import {Connection} from "../net/connection.js" */
/** @import {Reply} from "../wire.js" */
/** @import {Batch, Entries} from "./journal.js" */
/** @import {Catalogue, Intent, VisibleAction} from "./rules.js" */
import { retryKey } from "../net/retry-key.js";
import { createJournal } from "./journal.js";
import { redo, wasWiped } from "./redo.js";
import { apply } from "./rules.js";

const RETRY_MS = 2000;
const MIN_PAUSE_MS = 100;
const LONGEST_HOLD_MS = 60_000;
const NEVER_STORED = ["resync", "bad batch"];
/** Any other refusal leaves open whether an earlier try of the same request ran. */
const FINAL = ["not enough candy", "not owned", "bad request"];

/** @param {unknown} a @param {unknown} b */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** Changes whenever any tab sends a batch. @param {Entries} entries */
const progressOf = ({ garden, batch }) => [garden?.revision, garden?.batch, batch];

/**
 * A player's garden as the phone predicts it, kept in step with the server. One call is in flight at a time.
 * @param {object} options
 * @param {Pick<Connection, "call" | "now" | "onStatus">} options.connection
 * @param {string} options.playerId
 * @param {() => void} options.onChange
 * @param {(command: VisibleAction, refusal: string | null) => void} options.onAnswer the outcome of `request`
 */
export function createSync({ connection, playerId, onChange, onAnswer }) {
  const journal = createJournal(playerId);
  /** @type {Catalogue | null} */
  let catalogue = null;
  /** @type {Batch | null} */
  let rejected = null; // its actions are redone once the server's garden is here
  let [online, failing, stale, flushing, working] = [false, false, false, false, false];
  let [ageTimer, retryTimer] = [0, 0];

  /** Predict an action and queue it. Returns its refusal, or null. @param {Intent} intent */
  function act(intent) {
    const { garden, queue } = journal.read();
    if (!garden || !catalogue) return "wait";
    const action = { ...intent, at: Math.max(Math.floor(connection.now()), garden.clock) };
    const refusal = apply(garden, catalogue, action);
    if (refusal) return refusal;
    journal.write({ garden, queue: [...queue, action] });
    if (queue.length + 1 >= catalogue.batchCommands) flush();
    else ageTimer ||= setTimeout(flush, catalogue.batchMs);
    onChange();
    return null;
  }

  function flush() {
    clearTimeout(ageTimer);
    [ageTimer, flushing] = [0, true];
    work();
  }

  /** Each step returns how long to pause before the next. */
  async function work() {
    if (working) return;
    working = true;
    clearTimeout(retryTimer);
    let pauseMs = 0;
    while (online && !pauseMs) {
      const { garden, batch, queue, request } = journal.read();
      flushing &&= queue.length > 0;
      if (batch && !same(batch, rejected)) pauseMs = await submit(batch);
      else if (!(stale || batch || flushing || request)) break;
      else if (stale || batch || !garden || !catalogue) pauseMs = await reload();
      else if (request && !queue.length) pauseMs = await run(request);
      else {
        const commands = queue.splice(0, catalogue.batchCommands);
        const { revision, wipes } = garden;
        journal.write({ batch: { revision, wipes, batch: ++garden.batch, commands }, garden, queue });
        flushing = queue.length > 0;
      }
    }
    working = false;
    if (pauseMs) retryTimer = setTimeout(work, pauseMs);
    onChange();
  }

  /** @param {Batch} batch */
  async function submit(batch) {
    // If the clock estimate has been set back, let the server catch up rather than fail an honest batch.
    const aheadMs = Math.max(...batch.commands.map((action) => action.at)) - connection.now();
    if (aheadMs > 0 && aheadMs < LONGEST_HOLD_MS) return Math.min(aheadMs, RETRY_MS);
    const { ok, error = "" } = await connection.call("garden.submit", batch);
    failing = false;
    if (NEVER_STORED.includes(error)) [rejected, flushing] = [batch, true];
    else if (!ok && error !== "bad request") return retryLater();
    else if (same(batch, journal.read().batch)) {
      journal.write({ batch: null });
      if (!ok) noteUndone(["batch"]);
      stale ||= !ok;
    }
    return 0;
  }

  /** @param {NonNullable<Entries["request"]>} request */
  async function run(request) {
    const { ok, error = "" } = await fetchGarden("garden.now", request);
    if (!ok && !FINAL.includes(error)) return retryLater();
    stale ||= !ok; // the prediction that allowed it was wrong
    if (same(request, journal.read().request)) journal.write({ request: null });
    onAnswer(request.command, ok ? null : error);
    return 0;
  }

  async function reload() {
    stale = false;
    const reply = await fetchGarden("garden.state");
    if (reply.ok) return 0;
    stale = true;
    if (reply.error !== "wait") return retryLater();
    return Math.min(RETRY_MS, Math.max(MIN_PAUSE_MS, reply.retryAt - connection.now()));
  }

  /**
   * Make a call that answers with the garden, and build on that unless another tab has overtaken it.
   * @param {string} method @param {object} [data] @returns {Promise<Reply>}
   */
  async function fetchGarden(method, data) {
    const asked = progressOf(journal.read());
    const reply = await connection.call(method, data);
    const entries = journal.read();
    failing = false;
    catalogue = reply.catalogue ?? catalogue;
    if (!reply.ok || !catalogue) return reply;
    if (same(asked, progressOf(entries))) {
      if (wasWiped(entries.garden, reply.garden)) journal.clear();
      const unseen = [...(entries.batch?.commands ?? []), ...entries.queue];
      const { queue, undone } = redo(reply.garden, catalogue, unseen, entries.garden);
      journal.write({ garden: reply.garden, batch: null, queue });
      noteUndone(undone);
      flushing ||= rejected !== null;
      rejected = null;
    } else stale = true;
    return reply;
  }

  /** @param {string[]} undone */
  const noteUndone = (undone) => journal.write({ undone: [...new Set([...journal.read().undone, ...undone])] });

  function retryLater() {
    failing = true;
    return RETRY_MS;
  }

  connection.onStatus((status) => {
    online = status === "online";
    if (!online || journal.isSent()) return void queueMicrotask(work);
    stale = true; // the garden may have changed meanwhile, and only what is still here can be fitted to it
    queueMicrotask(flush);
  });

  return {
    act,
    flush,
    isSaved: journal.isSent,
    /** Why the server is not being kept in step, if it is not. */
    trouble: () => (!online ? "offline" : failing ? "failing" : null),
    dismissUndone: () => journal.write({ undone: [] }),

    /** `now` is garden time, which never runs backwards even if the clock estimate does. */
    view() {
      const { garden, undone, request } = journal.read();
      if (!garden || !catalogue) return null;
      return { garden, catalogue, undone, waiting: request !== null, now: Math.max(connection.now(), garden.clock) };
    },

    /** Fetch the server's garden, to see a grant or a failed batch. */
    refresh() {
      stale = true;
      work();
    },

    /** Drop everything after a wipe. */
    clear() {
      journal.clear();
      stale = false;
      onChange();
    },

    /**
     * Have the server run a command after all that came before it. Does nothing while an earlier one is unanswered.
     * @param {VisibleAction} command
     */
    request(command) {
      if (journal.read().request) return;
      if (!online) return onAnswer(command, "offline");
      journal.write({ request: { key: retryKey(), command } });
      flush();
    },
  };
}
