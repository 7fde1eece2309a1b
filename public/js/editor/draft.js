// The host's unsaved edits, laid over the show as the server last gave it. No DOM.

/** @import {Show} from "./document.js" */
import { same } from "./document.js";

/**
 * By the show's field. Each remembers what it replaced, so that a change made elsewhere meanwhile is noticed.
 * @typedef {Record<string, {from: unknown, to: unknown}>} Edits
 * @typedef {ReturnType<typeof createDraft>} Draft
 */

/** @param {Edits} edits those from before a reload @param {(edits: Edits) => void} keep is told of each change */
export function createDraft(edits, keep) {
  /** @type {Show} */
  let saved = {};

  /** @param {Edits} next */
  function change(next) {
    edits = next;
    keep(edits);
  }

  /** @param {(field: string, edit: Edits[string]) => unknown} wanted */
  const only = (wanted) => Object.fromEntries(Object.entries(edits).filter(([field, edit]) => wanted(field, edit)));

  const draft = {
    revision: 0,

    /** @returns {Show} */
    show: () => ({ ...saved, ...Object.fromEntries(Object.entries(edits).map(([field, { to }]) => [field, to])) }),

    /** The fields that differ from the saved show. */
    changed: () => Object.keys(only((field, { to }) => !same(to, saved[field]))),

    /** Those of them that somebody else has changed too. */
    conflicts: () => draft.changed().filter((field) => !same(edits[field].from, saved[field])),

    /** @param {Show} fields */
    set(fields) {
      const next = { ...edits };
      for (const [field, to] of Object.entries(fields)) {
        if (to === saved[field]) delete next[field];
        else next[field] = { from: field in edits ? edits[field].from : saved[field], to };
      }
      change(next);
    },

    /** @param {Show} show */
    replace: (show) => draft.set({ ...Object.fromEntries(Object.keys(draft.show()).map((it) => [it, undefined])), ...show }),

    /**
     * The server has this show now. Edits that it holds are done with, and so are those in `sent`.
     * @param {number} revision @param {Show} show @param {Show} [sent] the draft that was saved as this show
     */
    follow(revision, show, sent) {
      const before = saved;
      const idle = (/** @type {string} */ field) => !same(before[field], show[field]) && same(edits[field].to, edits[field].from);
      [draft.revision, saved] = [revision, show];
      const left = only((field, { to }) => !same(to, show[field]) && !idle(field) && !(sent && sent[field] === to));
      if (sent) for (const [field, edit] of Object.entries(left)) edit.from = show[field];
      change(left);
    },

    /** Settle the conflicts. @param {boolean} mine */
    settle(mine) {
      const conflicts = draft.conflicts();
      if (mine) for (const field of conflicts) edits[field].from = saved[field];
      change(only((field) => mine || !conflicts.includes(field)));
    },

    discard: () => change({}),

    /** Another tab of this browser has edited. @param {Edits} theirs */
    adopt: (theirs) => void (edits = theirs),
  };
  return draft;
}
