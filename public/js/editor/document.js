// A show as the editor holds it. No DOM. docs/hosts/shows.md explains each field.

/**
 * @typedef {Record<string, any>} Show
 * @typedef {Record<string, {show: Show, words: Record<string, Record<string, string>>}>} Shipped
 * @typedef {{field?: string | null, problem?: string, key?: string, values?: Record<string, string> | null, place?: string, line?: number | null,
 *   sheet?: string | null, row?: number | null, column?: string | null}} Fault its words are `editor.fault.<key>`, or else `problem`
 * @typedef {[wrong: unknown, field: string, key: string]} Check a fault, if `wrong` is truthy
 */

/**
 * How a mechanic's field is filled in, tidied and checked.
 * @typedef {object} FieldRules
 * @property {string} field
 * @property {"filled" | "blank"} [inherited] how the form starts, if the value comes from the shipped show
 * @property {(value: any) => unknown} [tidy] what is sent. Usually that is the value trimmed, without what is empty
 * @property {(tidied: any) => Check[]} [checks]
 */

const STARTING_FIELDS = ["title", "theme", "acts"];
const TYPED_FIELDS = ["title", "welcome", "closing", "words"];

/** With its keys in order, its text trimmed and whatever is empty left out. @param {any} value @returns {any} */
function bare(value) {
  if (typeof value === "string") return value.trim() || undefined;
  if (!value || typeof value !== "object") return value || undefined;
  const entries = Object.entries(value).map(([key, inner]) => [key, bare(inner)]);
  const kept = entries.filter(([, inner]) => inner !== undefined);
  if (!kept.length) return undefined;
  return Array.isArray(value) ? kept.map(([, inner]) => inner) : Object.fromEntries(kept.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => JSON.stringify(bare(one)) === JSON.stringify(bare(other));

/** @param {Show} show @param {Shipped} shipped */
export const baseOf = (show, shipped) => shipped[show.based_on ?? "classic"];

/** @type {(parts: FieldRules[], how: FieldRules["inherited"]) => string[]} */
const inherited = (parts, how) => parts.filter((part) => part.inherited === how).map(({ field }) => field);

/** @type {(fields: string[], show: Show, shipped: Shipped) => string[]} */
const untouched = (fields, show, shipped) => fields.filter((field) => same(show[field], baseOf(show, shipped).show[field]));

/** Without the shipped values whose forms start blank. @type {(show: Show, shipped: Shipped, parts: FieldRules[]) => Show} */
export function editable(show, shipped, parts) {
  return { ...show, ...Object.fromEntries(untouched(inherited(parts, "blank"), show, shipped).map((field) => [field, undefined])) };
}

/**
 * Start from another shipped show. Whatever the host has made their own stays.
 * @type {(show: Show, name: string, shipped: Shipped, parts: FieldRules[]) => Show}
 */
export function rebased(show, name, shipped, parts) {
  const fields = untouched([...STARTING_FIELDS, ...inherited(parts, "filled")], show, shipped);
  return { ...show, ...Object.fromEntries(fields.map((field) => [field, shipped[name].show[field]])), based_on: name };
}

/** What is sent to the server. @param {Show} show @param {FieldRules[]} parts @returns {Show} */
export function tidy(show, parts) {
  return {
    ...show,
    ...Object.fromEntries(TYPED_FIELDS.map((field) => [field, bare(show[field])])),
    ...Object.fromEntries(parts.map(({ field, tidy = bare }) => [field, tidy(show[field])])),
    wifi: bare(show.wifi?.name) && show.wifi, // a space may be part of a network's name or password
  };
}

/**
 * What the host has left unfinished, to be said in their language. The server has the last word.
 * @param {Show} show @param {FieldRules[]} parts @returns {Fault[]}
 */
export function unfinished(show, parts) {
  const tidied = tidy(show, parts);
  /** @type {Check[]} */
  const checks = [
    [!tidied.title, "title", "empty"],
    ...parts.flatMap(({ field, checks }) => checks?.(tidied[field]) ?? []),
    [!tidied.wifi && show.wifi?.password, "wifi.name", "empty"],
  ];
  return checks.filter(([wrong]) => wrong).map(([, field, key]) => ({ field, key }));
}
