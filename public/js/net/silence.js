// A dead socket can look open. Only silence gives it away, so this times the silences.

/** @typedef {"stopped" | "quiet" | "owed" | "probed"} Phase */

const QUIET_MS = 5000; // while no reply is owed
const OWED_MS = 1000;
const DOUBT_MS = 2500;
/** A slow server would only get slower if its whole room came back for snapshots. */
const PATIENCE_MS = 10_000;
/** A socket seldom outlives a sleep or a change of network. */
const WAKING_PATIENCE_MS = 1500;

/**
 * Answers a lasting silence in three steps. Any frame starts them over.
 * @param {object} steps
 * @param {() => void} steps.probe ask the server something that it answers at once
 * @param {() => void} steps.doubt stop trusting the socket, but keep it
 * @param {() => void} steps.giveUp
 */
export function watchSilence({ probe, doubt, giveUp }) {
  let phase = /** @type {Phase} */ ("stopped");
  let timer = 0;

  /** @param {Phase} next @param {() => void} action @param {number} ms */
  function enter(next, action, ms) {
    phase = next;
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  /** @param {number} patienceMs */
  function check(patienceMs) {
    function onDoubt() {
      enter("probed", giveUp, patienceMs);
      doubt();
    }
    enter("probed", onDoubt, DOUBT_MS);
    probe();
  }
  const checkPatiently = () => check(PATIENCE_MS);

  return {
    /** @param {boolean} owed whether a call still waits for its reply */
    heard: (owed) => enter(owed ? "owed" : "quiet", checkPatiently, owed ? OWED_MS : QUIET_MS),
    called: () => void (phase === "quiet" && enter("owed", checkPatiently, OWED_MS)),
    woke: () => void (phase !== "stopped" && check(WAKING_PATIENCE_MS)),
    stop() {
      phase = "stopped";
      clearTimeout(timer);
    },
  };
}
