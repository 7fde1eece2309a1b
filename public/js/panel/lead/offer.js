// What the large button says and does. No DOM: the time is an argument.

/** @import {Snapshot} from "../../wire.js" */
/** @import {Confirmation, Order, Panel} from "../session.js" */
import { goalText, has, t } from "../../i18n.js";
import { isObstacle } from "../../net/connection.js";
import { actTitle, nextAct } from "../acts.js";

/**
 * @typedef {{kind: "go" | "careful" | "talking" | "wait", title: string, note: string, order?: Order}} Offer
 */

/** A press that comes sooner than this after the button has changed was aimed at what it said before. */
const READING_MS = 1000;

/** @param {string} name of the part to skip to @returns {Confirmation} */
export const skipConfirmation = (name) => ({ key: "skip", vars: { part: name } });

/** @param {Snapshot} state @param {Panel} panel @returns {Offer} */
function waiting(state, panel) {
  if (panel.paused) {
    const order = { method: "pause", data: { on: false } };
    return { kind: "careful", title: t("panel.next.paused"), note: t("panel.next.paused.note"), order };
  }
  if (state.ready) return { kind: "wait", title: t("panel.next.leaving"), note: "" };
  if (!state.crowd) {
    const note = t(panel.locked ? "panel.next.empty.locked" : "panel.next.empty.note");
    return { kind: "wait", title: t("panel.next.empty"), note };
  }
  return { kind: "wait", title: t("panel.next.wait"), note: goalText(state.goal) };
}

/** @param {Snapshot} state @param {Panel} panel @param {string} method @returns {Offer} */
function acting(state, panel, method) {
  const { key, data } = panel.next;
  const ahead = nextAct(state, panel);
  const part = actTitle(ahead);
  const preview = has(`ahead.${ahead}`) ? `ahead.${ahead}` : "panel.ahead.scene";
  /** @type {(kind: Offer["kind"], name: string, confirmation?: Confirmation) => Offer} */
  const offer = (kind, name, confirmation) => ({
    kind,
    title: t(`panel.next.${name}`, { part }),
    note: t(name === "go" ? preview : `panel.next.${name}.note`),
    order: { method, data, confirmation },
  });
  if (key === "restart") return offer("careful", key, { key: "reset" });
  if (data.force) return offer("careful", "skip", skipConfirmation(part));
  return offer("go", key === "scene" || key === "step" ? "go" : key);
}

/** @param {string} status why no order can reach the room @returns {Offer} */
export function offerWhileAway(status) {
  const title = t(status === "stalled" ? "panel.next.stalled" : "link.reconnecting");
  return { kind: "wait", title, note: t(isObstacle(status) ? `link.${status}` : "panel.next.offline") };
}

/** @param {Snapshot} state @param {Panel} panel @param {number} now @param {Offer | null | false} [own] a mechanic's @returns {Offer} */
export function offerOf(state, panel, now, own) {
  const { next } = panel;
  if (!next.method) return own || waiting(state, panel);
  const offer = own || acting(state, panel, next.method);
  // In a challenge that the host leads, that moment binds only the autopilot.
  if (now >= next.notBefore || state.challenge?.waits) return offer;
  const seconds = Math.ceil((next.notBefore - now) / 1000);
  return { kind: "talking", title: offer.title, note: t("panel.next.talking", { seconds }) };
}

/**
 * Make a function that keeps each new offer unlit until the host can have read it.
 * @returns {(offer: Offer, now: number) => Offer}
 */
export function holdNewOffers() {
  /** @type {Offer | undefined} */
  let last;
  let litAt = 0;
  return (offer, now) => {
    const otherOrder = offer.order && last?.order && JSON.stringify(offer.order) !== JSON.stringify(last.order);
    if (offer.title !== last?.title || otherOrder) litAt = now + READING_MS;
    last = offer;
    return offer.order && now < litAt ? { kind: "talking", title: offer.title, note: offer.note } : offer;
  };
}
