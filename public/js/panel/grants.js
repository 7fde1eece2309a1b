// The candy that this browser has given. It is stored, so a reload can neither repeat a grant nor lose the way back.

/** @import {PanelSession} from "./session.js" */
import { t } from "../i18n.js";
import { retryKey } from "../net/retry-key.js";
import { load, save } from "../storage.js";
import { IN_DOUBT } from "./once.js";

/** @typedef {{player: string, candy: number, key: string, confirmed: boolean}} Grant */

const STORED_AS = "panel.grants";
const MOST_KEPT = 200;

/** @returns {Grant[]} oldest first */
export const loadGrants = () => load(STORED_AS) ?? [];

export const forgetGrants = () => save(STORED_AS, null);

/** @param {string} key @param {Grant} [grant] what takes its place */
function replace(key, grant) {
  const others = loadGrants().filter((kept) => kept.key !== key);
  save(STORED_AS, (grant ? [...others, grant] : others).slice(-MOST_KEPT));
}

/**
 * Until a grant is confirmed, giving the same again reuses its key, which the server counts once.
 * @param {Pick<PanelSession, "send">} session
 * @param {string} player
 * @param {number} candy
 */
export async function giveCandy(session, player, candy) {
  const earlier = loadGrants().find((kept) => !kept.confirmed && kept.player === player && kept.candy === candy);
  const grant = { player, candy, key: earlier?.key ?? retryKey() };
  replace(grant.key, { ...grant, confirmed: false });
  const { ok, error = "" } = await session.send("garden.grant", grant, "panel.done.grant");
  if (!loadGrants().some(({ key }) => key === grant.key)) return; // taken back meanwhile
  if (ok) replace(grant.key, { ...grant, confirmed: true });
  else if (!earlier && !IN_DOUBT.includes(error)) replace(grant.key);
}

/** What the player has spent cannot come back. @param {Pick<PanelSession, "send" | "tell">} session @param {Grant} grant */
export async function takeBack(session, { player, candy, key }) {
  const reply = await session.send("garden.revoke", { player, key });
  if (reply.ok) session.tell(t("panel.done.revoke", { back: reply.candy, candy }));
  if (reply.ok || reply.error === "unknown grant" || reply.error === "no target") replace(key);
}
