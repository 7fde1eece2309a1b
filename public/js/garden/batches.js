/** @import {Chore, Garden} from "./rules.js" */
import { load, save } from "../storage.js";

/** @typedef {{revision: number, batch: number, commands: Chore[]}} Batch */

/**
 * The batches that the server has not confirmed, mirrored in storage. Only the newest is open to more commands.
 * Whatever an earlier page left is sealed, because it may have been sent, and a repeat must be identical.
 * @param {string} key
 */
export function createBatches(key) {
  const stored = load(key);
  /** @type {Batch[]} */
  let unsent = Array.isArray(stored) ? stored.filter((batch) => Array.isArray(batch?.commands)) : [];
  /** @type {Batch | null} */
  let open = null;

  const persist = () => save(key, unsent.length ? unsent : null);

  return {
    isEmpty: () => unsent.length === 0,
    /** The oldest batch, once it is sealed. */
    next: () => (unsent[0] === open ? undefined : unsent[0]),
    seal: () => void (open = null),

    /**
     * Returns the size of the open batch. A new one takes the garden's next number.
     * @param {Garden} garden
     * @param {Chore} chore
     */
    add(garden, chore) {
      if (!open) unsent.push((open = { revision: garden.revision, batch: ++garden.batch, commands: [] }));
      open.commands.push(chore);
      persist();
      return open.commands.length;
    },

    /** @param {Batch} confirmed */
    remove(confirmed) {
      unsent = unsent.filter((batch) => batch !== confirmed);
      persist();
    },

    /** Empty the list and return its commands. An empty list leaves storage alone: another tab may be using it. */
    takeAll() {
      const chores = unsent.flatMap((batch) => batch.commands);
      [unsent, open] = [[], null];
      if (chores.length) persist();
      return chores;
    },
  };
}
