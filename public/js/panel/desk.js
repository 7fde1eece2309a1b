// Everything that the panel knows, and its one way of giving orders. It draws nothing.

/** @import {Connection, Status} from "../net/connection.js" */
/** @import {Reply, Reveal, ServerEvent, Snapshot} from "../wire.js" */
/** @import {Order} from "./offer.js" */
import { has, t } from "../i18n.js";
import { applyEvent } from "../state/room.js";

/**
 * The moderator's side of the wire, as src/domain/wire/ defines it.
 * @typedef {{message: string, at: number, count: number}} Fault
 * @typedef {{key: string, method: string | null, data: Record<string, unknown>, notBefore: number}} NextAction
 * @typedef {{next: NextAction, paused: boolean, auto: boolean, pace: number | null, bots: number, locked: boolean,
 *   bonus: Record<string, number>, etaMs: number | null, leftMs: number | null, players: number, people: number,
 *   magicWord: string[], policy: string, figures: Reveal, faults: Fault[]}} Panel
 * @typedef {{ready: boolean, sockets: number, guests: number, replyMs: number, frameMs: number, uptimeS: number,
 *   gardenBacklog: number, gardenFailed: number}} Health
 * @typedef {{id: string, name: string, rank: number | null, points: number, here: boolean, bot: boolean,
 *   banned: boolean}} Standing
 *
 * @typedef {{key: string, vars?: Record<string, string>}} Question its words are under `panel.ask.<key>`
 * @typedef {{ask(question: Question): Promise<boolean>, tell(text: string, failed?: boolean): void}} Voice
 * @typedef {ReturnType<typeof createDesk>} Desk
 * @typedef {{element: HTMLElement, update?(state: Snapshot, panel: Panel, now: number): void}} Piece
 */

/** @param {Reply} reply */
function explain({ error, detail }) {
  return has(`panel.refused.${error}`) ? t(`panel.refused.${error}`) : t("panel.refused", { error: detail ?? error });
}

/** @param {Connection} connection @param {Voice} voice */
export function createDesk(connection, voice) {
  /** @type {((event: ServerEvent) => void)[]} */
  const witnesses = [];
  const desk = {
    connection,
    state: /** @type {Snapshot | null} */ (null),
    panel: /** @type {Panel | null} */ (null),
    health: /** @type {Health | null} */ (null),
    status: /** @type {Status} */ ("connecting"),
    tell: voice.tell,
    send,
    give,
    checkHealth,
    /** @param {(event: ServerEvent) => void} witness hears each event just before it takes effect */
    witness: (witness) => void witnesses.push(witness),
  };

  /**
   * Make a call, and tell the host if it fails.
   * @param {string} method
   * @param {object} [data]
   * @param {string} [done] what to say if it succeeds
   */
  async function send(method, data, done) {
    const reply = await connection.call(method, data);
    if (!reply.ok) voice.tell(explain(reply), true);
    else if (done) voice.tell(t(done));
    return reply;
  }

  /**
   * Ask first if need be. The call is fixed before asking, so one that goes stale meanwhile does nothing.
   * @param {Order} order
   */
  async function give({ method, data, question }) {
    if (!question || (await voice.ask(question))) await send(method, data);
  }

  async function checkHealth() {
    if (document.hidden || desk.status !== "online") return;
    const reply = await connection.call("health");
    desk.health = reply.ok ? /** @type {Health & Reply} */ (reply) : null;
  }

  connection.onStatus((status) => (desk.status = status));
  connection.onEvent((event) => {
    try {
      for (const witness of witnesses) witness(event);
    } finally {
      if (event.type === "panel") desk.panel = event;
      else desk.state = applyEvent(desk.state, event);
    }
  });
  return desk;
}
