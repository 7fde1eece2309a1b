// The mechanics' parts of the editor. Each is the default export of the module that a mechanic's `editor` fetches.

/** @import {Mechanic} from "../api/mechanic.js" */
/** @import {Snapshot} from "../wire.js" */
/** @import {EditorPart} from "./form.js" */
import { partsOf } from "../mechanics/loader.js";
import { loadMechanics } from "../mechanics/registry.js";

/** @type {NonNullable<Mechanic["editor"]>[]} */
const editors = partsOf(({ editor }) => editor);

/** @param {Snapshot | null} state @returns {Promise<EditorPart[]>} */
export async function loadParts(state) {
  if (state) await loadMechanics(state, true);
  const modules = await Promise.all([...editors].reverse().map((load) => load()));
  return modules.flatMap((module) => module?.default ?? []); // a plug-in that has failed gives nothing
}
