/** @import {Connection, Status} from "../net/connection.js" */
/** @import {Look, Profile, Reply, ServerEvent, Snapshot, Walker} from "../wire.js" */
import { language } from "../i18n.js";
import { load, save } from "../storage.js";
import { applyEvent, laterWalk, regrouped } from "./room.js";

/**
 * @typedef {"unknown" | "outside" | "inside" | "banned"} Place
 * @typedef {ReturnType<typeof createSession>} Session
 */

/** After these the same call may well succeed. */
export const UNANSWERED = ["busy", "rate limited", "timeout", "offline", "internal error"];
const ABOUT_ME = ["you", "regroup", "removed", "reset", "candy"];
const REST_MS = 1000;

/** All that the host has given this player, less what was taken back. @param {Profile} profile @returns {number} */
const candyOf = ({ views }) => views.garden?.candyGiven ?? 0;

/** The secret that stands for this player, made up on the first visit. */
export function playerSecret() {
  if (!/^[a-f0-9]{32}$/.test(load("secret"))) {
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
    save("secret", bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return /** @type {string} */ (load("secret"));
}

/** The team in a table's link, such as `?team=2`. A mangled link still lets the guest in. @param {string} query */
export function linkedTeam(query) {
  const team = new URLSearchParams(query).get("team") ?? "";
  return /^[0-7]$/.test(team) ? Number(team) : undefined;
}

/**
 * A larger room asks for its ranks less often, so that the server hears at most about 500 a second.
 * @param {number} crowd
 */
export const refreshMs = (crowd) => Math.min(5000, Math.max(1500, crowd * 2));

/**
 * Everything that the page knows about the room and its own player. It draws nothing.
 * @param {Pick<Connection, "call" | "now" | "onEvent" | "onStatus">} connection
 * @param {(event: ServerEvent) => void} [witness] hears each event just before it takes effect, and of candy that
 *   was given while the phone was away
 * @param {number} [team] the one that a table's link names
 */
export function createSession(connection, witness, team) {
  const session = {
    state: /** @type {Snapshot | null} */ (null),
    me: /** @type {Walker | null} */ (null),
    profile: /** @type {Profile | null} */ (null),
    status: /** @type {Status} */ ("connecting"),
    place: /** @type {Place} */ ("unknown"),
    /** What last happened to a player who is outside. */
    reason: /** @type {"" | "kicked" | "wiped" | "waiting" | "admitted"} */ (""),
    /** Set anew whenever the player gets a name that they did not ask for. */
    nameChange: /** @type {{why: string, name: string} | null} */ (null),
    now: connection.now,
    call: callOrRest,
    register,
  };
  let refreshTimer = 0;
  /** The methods that the server has just found too much. @type {Set<string>} */
  const resting = new Set();
  /** The player's views in the last `own` event since the snapshot. Every change sends one, so no reply is newer. */
  let ownViews = /** @type {Profile["views"] | null} */ (null);
  /** What the player last asked to be, until the server has granted or refused it. */
  let request = /** @type {{name: string, look?: Look} | null} */ (null);
  /** Until a snapshot the page may have missed anything, so the server's next word on the walk is final. */
  let walkIsStale = false;
  /** Counts events that change this player, since a reply can be older than the events that come with it. */
  let changes = 0;
  /** How much of the host's candy the player has been told of. @type {number | null} */
  let candyTold = null;

  /**
   * Call the server, and take from the reply whatever concerns this player.
   * @param {string} method
   * @param {object} [data]
   * @returns {Promise<Reply>}
   */
  async function call(method, data) {
    const reply = await connection.call(method, data);
    if (reply.error === "banned") turnOut("banned");
    if (reply.walk && session.me) session.me.walk = laterWalk(session.me.walk, reply.walk);
    if (reply.points && session.profile) {
      session.profile.points += reply.points;
      refreshSoon();
    }
    return reply;
  }

  /**
   * A mechanic's call. Refusing a tap costs the server nearly as much as counting it, so after `busy` the phone rests.
   * @type {typeof call}
   */
  async function callOrRest(method, data) {
    if (resting.has(method)) return { ok: false, error: "busy" };
    const reply = await call(method, data);
    if (reply.error === "busy" && !resting.has(method)) {
      resting.add(method);
      setTimeout(() => resting.delete(method), REST_MS * (0.5 + Math.random()));
    }
    return reply;
  }

  /**
   * A player who finds the room locked waits, and comes in as soon as they may.
   * @param {string} name @param {Look} [look]
   */
  async function register(name, look) {
    request = { name, look };
    const before = changes;
    const reply = await call("register", { name, look, team, language: language() });
    if (reply.error === "room locked") session.reason = "waiting";
    else if (!UNANSWERED.includes(reply.error ?? "")) request = null;
    if (reply.ok) {
      team = undefined; // it is told once, so that two tabs from two tables do not take turns
      session.nameChange = reply.nameChange ? { why: reply.nameChange, name: reply.player.name } : null;
      if (session.place !== "inside") noteCandy(candyOf(reply.player)); // the last party's total counts no more
      admit(reply.player, (changes !== before && session.me) || reply.player.walker);
    }
    return reply;
  }

  /** @param {Profile} profile */
  function admit(profile, walker = profile.walker) {
    profile.views = ownViews ?? profile.views;
    Object.assign(session, { profile, place: "inside", reason: "" });
    setMe(walker);
    save("name", profile.name);
    save("look", profile.look);
  }

  /** Tell of a name that came with no reply to explain it. @param {string} name */
  function noticeName(name) {
    const expected = [request?.name, session.profile?.name ?? load("name")].filter(Boolean);
    if (expected.length && !expected.includes(name)) session.nameChange = { why: "other", name };
  }

  /** @param {number} total */
  const noteCandy = (total) => save("candy-told", (candyTold = total));

  /** Tell of the grants whose events this phone has missed. @param {Profile} profile */
  function noticeCandy(profile) {
    const amount = candyOf(profile) - (candyTold ?? load("candy-told") ?? 0);
    noteCandy(candyOf(profile));
    if (amount) witness?.({ type: "candy", amount });
  }

  /** @param {Place} place @param {typeof session.reason} [reason] */
  function turnOut(place, reason = "") {
    Object.assign(session, { place, reason, me: null, profile: null, nameChange: null });
    request = candyTold = ownViews = null;
    save("name", null);
  }

  /** @param {Walker | null} walker */
  function setMe(walker) {
    const known = !walkIsStale && session.me?.walk;
    session.me = walker && known ? { ...walker, walk: laterWalk(known, walker.walk) } : walker;
    walkIsStale = false;
  }

  /** @returns {Promise<void>} */
  async function refresh() {
    clearTimeout(refreshTimer);
    refreshTimer = 0;
    const before = changes;
    const { ok, player } = await call("me");
    if (changes !== before) return refresh();
    if (!ok) return session.place === "banned" ? undefined : refreshSoon();
    if (player.banned) return turnOut("banned");
    if (player.name) {
      noticeName(player.name);
      admit(player);
      noticeCandy(player);
      if (team !== undefined) register(player.name, player.look);
      return;
    }
    if (player.admitted && !request) return turnOut("outside", "admitted");
    if (session.place === "outside") return knockAgain();
    // A record with a look and no name is what a kick leaves, even one that this phone slept through.
    if (player.look && session.place !== "banned") return turnOut("outside", "kicked");
    turnOut("outside", session.place === "banned" ? "admitted" : session.profile || load("name") ? "wiped" : "");
  }

  async function knockAgain() {
    if (session.reason !== "waiting" || !request) return;
    const { error } = await register(request.name, request.look);
    if (UNANSWERED.includes(error ?? "")) refreshSoon();
    else if (!request) session.reason = "";
  }

  /** The jitter spreads out a room in which everyone heard the same news. */
  function refreshSoon() {
    refreshTimer ||= setTimeout(refresh, refreshMs(session.state?.crowd ?? 0) + Math.random() * 500);
  }

  /** @param {ServerEvent} event */
  function follow(event) {
    const { me, place, profile } = session;
    if (ABOUT_ME.includes(event.type)) changes++;
    if (event.type === "snapshot") {
      if (event.state.round !== session.state?.round) session.me = null;
      [walkIsStale, ownViews] = [true, null];
      refresh();
    } else if (event.type === "own") {
      ownViews = event.views;
      if (profile) profile.views = ownViews;
    } else if (event.type === "you") {
      setMe(event.walker);
      if (event.walker && place === "outside") refreshSoon(); // perhaps they joined in another tab
    } else if (event.type === "regroup" && me) session.me = regrouped(me, event);
    else if (event.type === "move" && event.walker === me?.id) me.walk = laterWalk(me.walk, event.walk);
    else if (event.type === "name" && event.player === me?.id && profile && event.name) {
      noticeName(event.name);
      save("name", (me.name = profile.name = event.name));
    } else if (event.type === "removed") turnOut(event.banned ? "banned" : "outside", "kicked");
    else if (event.type === "candy" && candyTold !== null) noteCandy(candyTold + event.amount);
    else if (event.type === "reset" && event.wiped && place !== "banned") turnOut("outside", profile ? "wiped" : "");
    else if (event.type === "admitted" && place !== "inside") {
      if (session.reason === "waiting") knockAgain();
      else turnOut("outside", "admitted");
    } else if (event.type === "crowd" && session.state?.locked && !event.locked) {
      knockAgain();
    } else if (place === "inside" && changesProfile(event)) refreshSoon();
  }

  /** News of the room after which the player's points or rank may be another. @param {ServerEvent} event */
  function changesProfile(event) {
    if (event.type === "challenge") return Boolean(event.challenge?.until) && !session.state?.challenge?.until;
    return event.type === "top" || event.type === "finale";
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
