// A player's taps in one challenge, kept until the server has answered for them. Each call also names the earlier
// taps that are still unanswered, and the server counts each moment once, so a lost socket loses no tap.

/** @import {Reply} from "../wire.js" */
import { UNANSWERED } from "../state/session.js";

/** @typedef {{at: number} & import("./kind.js").Answer} Tap */

const MOST_ON_THE_WAY = 12; // calls; what a stalled socket holds arrives at once, and must pass the rate limit
const MOST_AT_ONCE = 200; // taps in a call, which is the server's limit
const RETRY_MS = 300;

/** @param {(data: Tap & {earlier?: number[]}) => Promise<Reply>} send */
export function createOutbox(send) {
  /** The oldest first. @type {{at: number, answer: Omit<Tap, "at">, settle: (reply: Reply) => void}[]} */
  let taps = [];
  let [onTheWay, sentUpTo, retry] = [0, 0, 0];

  /** @param {number} upTo @param {Reply} reply */
  function settle(upTo, reply) {
    for (const tap of taps) if (tap.at <= upTo) tap.settle(reply);
    taps = taps.filter(({ at }) => at > upTo);
  }

  async function flush() {
    const earlier = taps.slice(0, MOST_AT_ONCE);
    const { at = 0, answer } = earlier.pop() ?? {};
    if (at <= sentUpTo || retry || onTheWay >= MOST_ON_THE_WAY) return;
    [onTheWay, sentUpTo] = [onTheWay + 1, at];
    const reply = await send({ at, ...answer, earlier: earlier.length ? earlier.map((it) => it.at) : undefined });
    onTheWay--;
    if (UNANSWERED.includes(reply.error ?? "")) {
      retry ||= setTimeout(() => {
        retry = sentUpTo = 0;
        flush();
      }, RETRY_MS);
    } else {
      settle(at, reply);
      flush();
    }
  }

  return {
    /** Resolves once the server has answered for this tap or a later one. @param {Tap} tap @returns {Promise<Reply>} */
    post({ at, ...answer }) {
      const last = taps[taps.length - 1];
      if (last && JSON.stringify(last.answer) !== JSON.stringify(answer)) settle(Infinity, { ok: false, error: "offline" }); // a call has one answer
      return new Promise((settle) => {
        taps.push({ at: Math.max(at, (last?.at ?? sentUpTo) + 1), answer, settle });
        flush();
      });
    },
    close: () => settle(Infinity, { ok: false, error: "not now" }),
  };
}
