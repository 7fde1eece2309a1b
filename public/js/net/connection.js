/** @import {Reply} from "../wire.js" */
import { watchSilence } from "./silence.js";

/**
 * @typedef {"connecting" | "online" | "reconnecting" | "full"} Status
 * @typedef {ReturnType<typeof openConnection>} Connection
 */

const CALL_TIMEOUT_MS = 10_000;
const ROOM_FULL = 4001;
const NO_SUCH_ROOM = 4004;
const CLOCK_SAMPLES = 5;

/**
 * How long to stay away. The jitter keeps a whole room from coming back in the same instant.
 * @param {number} failures in a row
 * @param {number} [code] the close code
 */
function backoffMs(failures, code) {
  const ceiling = code === ROOM_FULL ? 30_000 : Math.min(8000, 1500 * 2 ** failures);
  return ceiling * (0.25 + 0.75 * Math.random());
}

/** Server time, from the quickest recent round trip. The phone's own date plays no part once a sample is in. */
function createClock() {
  let offset = Date.now() - performance.now();
  /** @type {{offset: number, tripMs: number}[]} */
  let samples = [];
  return {
    now: () => performance.now() + offset,
    /** `performance.now()` may stand still while a phone sleeps, which spoils earlier samples. */
    forget: () => void (samples = []),
    /** @param {number} serverNow @param {number} [tripMs] unknown for a time that nobody asked for */
    sample(serverNow, tripMs) {
      const sample = { offset: serverNow + (tripMs ?? 0) / 2 - performance.now(), tripMs: tripMs ?? Infinity };
      samples = [sample, ...samples].slice(0, CLOCK_SAMPLES);
      offset = samples.reduce((best, next) => (next.tripMs < best.tripMs ? next : best)).offset;
    },
  };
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
  /** @type {[Status, Reply?]} */
  let status = ["connecting"];
  let lastId = 0;
  let failures = 0;
  let closed = false;
  /** This socket's answer to `connect`. @type {Reply | null} */
  let greeting = null;
  let timer = 0; // the next attempt, or the end of this one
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
    const askedAt = performance.now();
    const reply = await call("time");
    if (reply.ok) clock.sample(reply.now, performance.now() - askedAt);
  }

  /** @param {MessageEvent<string>} message */
  function receive(message) {
    if (greeting && inDoubt()) announce("online", greeting);
    const { events = [], replies = [] } = JSON.parse(message.data);
    try {
      for (const event of events) {
        if (event.type === "ping") syncClock(); // answered here, since a hidden tab's timers barely run
        if (event.type === "snapshot") clock.sample(event.state.now);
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
    failures = 0;
    greeting = reply;
    clearTimeout(timer);
    silence.heard(false);
    announce("online", reply);
    syncClock();
  }

  function dial() {
    clock.forget();
    const address = new URL("ws", location.href);
    address.port = document.documentElement.dataset.socketPort ?? address.port;
    socket = new WebSocket(address.href.replace(/^http/, "ws"));
    socket.onopen = greet;
    socket.onmessage = receive;
    socket.onclose = (event) => drop(event.code);
    schedule(drop, CALL_TIMEOUT_MS);
  }

  /** @param {number} [code] */
  function drop(code) {
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
    socket = greeting = null;
    silence.stop();
    clearTimeout(timer);
    for (const settle of pending.values()) settle({ ok: false, error: "offline" });
    if (closed) return;
    if (code === NO_SUCH_ROOM) return location.reload(); // the server has a page that explains
    schedule(dial, backoffMs(failures++, code));
    announce(code === ROOM_FULL ? "full" : "reconnecting");
  }

  function wake() {
    if (closed || document.hidden) return;
    clock.forget();
    if (socket) silence.woke();
    else dial();
  }

  document.addEventListener("visibilitychange", wake);
  for (const name of ["online", "offline"]) addEventListener(name, wake);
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
      drop();
    },
  };
}
