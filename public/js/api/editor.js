// The building blocks of a form in the show's editor. Import them only from a mechanic's editor.

/**
 * @typedef {import("../editor/document.js").Check} Check
 * @typedef {import("../editor/form.js").Editor} Editor
 * @typedef {import("../editor/form.js").EditorPart} EditorPart
 * @typedef {import("../editor/document.js").Fault} Fault
 */

export { faultBox, faultText } from "../editor/faults.js";
export { SPOKEN, action, actions, filePicker, group, hint, labelled, listButtons, textField, ticked, typed } from "../editor/fields.js";
export { Failure, exchange } from "../editor/server.js";
