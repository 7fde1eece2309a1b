// What a mechanic gives the editor, and what it gets. Types only: no page loads this file.

/** @import {PanelSession} from "../panel/session.js" */
/** @import {Snapshot} from "../wire.js" */
/** @import {FieldRules, Shipped, Show} from "./document.js" */
/** @import {Draft} from "./draft.js" */

/**
 * What each section works with. `redraw` builds the section anew, and puts the focus on the control of that name.
 * `playAs` saves the show with the acts of a shipped one, and starts it.
 * @typedef {{session: PanelSession, draft: Draft, shipped: Shipped, parts: EditorPart[],
 *   usualWords: () => Record<string, string>, redraw: (focus?: string) => void, save: () => Promise<boolean>,
 *   playAs: (name: string) => Promise<void>}} Editor
 */

/**
 * The form for one field of a show. Among its words, `editor.<field>` names the field, `editor.<field>.item` one item
 * of a list, and `editor.section.<field>` joins the title of its section.
 * @typedef {object} Form
 * @property {"words" | "room"} [section] the one that it joins. Without this it has a section of its own
 * @property {(editor: Editor) => HTMLElement[]} build
 * @property {Record<string, Record<string, string>> | URL} words
 * @property {URL} [styles]
 * @property {(state: Snapshot, show: Show) => {heading: HTMLElement, query: string}[]} [tables] the cards to print,
 *   each with what its link adds to the room's address
 *
 * @typedef {FieldRules & Form} EditorPart
 */

export {};
