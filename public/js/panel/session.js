// Everything that the panel knows, and its one way of giving orders. It draws nothing.

/** @import {Connection, Status} from "../net/connection.js" */
/** @import {Reply, ServerEvent, Snapshot} from "../wire.js" */
/** @import {Credentials} from "./access/sign-in.js" */
import { requestAs } from "../host/request.js";
import { has, t } from "../i18n.js";
import { applyEvent } from "../state/room.js";

/**
 * @typedef {import("../wire.js").Fault} Fault
 * @typedef {import("../wire.js").Panel} Panel
 * @typedef {import("../wire.js").Health} Health
 * @typedef {import("../wire.js").Standing} Standing
 *
 * @typedef {{key: string, vars?: Record<string, string>}} Confirmation its words are under `panel.ask.<key>`
 * @typedef {{method: string, data: object, confirmation?: Confirmation}} Order
 * @typedef {{ask(confirmation: Confirmation): Promise<boolean>, withdraw(): boolean,
 *   tell(text: string, failed?: boolean): void}} Voice
 * @typedef {ReturnType<typeof createPanelSession>} PanelSession
 * @typedef {{element: HTMLElement, update?(state: Snapshot, panel: Panel, now: number): void}} Piece
 */

/** How long the room may leave a check of its health unanswered. */
const PATIENCE_MS = 3000;

/** @param {Reply} reply */
function explain({ error, detail }) {
  const key = has(`panel.refused.${error}`) ? `panel.refused.${error}` : "panel.refused";
  return t(key, { error: detail ?? error });
}

/** @param {Connection} connection @param {Voice} voice @param {Credentials} credentials */
export function createPanelSession(connection, voice, credentials) {
  /** @type {((event: ServerEvent) => void)[]} */
  const witnesses = [];
  /** Each method's latest call, until its reply. @type {Map<string, {request: string, reply: Promise<Reply>}>} */
  const underWay = new Map();
  /** @type {Status} */
  let link = "connecting";
  let checking = false;
  let stalled = false;
  const session = {
    connection,
    state: /** @type {Snapshot | null} */ (null),
    panel: /** @type {Panel | null} */ (null),
    health: /** @type {Health | null} */ (null),
    /** The store's problems as last heard, which a failed check does not clear. */
    problems: /** @type {string[]} */ ([]),
    /** A socket can be open while the room behind it is `stalled`. */
    status: () => (link === "online" && stalled ? "stalled" : link),
    ask: voice.ask,
    tell: voice.tell,
    send,
    give,
    request: requestAs(credentials),
    fetchFile,
    checkHealth,
    /** @param {(event: ServerEvent) => void} witness hears each event just before it takes effect */
    witness: (witness) => void witnesses.push(witness),
  };

  /**
   * Make a call, and tell the host if it fails. Pressing again before the reply is impatience, and sends nothing.
   * @param {string} method
   * @param {object} [data]
   * @param {string} [done] what to say if it succeeds
   */
  async function send(method, data, done) {
    const request = JSON.stringify(data ?? {});
    const last = underWay.get(method);
    const call = last?.request === request ? last : { request, reply: connection.call(method, data) };
    underWay.set(method, call);
    const reply = await call.reply;
    if (underWay.get(method) === call) underWay.delete(method);
    if (!reply.ok) voice.tell(explain(reply), true);
    else if (done) voice.tell(t(done));
    return reply;
  }

  /**
   * Ask first if need be. The call is fixed before asking, and a new round withdraws the confirmation.
   * @param {Order} order
   */
  async function give({ method, data, confirmation }) {
    if (!confirmation || (await voice.ask(confirmation))) await send(method, data);
  }

  /** Null if it fails, which the host is told. @param {string} path @param {RequestInit} [init] @returns {Promise<Blob | null>} */
  async function fetchFile(path, init) {
    try {
      const response = await session.request(path, init);
      if (response.ok) return await response.blob();
      voice.tell(explain(await response.json()), true);
    } catch (error) {
      voice.tell(t("panel.refused", { error: /** @type {Error} */ (error).message }), true);
    }
    return null;
  }

  async function checkHealth() {
    if (checking || link !== "online") return;
    checking = true;
    const overdue = setTimeout(() => (stalled = true), PATIENCE_MS);
    const reply = await connection.call("health");
    clearTimeout(overdue);
    checking = false;
    session.health = reply.ok ? /** @type {Health & Reply} */ (reply) : null;
    if (session.health) session.problems = session.health.problems ?? [];
    stalled = !session.health?.ready;
  }

  connection.onStatus((status) => (link = status));
  connection.onEvent((event) => {
    const round = session.state?.round;
    try {
      for (const witness of witnesses) witness(event);
    } finally {
      if (event.type === "panel") session.panel = event;
      else session.state = applyEvent(session.state, event);
      // What the host was asked about is gone, and after a wipe a yes would act on the next party.
      if (session.state?.round !== round && voice.withdraw()) voice.tell(t("panel.ask.withdrawn"), true);
    }
  });
  return session;
}
