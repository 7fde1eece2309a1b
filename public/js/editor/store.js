// Keeps the draft in step with the server, and with this browser's storage.

/** @import {PanelSession} from "../panel/session.js" */
/** @import {Shipped} from "./document.js" */
/** @import {EditorPart} from "./form.js" */
import { EDITS } from "../panel/access/sign-in.js";
import { load, save } from "../storage.js";
import { editable, tidy, unfinished } from "./document.js";
import { createDraft } from "./draft.js";
import { exchange, Failure } from "./server.js";

/** Throws `Failure`. @param {PanelSession} session @param {EditorPart[]} parts @param {() => void} changedElsewhere */
export async function openStore(session, parts, changedElsewhere) {
  /** @type {Shipped} */
  const shipped = await exchange(session, "api/shows");
  const draft = createDraft(load(EDITS) ?? {}, (edits) => save(EDITS, Object.keys(edits).length ? edits : null));

  async function refresh() {
    const { revision, show } = await exchange(session, "api/show.json");
    draft.follow(revision, editable(show, shipped, parts));
  }

  /** Changes that another panel made to other fields are kept. Throws `Failure`. @returns {Promise<void>} */
  async function submit() {
    const sent = draft.show();
    const faults = draft.conflicts().length ? [{ key: "conflict" }] : unfinished(sent, parts);
    if (faults.length) throw new Failure(faults);
    const over = draft.revision;
    try {
      const { revision, show } = await exchange(session, `api/show.json?revision=${over}`, JSON.stringify(tidy(sent, parts)));
      draft.follow(revision, editable(show, shipped, parts), sent);
    } catch (error) {
      if (!(error instanceof Failure && error.stale)) throw error;
      await refresh();
      if (draft.revision === over) throw error;
      return submit();
    }
  }

  // A browser's tabs share one draft, so that none loses what another has typed.
  addEventListener("storage", ({ key }) => {
    if (!key?.endsWith(EDITS)) return;
    draft.adopt(load(EDITS) ?? {});
    changedElsewhere();
  });
  await refresh();
  return { shipped, draft, refresh, submit };
}
