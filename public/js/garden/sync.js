/** @import {Connection} from "../net/connection.js" */
/** @import {Batch} from "./batches.js" */
/** @import {Catalogue, Garden, Intent, Show} from "./rules.js" */
import { retryKey } from "../net/retry-key.js";
import { createBatches } from "./batches.js";
import { apply } from "./rules.js";

const RETRY_MS = 2000;
const MIN_PAUSE_MS = 100;
const LONGEST_HOLD_MS = 60_000;
const OUT_OF_STEP = ["resync", "bad batch", "bad request"];
const UNANSWERED = ["offline", "timeout"];

/**
 * A player's garden as the phone predicts it, kept in step with the server. One call is in flight at a time.
 * @param {object} options
 * @param {Pick<Connection, "call" | "now">} options.connection
 * @param {string} options.storageKey
 * @param {() => void} options.onChange
 * @param {() => void} options.onCorrection the server's garden did not hold all that the player saw
 */
export function createSync({ connection, storageKey, onChange, onCorrection }) {
  const batches = createBatches(storageKey);
  /** @type {{garden: Garden, catalogue: Catalogue} | null} */
  let view = null;
  /** @type {{command: Show, done: (refusal: string | null) => void} | null} */
  let errand = null;
  let trusted = false; // whether new commands can build on `view`
  let stale = false;
  let working = false;
  let ageTimer = 0;
  let retryTimer = 0;

  /** Garden time, which never runs backwards even if the clock estimate does. */
  const now = () => Math.max(Math.floor(connection.now()), view?.garden.clock ?? 0);

  /** Predict a chore and queue it. Returns its refusal, or null. @param {Intent} intent @param {number} at */
  function act(intent, at = now()) {
    if (!view || !trusted) return "wait";
    const chore = { ...intent, at: Math.max(at, view.garden.clock) };
    const refusal = apply(view.garden, view.catalogue, chore);
    if (refusal) return refusal;
    const size = batches.add(view.garden, chore);
    if (size >= view.catalogue.batchCommands) flush();
    else if (size === 1) ageTimer = setTimeout(flush, view.catalogue.batchMs);
    onChange();
    return null;
  }

  function flush() {
    clearTimeout(ageTimer);
    batches.seal();
    work();
  }

  /** Each step returns how long to pause before the next. */
  async function work() {
    if (working) return;
    working = true;
    clearTimeout(retryTimer);
    let pauseMs = 0;
    while (!pauseMs) {
      const batch = batches.next();
      if (batch) pauseMs = await submit(batch);
      else if (errand) await run(errand.command);
      else if (stale) pauseMs = await reload();
      else break;
    }
    working = false;
    if (pauseMs) retryTimer = setTimeout(work, pauseMs);
    onChange();
  }

  /** @param {Batch} batch */
  async function submit(batch) {
    // If the clock estimate has been set back, let the server catch up rather than fail an honest batch.
    const aheadMs = Math.max(...batch.commands.map((chore) => chore.at)) - connection.now();
    if (aheadMs > 0 && aheadMs < LONGEST_HOLD_MS) return Math.min(aheadMs, RETRY_MS);
    const { ok, error = "" } = await connection.call("garden.submit", batch);
    if (ok) {
      batches.remove(batch);
    } else if (OUT_OF_STEP.includes(error)) {
      forget();
      onCorrection();
    } else {
      finishErrand(error);
      return RETRY_MS;
    }
    return 0;
  }

  /** @param {Show} command */
  async function run(command) {
    const reply = await connection.call("garden.now", { key: retryKey(), command });
    if (reply.ok && view) adopt(reply.garden, view.catalogue);
    else stale = true; // it may have run unanswered, or the prediction that allowed it was wrong
    finishErrand(reply.error ?? null);
  }

  async function reload() {
    stale = false;
    const reply = await connection.call("garden.state");
    if (reply.ok) {
      adopt(reply.garden, reply.catalogue);
      return 0;
    }
    stale = true;
    if (reply.error !== "wait") return RETRY_MS;
    return Math.min(RETRY_MS, Math.max(MIN_PAUSE_MS, reply.retryAt - connection.now()));
  }

  /**
   * Take the server's garden, and redo on it the chores that have not left the phone.
   * @param {Garden} garden @param {Catalogue} catalogue
   */
  function adopt(garden, catalogue) {
    const failed = trusted && garden.revision !== view?.garden.revision;
    [view, trusted] = [{ garden, catalogue }, true];
    clearTimeout(ageTimer);
    const refusals = batches.takeAll().map((chore) => act(chore, chore.at));
    if (failed || refusals.some(Boolean)) onCorrection();
  }

  /** @param {string | null} refusal */
  function finishErrand(refusal) {
    errand?.done(refusal && UNANSWERED.includes(refusal) ? "offline" : refusal);
    errand = null;
  }

  function forget() {
    batches.takeAll();
    [trusted, stale] = [false, true];
  }

  work();

  return {
    act,
    flush,
    now,
    view: () => view,
    isSaved: batches.isEmpty,

    /** Fetch the server's garden once the sealed batches are in, to see a grant or another tab's play. */
    refresh() {
      stale = true;
      work();
    },

    /** Drop everything after a wipe. */
    clear() {
      batches.takeAll();
      [view, trusted, stale] = [null, false, false];
      onChange();
    },

    /**
     * Run a command on the server, after all that came before it.
     * @param {Show} command
     * @returns {Promise<string | null>}
     */
    runNow(command) {
      if (errand || !trusted) return Promise.resolve("wait");
      return new Promise((done) => {
        errand = { command, done };
        flush();
      });
    },
  };
}
