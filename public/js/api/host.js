// The panel's building blocks. Import them only from a mechanic's host half or its editor, which phones never fetch.

/**
 * @typedef {import("../panel/session.js").PanelSession} PanelSession
 * @typedef {import("../panel/session.js").Piece} Piece
 */

export { inEveryLanguage, phrase } from "../host/phrase.js";
export { retryKey } from "../net/retry-key.js";
export { box, button, draft, form, row, toggle } from "../panel/controls.js";
export { download } from "../panel/download.js";
export { sendOnce } from "../panel/once.js";
