/** @import {Garden, PrivateAction, VisibleAction} from "./rules.js" */
import { load, save } from "../storage.js";

/**
 * @typedef {{revision: number, wipes?: number, batch: number, commands: PrivateAction[]}} Batch
 * @typedef {object} Entries
 * @property {Garden | null} garden as the player sees it, with `batch` and `queue` applied
 * @property {Batch | null} batch may have reached the server, so it is repeated unchanged until it is answered
 * @property {PrivateAction[]} queue has never left the phone
 * @property {{key: string, command: VisibleAction} | null} request likewise repeated, under one key
 * @property {string[]} undone play that was lost, kept until the player has read about it
 */

/**
 * All that the phone knows of a garden. It lives in storage alone, so every tab plays the same garden and a reload
 * loses nothing. The first key exists only while there is something to send, which tells a new page to send it.
 * @param {string} playerId
 */
export function createJournal(playerId) {
  const [unsentKey, seenKey] = [`garden:${playerId}`, `garden-seen:${playerId}`];

  /** @returns {Entries} */
  function read() {
    const stored = load(unsentKey);
    const unsent = Array.isArray(stored) ? fromBatchList(stored) : stored;
    return { garden: null, undone: [], batch: null, queue: [], request: null, ...load(seenKey), ...unsent };
  }

  return {
    read,
    isSent: () => load(unsentKey) === null,

    /** @param {Partial<Entries>} changes */
    write(changes) {
      const { garden, undone, batch, queue, request } = { ...read(), ...changes };
      save(unsentKey, batch || queue.length || request ? { batch, queue, request } : null);
      save(seenKey, { garden, undone });
    },

    clear() {
      for (const key of [unsentKey, seenKey]) save(key, null);
    },
  };
}

/** An older page stored a list of batches, of which only the first can have been sent. @param {Batch[]} list */
function fromBatchList(list) {
  const [batch = null, ...rest] = list.filter((each) => Array.isArray(each?.commands));
  return { batch, queue: rest.flatMap((each) => each.commands) };
}
