// A show's theme swaps some of the classic art, icons and sounds for its own. It is fetched only when a show names it.

/** @import {Snapshot} from "../wire.js" */

const RETRY_MS = 1000;
const PATIENT_TRIES = 4;
const STAND_IN = {};

/** Each theme's replacements by name, or null while they are on their way. @type {Map<string, Record<string, any> | null>} */
const themes = new Map([["classic", {}]]);
let current = "classic";

/** The one whose art is being drawn. */
export const themeName = () => (themes.get(current) === STAND_IN ? "classic" : current);

/** A browser remembers a failed import, so each new try needs its own address. @param {string} name */
async function load(name, tries = 0) {
  if (!tries) themes.set(name, null);
  try {
    themes.set(name, (await import(`./${name}/index.js${tries ? `?try=${tries}` : ""}`)).default);
  } catch (error) {
    setTimeout(load, RETRY_MS * ++tries, name, tries);
    if (tries !== PATIENT_TRIES) return;
    themes.set(name, STAND_IN); // until it comes, the classic art is better than no game
    console.error(`The theme "${name}" could not be fetched.`, error);
  }
}

/** False until the show's theme is here, so that nobody glimpses what it replaces. Cheap to call on every frame. @param {Snapshot} state */
export function followTheme({ views }) {
  current = views.show?.theme ?? "classic";
  if (!themes.has(current)) load(current);
  return themes.get(current) !== null;
}

/** What the theme has under this name, or else the classic one. @type {<Thing>(name: string, classic: Thing) => Thing} */
export const themed = (name, classic) => themes.get(current)?.[name] ?? classic;

/** @param {string} emoji */
export const themedIcon = (emoji) => (themes.get(current) ? themed(emoji, emoji) : "");
