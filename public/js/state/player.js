/** @import {Action, Mechanic, Moment, Phone, Target} from "../api/mechanic.js" */
/** @import {ServerEvent} from "../wire.js" */
/** @import {Session} from "./session.js" */
import { partsOf } from "../mechanics/loader.js";

/** @typedef {ReturnType<typeof createPlayer>} Player */

/**
 * What the player can do just now. Until they have a character, that is nothing.
 * @param {Pick<Session, "state" | "me" | "profile" | "now">} session
 * @param {Phone} phone
 */
export function createPlayer(session, phone) {
  const parts = partsOf((/** @type {Mechanic} */ mechanic) => mechanic.phone?.(phone));

  /** @returns {Moment | null} */
  function moment() {
    const { state, me, profile } = session;
    return state && me && profile && { state, me, profile, now: session.now() };
  }

  return {
    parts,
    moment,
    /** @param {string} code */
    key(code) {
      const current = moment();
      return current && parts.map(({ key }) => key?.(code, current)).find(Boolean);
    },
    /** @returns {Action | null} */
    action() {
      const current = moment();
      return current && (parts.map(({ action }) => action?.(current)).find(Boolean) || null);
    },
    /** @param {Target} target */
    tap(target) {
      const current = moment();
      if (current) parts.some(({ tap }) => tap?.(target, current));
    },
    /** @returns {Target[]} */
    targets() {
      const current = moment();
      return current ? parts.flatMap(({ targets }) => targets?.(current) ?? []) : [];
    },
    /** @param {ServerEvent} event */
    hear(event) {
      const current = moment();
      if (current) for (const { hear } of parts) hear?.(event, current);
    },
  };
}
