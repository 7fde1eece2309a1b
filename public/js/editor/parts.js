// The mechanics' parts of the editor. Each is the default export of `mechanics/<name>/editor.js`.

/** @import {Snapshot} from "../wire.js" */
/** @import {Check, Show} from "./document.js" */
/** @import {Editor} from "./editor.js" */
import { EDITED } from "../mechanics/registry.js";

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

/** @returns {Promise<EditorPart[]>} */
export const loadParts = () => Promise.all(EDITED.map(async (name) => (await import(`../mechanics/${name}/editor.js`)).default));
