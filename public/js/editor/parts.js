// The mechanics' parts of the editor. Each is the default export of the module that a mechanic's `editor` fetches.

/** @import {Snapshot} from "../wire.js" */
/** @import {Check, Show} from "./document.js" */
/** @import {Editor} from "./editor.js" */
import { partsOf } from "../mechanics/loader.js";
import { loadMechanics } from "../mechanics/registry.js";

/**
 * The form for one field of a show. Among its words, `editor.<field>` names the field, `editor.<field>.item` one item
 * of a list, and `editor.section.<field>` joins the title of its section.
 * @typedef {object} EditorPart
 * @property {string} field
 * @property {"words" | "room"} [section] the one that it joins. Without this it has a section of its own
 * @property {(editor: Editor) => HTMLElement[]} build
 * @property {Record<string, Record<string, string>> | URL} words
 * @property {URL} [styles]
 * @property {"filled" | "blank"} [inherited] how the form starts, if the value comes from the shipped show
 * @property {(value: any) => unknown} [tidy] what is sent. Usually that is the value trimmed, without what is empty
 * @property {(tidied: any) => Check[]} [checks]
 * @property {(state: Snapshot, show: Show) => {heading: HTMLElement, query: string}[]} [tables] the cards to print,
 *   each with what its link adds to the room's address
 */

const editors = partsOf(({ editor }) => editor);

/** @param {Snapshot | null} state @returns {Promise<EditorPart[]>} */
export async function loadParts(state) {
  if (state) await loadMechanics(state, true);
  const modules = await Promise.all([...editors].reverse().map((load) => load()));
  return modules.flatMap((module) => module?.default ?? []); // a plug-in that has failed gives nothing
}
