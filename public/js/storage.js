// Some in-app browsers throw on any use of localStorage. There, values last as long as the page.

/** Each room has a folder on the site, and keeps its own values. A room's code is read in any case. */
const FOLDER = new URL("../../", import.meta.url).pathname.toLowerCase();
/** The first room's, which is also that of `/rooms`. */
export const SERVER_FOLDER = FOLDER.replace(/\/r\/[^/]+\/$/, "/");
/** These are the guest's own, and follow them from `/join` into every room. */
const SITE_WIDE = ["language"];
/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
const placeOf = (key, folder = FOLDER) => `hellowin:${folder === "/" || SITE_WIDE.includes(key) ? "" : folder}${key}`;

/** @param {string} key @returns {any} null if nothing readable is stored */
export function load(key, folder = FOLDER) {
  try {
    return JSON.parse(unsaved.get(placeOf(key, folder)) ?? localStorage.getItem(placeOf(key, folder)) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value null or undefined removes the key */
export function save(key, value) {
  const text = JSON.stringify(value ?? null);
  try {
    if (value == null) localStorage.removeItem(placeOf(key));
    else localStorage.setItem(placeOf(key), text);
    unsaved.delete(placeOf(key));
  } catch {
    unsaved.set(placeOf(key), text);
  }
}
