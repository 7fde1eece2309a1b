/** @import {Action, Hands, Moment, Target} from "../mechanics/mechanic.js" */
/** @import {ServerEvent} from "../wire.js" */
/** @import {Session} from "./session.js" */
import { beer } from "../mechanics/beer.js";
import { clicks } from "../mechanics/clicks.js";
import { dice } from "../mechanics/dice.js";
import { emotes } from "../mechanics/emotes.js";
import { flyers } from "../mechanics/flyers.js";
import { walking } from "../mechanics/walking.js";
import { word } from "../mechanics/word.js";

/** @typedef {ReturnType<typeof createPlayer>} Player */

// The first to claim a tap or the large button has it: under the curse a pumpkin means beer, not a click.
const MECHANICS = [flyers, word, dice, beer, clicks, walking, emotes];

/**
 * What the player can do just now. Until they have a character, that is nothing.
 * @param {Pick<Session, "state" | "me" | "profile" | "now">} session
 * @param {Hands} hands
 */
export function createPlayer(session, hands) {
  const mechanics = MECHANICS.map((create) => create(hands));

  /** @returns {Moment | null} */
  function moment() {
    const { state, me, profile } = session;
    return state && me && profile && { state, me, profile, now: session.now() };
  }

  return {
    moment,
    /** @returns {Action | null} */
    action() {
      const current = moment();
      return current && (mechanics.map(({ action }) => action?.(current)).find(Boolean) ?? null);
    },
    /** @param {Target} target */
    tap(target) {
      const current = moment();
      if (current) mechanics.some(({ tap }) => tap?.(target, current));
    },
    /** @returns {Target[]} */
    targets() {
      const current = moment();
      return current ? mechanics.flatMap(({ targets }) => targets?.(current) ?? []) : [];
    },
    /** @param {ServerEvent} event */
    hear(event) {
      const current = moment();
      if (current) for (const { hear } of mechanics) hear?.(event, current);
    },
  };
}
