// The candy that this browser has given. It is stored, so a reload can neither repeat a grant nor lose the way back.

/** @import {PanelSession} from "./session.js" */
import { t } from "../i18n.js";
import { retryKey } from "../net/retry-key.js";
import { load, save } from "../storage.js";
import { IN_DOUBT } from "./once.js";

/** @typedef {{player: string, candy: number, key: string, confirmed: boolean, wipes?: number}} Grant */
/** @typedef {Pick<PanelSession, "panel" | "send" | "tell">} Desk */

const STORED_AS = "panel.grants";
const MOST_KEPT = 200;

/** Those of this party, oldest first: a wipe takes the candy, whether or not this panel saw it. @param {Desk} session @returns {Grant[]} */
export const loadGrants = ({ panel }) => (load(STORED_AS) ?? []).filter((/** @type {Grant} */ { wipes }) => wipes === panel?.wipes);

/** @param {Desk} session @param {string} key @param {Grant} [grant] what takes its place */
function replace(session, key, grant) {
  const others = loadGrants(session).filter((kept) => kept.key !== key);
  save(STORED_AS, (grant ? [...others, grant] : others).slice(-MOST_KEPT));
}

/**
 * Until a grant is confirmed, giving the same again reuses its key, which the server counts once.
 * @param {Desk} session
 * @param {string} player
 * @param {number} candy
 */
export async function giveCandy(session, player, candy) {
  const earlier = loadGrants(session).find((kept) => !kept.confirmed && kept.player === player && kept.candy === candy);
  const wipes = session.panel?.wipes;
  const grant = { player, candy, key: earlier?.key ?? retryKey() };
  replace(session, grant.key, { ...grant, wipes, confirmed: false });
  const { ok, error = "" } = await session.send("garden.grant", grant, "panel.done.grant");
  if (!loadGrants(session).some(({ key }) => key === grant.key)) return; // taken back meanwhile
  if (ok) replace(session, grant.key, { ...grant, wipes, confirmed: true });
  else if (!earlier && !IN_DOUBT.includes(error)) replace(session, grant.key);
}

/** What the player has spent cannot come back. @param {Desk} session @param {Grant} grant */
export async function takeBack(session, { player, candy, key }) {
  const reply = await session.send("garden.revoke", { player, key });
  if (reply.ok) session.tell(t("panel.done.revoke", { back: reply.candy, candy }));
  if (reply.ok || reply.error === "unknown grant" || reply.error === "no target") replace(session, key);
}
