/** @import {Connection, Status} from "../net/connection.js" */
/** @import {Look, Profile, Reply, ServerEvent, Snapshot, Walker} from "../wire.js" */
import { load, save } from "../storage.js";
import { applyEvent, laterWalk, regrouped } from "./room.js";

/**
 * @typedef {"unknown" | "outside" | "inside" | "banned"} Place
 * @typedef {ReturnType<typeof createSession>} Session
 */

// After these the same call may well succeed, so they are no reason to show the entry screen.
const PASSING = ["busy", "rate limited", "timeout", "offline", "internal error"];
const TAPS = ["click", "strike"];
const REST_MS = 1000;

/** The secret that stands for this player, made up on the first visit. */
export function playerSecret() {
  if (!/^[a-f0-9]{32}$/.test(load("secret"))) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    save("secret", bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return /** @type {string} */ (load("secret"));
}

/**
 * A larger room asks for its ranks less often, so that the server hears at most about 500 a second.
 * @param {number} crowd
 */
export const refreshMs = (crowd) => Math.min(5000, Math.max(1500, crowd * 2));

/**
 * Everything that the page knows about the room and its own player. It draws nothing.
 * @param {Pick<Connection, "call" | "now" | "onEvent" | "onStatus">} connection
 * @param {(event: ServerEvent) => void} [witness] hears each event just before it takes effect
 */
export function createSession(connection, witness) {
  const session = {
    state: /** @type {Snapshot | null} */ (null),
    me: /** @type {Walker | null} */ (null),
    profile: /** @type {Profile | null} */ (null),
    status: /** @type {Status} */ ("connecting"),
    place: /** @type {Place} */ ("unknown"),
    /** Why the player is outside: a refusal's name, `kicked`, or nothing. */
    problem: "",
    now: connection.now,
    call,
    register,
  };
  let refreshTimer = 0;
  let restTimer = 0;

  /**
   * Call the server, and take from the reply whatever concerns this player.
   * @param {string} method
   * @param {object} [data]
   * @returns {Promise<Reply>}
   */
  async function call(method, data) {
    if (restTimer && TAPS.includes(method)) return { ok: false, error: "busy" };
    const reply = await connection.call(method, data);
    // Refusing a tap costs the server nearly as much as counting it, so only the phones can lighten its load.
    if (reply.error === "busy") restTimer ||= setTimeout(() => (restTimer = 0), REST_MS * (0.5 + Math.random()));
    if (reply.error === "banned") turnOut("banned");
    if (reply.walk && session.me) session.me.walk = laterWalk(session.me.walk, reply.walk);
    if (reply.points && session.profile) {
      session.profile.points += reply.points;
      refreshSoon();
    }
    return reply;
  }

  /** @param {string} name @param {Look} [look] @returns {Promise<Reply>} */
  async function register(name, look) {
    const reply = await call("register", { name, look });
    if (reply.ok) admit(reply.player);
    return reply;
  }

  /** @param {Profile} profile */
  function admit(profile) {
    Object.assign(session, { profile, place: "inside", problem: "" });
    setMe(profile.walker);
    save("name", profile.name);
    save("look", profile.look);
  }

  /** @param {Place} place @param {string} [problem] */
  function turnOut(place, problem = session.problem) {
    Object.assign(session, { place, problem, me: null });
  }

  /** @param {Walker | null} walker */
  function setMe(walker) {
    session.me = walker && session.me ? { ...walker, walk: laterWalk(session.me.walk, walker.walk) } : walker;
  }

  async function refresh() {
    clearTimeout(refreshTimer);
    refreshTimer = 0;
    const { ok, player } = await call("me");
    if (!ok) return session.place === "banned" ? undefined : refreshSoon();
    if (player.banned) return turnOut("banned");
    if (player.name) return admit(player);
    // A record with a look and no name is what a kick leaves, even one that this phone slept through.
    if (player.look) save("name", null);
    if (!load("name")) return turnOut("outside", player.look ? "kicked" : session.problem);
    // The server has forgotten this player, after a wipe or at another party. They need not notice.
    const { error } = await register(load("name"), load("look") ?? undefined);
    if (!error || error === "banned") return;
    if (PASSING.includes(error)) refreshSoon();
    else turnOut("outside", error);
  }

  /** The jitter spreads out a room in which everyone heard the same news. */
  function refreshSoon() {
    refreshTimer ||= setTimeout(refresh, refreshMs(session.state?.crowd ?? 0) + Math.random() * 500);
  }

  /** @param {ServerEvent} event */
  function follow(event) {
    const { me, place } = session;
    if (event.type === "snapshot") {
      if (event.state.round !== session.state?.round || event.state.now < (me?.walk.startedAt ?? 0)) session.me = null;
      refresh();
    } else if (event.type === "you") setMe(event.walker);
    else if (event.type === "regroup" && me) session.me = regrouped(me, event);
    else if (event.type === "move" && event.walker === me?.id) me.walk = laterWalk(me.walk, event.walk);
    else if (event.type === "name" && event.player === me?.id) {
      me.name = event.name;
      save("name", event.name || null); // a name that the host replaced must not come back by itself
    } else if (event.type === "removed") {
      save("name", null);
      turnOut(event.banned ? "banned" : "outside", "kicked");
    } else if ((event.type === "top" || event.type === "finale") && place === "inside") refreshSoon();
  }

  connection.onStatus((status) => (session.status = status));
  connection.onEvent((event) => {
    try {
      witness?.(event);
    } finally {
      follow(event);
      session.state = applyEvent(session.state, event);
    }
  });
  return session;
}
