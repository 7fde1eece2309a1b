/** @import {Catalogue, Garden, PrivateAction} from "./rules.js" */
import { apply } from "./rules.js";

/** @param {Garden | null} predicted the phone's @param {Garden} garden the server's */
export const wasWiped = (predicted, garden) => garden.wipes > (predicted?.wipes ?? garden.wipes);

/**
 * Do again, on the server's garden, the actions that it has not seen. `undone` names what the player saw and has now
 * lost: `buy.<item>`, `plant`, `water`, `harvest`, or `batch` for moves that cannot be named one by one.
 * @param {Garden} garden the server's, which is changed
 * @param {Catalogue} catalogue
 * @param {PrivateAction[]} actions
 * @param {Garden | null} predicted
 */
export function redo(garden, catalogue, actions, predicted) {
  // A server that was started afresh counts no wipe, but its garden is younger than the play.
  const replaced = garden.batch === 0 && actions.some((action) => action.at < garden.clock);
  if (wasWiped(predicted, garden) || replaced) return { queue: [], undone: actions.length ? ["batch"] : [] };
  /** @type {PrivateAction[]} */
  const queue = [];
  const lost = predicted && garden.revision > predicted.revision ? ["batch"] : [];
  for (const action of actions) {
    const again = { ...action, at: Math.max(action.at, garden.clock) };
    if (apply(garden, catalogue, again)) lost.push(action.type);
    else queue.push(again);
  }
  const items = lost.length ? (predicted?.owned ?? []).filter((item) => !garden.owned.includes(item)) : [];
  return { queue, undone: [...items.map((item) => `buy.${item}`), ...lost.filter((kind) => kind !== "buy")] };
}
