/** @import {Reply} from "../wire.js" */
import { save } from "../storage.js";
import { reportFailure, watchBlockade } from "./blockade.js";
import { createClock } from "./clock.js";
import { dialServer, discard } from "./dial.js";
import { watchSilence } from "./silence.js";

/**
 * It is `blocked` when the server answers everything but a socket, `refused` when the server does not know the page's
 * address, and `unreachable` when a page that has never been online gets no answer at all.
 * @typedef {"connecting" | "online" | "reconnecting" | "full" | "blocked" | "refused" | "unreachable"} Status
 * @typedef {ReturnType<typeof openConnection>} Connection
 */

const CALL_TIMEOUT_MS = 10_000;
const IN_DOUBT = 1013;
const ROOM_FULL = 4001;
const FOREIGN_PAGE = 4003;
const NO_SUCH_ROOM = 4004;
const MUTE_MS = 2500; // a new socket that has brought nothing for so long may have been swallowed
/** @type {Record<number, Status>} */
const TURNED_AWAY = { [ROOM_FULL]: "full", [FOREIGN_PAGE]: "refused" };

/** Whether `link.<status>` tells of something that waiting may not mend. @param {string} status */
export const isObstacle = (status) => ["blocked", "refused", "unreachable"].includes(status);

/**
 * How long to stay away. The jitter keeps a whole room from coming back in the same instant.
 * @param {number} failures in a row
 * @param {number} [code] the close code
 */
function backoffMs(failures, code) {
  const ceiling = code && code in TURNED_AWAY ? 30_000 : Math.min(4000, 1500 * 2 ** failures);
  return ceiling * (0.25 + 0.75 * Math.random());
}

/**
 * Open the game's socket and keep it open. A frame's events reach listeners before its replies settle.
 * @param {{playerSecret?: string, moderatorSecret?: string}} [credentials]
 */
export function openConnection(credentials = {}) {
  const clock = createClock();
  /** @type {((event: any) => void)[]} */
  const eventListeners = [];
  /** @type {((status: Status, connected?: Reply) => void)[]} */
  const statusListeners = [];
  /** @type {Map<number, (reply: Reply) => void>} */
  const pending = new Map();
  /** @type {WebSocket | null} */
  let socket = null;
  /** Set from the start of an attempt until its socket is lost. @type {(() => void) | null} */
  let stopDialling = null;
  /** @type {[Status, Reply?]} */
  let status = ["connecting"];
  let lastId = 0;
  let failures = 0;
  let closed = false;
  /** This socket's answer to `connect`. @type {Reply | null} */
  let greeting = null;
  let timer = 0; // the next attempt, or the end of this one
  let muteTimer = 0; // runs until a new socket brings its first frame
  let hasBeenOnline = false;
  /** Why no socket opens, once that is known. @type {Status | null} */
  let obstacle = null;
  const blockade = watchBlockade(concluded);
  const silence = watchSilence({ probe: syncClock, doubt: () => announce("reconnecting"), giveUp: drop });
  /** The socket is open but has gone silent. Calls are refused, which also spares a server that is only slow. */
  const inDoubt = () => greeting !== null && status[0] !== "online";

  /** @param {() => void} action @param {number} ms */
  function schedule(action, ms) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  /** @param {Status} name @param {Reply} [connected] */
  function announce(name, connected) {
    if (name === status[0] && !connected) return;
    status = [name, connected];
    for (const listener of statusListeners) listener(name, connected);
  }

  /**
   * Never rejects and never queues: `offline` and `timeout` are ordinary refusals.
   * @param {string} method
   * @param {object} [data]
   * @returns {Promise<Reply>}
   */
  function call(method, data) {
    if (socket?.readyState !== WebSocket.OPEN || inDoubt()) return Promise.resolve({ ok: false, error: "offline" });
    const id = ++lastId;
    socket.send(JSON.stringify({ id, method, data }));
    silence.called();
    return new Promise((resolve) => {
      const timeout = setTimeout(() => pending.get(id)?.({ ok: false, error: "timeout" }), CALL_TIMEOUT_MS);
      pending.set(id, (reply) => {
        clearTimeout(timeout);
        pending.delete(id);
        resolve(reply);
      });
    });
  }

  async function syncClock() {
    const take = clock.ask();
    const reply = await call("time");
    if (!reply.ok) return;
    take(reply.now);
    if (clock.isVague()) syncClock();
  }

  /** @param {"blocked" | "unreachable"} finding */
  function concluded(finding) {
    if (closed) return;
    if (finding === "blocked" && obstacle !== finding) reportFailure("socket");
    obstacle = finding === "unreachable" && hasBeenOnline ? null : finding;
    announce(obstacle ?? "reconnecting");
  }

  function suspectWhileMute() {
    muteTimer = setTimeout(() => {
      suspectWhileMute();
      blockade.check();
    }, MUTE_MS);
  }

  function heardServer() {
    clearTimeout(muteTimer);
    [muteTimer, obstacle] = [0, null];
    blockade.clear();
  }

  /** @param {MessageEvent<string>} message */
  function receive(message) {
    if (muteTimer) heardServer();
    if (greeting && inDoubt()) announce("online", greeting);
    if (greeting && clock.isStale()) syncClock();
    const { events = [], replies = [] } = JSON.parse(message.data);
    try {
      for (const event of events) {
        if (event.type === "ping") syncClock(); // answered here, since a hidden tab's timers barely run
        if (event.type === "snapshot") clock.hint(event.state.now);
        for (const listener of eventListeners) listener(event);
      }
    } finally {
      for (const reply of replies) pending.get(reply.id)?.(reply);
      if (greeting) silence.heard(pending.size > 0);
    }
  }

  async function greet() {
    const greeted = socket;
    const reply = await call("connect", credentials);
    if (socket !== greeted) return;
    if (!reply.ok) return drop(reply.error === "room full" ? ROOM_FULL : undefined);
    save("visited", true); // tells a room that is deleted later from a mistyped code
    failures = 0;
    [greeting, hasBeenOnline] = [reply, true];
    clearTimeout(timer);
    silence.heard(false);
    announce("online", reply);
    syncClock();
  }

  /** @param {WebSocket} it */
  function opened(it) {
    socket = it;
    socket.onmessage = receive;
    socket.onclose = (event) => drop(event.code);
    greet();
  }

  function dial() {
    stopDialling = dialServer({ tryOwnPort: obstacle !== "blocked", opened, failed: drop });
    schedule(drop, CALL_TIMEOUT_MS);
    suspectWhileMute();
  }

  function hangUp() {
    stopDialling?.();
    if (socket) discard(socket);
    socket = greeting = stopDialling = null;
    silence.stop();
    clearTimeout(timer);
    clearTimeout(muteTimer);
    muteTimer = 0;
    for (const settle of pending.values()) settle({ ok: false, error: "offline" });
  }

  /** @param {number} [code] */
  function drop(code) {
    if ([IN_DOUBT, ROOM_FULL, FOREIGN_PAGE].includes(code ?? 0)) heardServer();
    else if (muteTimer) blockade.check();
    hangUp();
    if (code === NO_SUCH_ROOM) return location.reload(); // the server has a page that explains
    schedule(dial, backoffMs(failures++, code));
    announce(TURNED_AWAY[code ?? 0] ?? obstacle ?? "reconnecting");
  }

  function wake() {
    if (closed || document.hidden) return;
    clock.forget();
    if (stopDialling) silence.woke();
    else dial();
  }

  document.addEventListener("visibilitychange", wake);
  for (const name of ["online", "offline"]) addEventListener(name, wake);
  // A socket keeps its page out of the back-forward cache, or comes back from there dead but looking open.
  addEventListener("pagehide", hangUp);
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted || closed) return;
    clock.forget();
    hangUp();
    dial();
    announce("reconnecting");
  });
  dial();

  return {
    call,
    now: clock.now,
    /** @param {(event: any) => void} listener */
    onEvent: (listener) => void eventListeners.push(listener),
    /** @param {(status: Status, connected?: Reply) => void} listener called at once, then on every change */
    onStatus(listener) {
      statusListeners.push(listener);
      listener(...status);
    },
    close() {
      closed = true;
      hangUp();
    },
  };
}
