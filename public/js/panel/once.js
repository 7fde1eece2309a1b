// Orders that would act again each time they are sent, such as a line for the owl.

/** @import {PanelSession} from "./session.js" */
import { retryKey } from "../net/retry-key.js";
import { load, save } from "../storage.js";

/** After these the server may or may not have acted. */
export const IN_DOUBT = ["offline", "timeout"];

const STORED_AS = "panel.unconfirmed";
const RETRY_WITHIN_MS = 60_000; // a later press is meant as a new one

/** @returns {{order: string, key: string, at: number}[]} */
const unconfirmed = () =>
  (load(STORED_AS) ?? []).filter((/** @type {{at: number}} */ { at }) => Date.now() - at < RETRY_WITHIN_MS);

/**
 * Until an order is confirmed, giving the same again reuses its key, which the server counts once.
 * @param {Pick<PanelSession, "send">} session @param {string} method @param {object} data @param {string} [done]
 */
export async function sendOnce(session, method, data, done) {
  const order = JSON.stringify([method, data]);
  const others = () => unconfirmed().filter((it) => it.order !== order);
  const earlier = unconfirmed().find((it) => it.order === order);
  const key = earlier?.key ?? retryKey();
  save(STORED_AS, [...others(), { order, key, at: Date.now() }]);
  const reply = await session.send(method, { ...data, key }, done);
  if (reply.ok || !(earlier || IN_DOUBT.includes(reply.error ?? ""))) save(STORED_AS, others());
  return reply;
}
