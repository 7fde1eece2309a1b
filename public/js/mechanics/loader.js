// Keeps the mechanics that this page has, and fetches more when the room needs them.

/** @import {Snapshot} from "../wire.js" */
import { addWords } from "../i18n.js";
import { addStylesheet } from "../stylesheet.js";

/**
 * What the loader reads of a mechanic. Each part of the page declares its own share, and `api/mechanic.js` has them all.
 * @typedef {{words?: Parameters<typeof addWords>[0], styles?: URL, host?: () => Promise<{default: Mechanic}>}} Mechanic
 */

const IDLE_MS = 1500;
const RETRY_MS = 3000;

/** @type {Mechanic[]} */
const mechanics = [];
/** @type {((mechanic: Mechanic) => void)[]} */
const listeners = [];
/** @type {Map<string, {count: number, retryAt: number}>} */
const attempts = new Map();
let hosting = false;
let settledAt = 0;
let styled = 0;
/**
 * Shipped mechanics join in the order in which they were asked for, since it decides whose styles win, where their
 * cards stand and who has the large button. A plug-in that hangs must not hold them up. @type {Promise<unknown>}
 */
let queue = Promise.resolve();
/** Settles when every mechanic that was asked for has joined or failed. @type {Promise<unknown>} */
let arrivals = Promise.resolve();
/** Why each mechanic that threw, or could not be fetched, was switched off. @type {Map<string, string>} */
export const switchedOff = new Map();

/** @param {string} name @param {unknown} error */
function switchOff(name, error) {
  switchedOff.set(name, String(error));
  console.error(`The mechanic "${name}" is switched off on this page.`, error);
}

/**
 * A plug-in's value with each function made safe: one that throws switches the plug-in off, and then all do nothing.
 * @param {string} name @param {any} value @returns {any}
 */
function guarded(name, value) {
  if (value instanceof Promise) return value.then((it) => guarded(name, it)).catch((error) => switchOff(name, error));
  if (value?.[Symbol.toStringTag] === "Module") return guarded(name, { ...value });
  if (Array.isArray(value)) return value.map((it) => (it?.build ? guarded(name, it) : it)); // an editor's forms
  if (value?.constructor === Object)
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, guarded(name, member)]));
  if (typeof value !== "function") return value;
  return (/** @type {unknown[]} */ ...inputs) => {
    try {
      return switchedOff.has(name) ? undefined : guarded(name, value(...inputs));
    } catch (error) {
      return switchOff(name, error);
    }
  };
}

/**
 * One part of every mechanic, the last added first. The list grows as more are loaded.
 * @template Part
 * @param {(mechanic: any) => Part | undefined} build
 * @returns {Part[]}
 */
export function partsOf(build) {
  /** @type {Part[]} */
  const parts = [];
  /** @param {Mechanic} mechanic */
  function extend(mechanic) {
    const part = build(mechanic);
    if (part) parts.unshift(part);
  }
  mechanics.forEach(extend);
  listeners.push(extend);
  return parts;
}

/** It joins the page at once, unless it has words to fetch first. @param {Mechanic} mechanic */
export async function addMechanic(mechanic) {
  const words = mechanic.words && addWords(mechanic.words);
  if (words) await words;
  mechanics.push(mechanic);
  for (const listener of listeners) listener(mechanic);
}

/** True on the panel and the projector. */
export const isHosting = () => hosting;

/** For the panel and the projector, in the order of the mechanics however fast each half arrives. */
export async function loadHostHalves() {
  hosting = true;
  for (const half of await Promise.all(mechanics.map(({ host }) => host?.()))) if (half) await addMechanic(half.default);
}

/**
 * A browser also remembers a failure of what a module imports, and only a reload makes it forget.
 * @param {string} name @param {unknown} error @param {boolean} plugin
 */
function giveUp(name, error, plugin) {
  const reloaded = performance.getEntriesByType("navigation").some((entry) => Reflect.get(entry, "type") === "reload");
  if (plugin || reloaded) switchOff(name, error);
  else location.reload();
}

/** A browser remembers a failed import, so each new try needs its own address. @param {string} name @param {number} tries */
async function importMechanic(name, tries, plugin = false) {
  const ahead = plugin || queue;
  const { default: given } = await import(`./${name}/index.js${tries ? `?try=${tries}` : ""}`);
  const mechanic = plugin ? guarded(name, given) : given;
  const half = hosting && (await mechanic.host?.());
  await ahead;
  await addMechanic(mechanic);
  if (half) await addMechanic(half.default);
}

/** @param {string} name */
function fetchMechanic(name, plugin = false) {
  const last = attempts.get(name) ?? { count: 0, retryAt: 0 };
  if (performance.now() < last.retryAt || switchedOff.has(name)) return;
  const attempt = { count: last.count + 1, retryAt: Infinity };
  attempts.set(name, attempt);
  const joined = importMechanic(name, last.count, plugin);
  if (!plugin) queue = Promise.allSettled([queue, joined]);
  const settled = joined.catch(async (error) => {
    const served = await fetch(new URL(`./${name}/index.js`, import.meta.url)).then(({ status }) => status < 500, () => false);
    if (served && last.count) giveUp(name, error, plugin);
    else attempt.retryAt = performance.now() + RETRY_MS;
  });
  arrivals = Promise.all([arrivals, settled]);
}

/** Nothing waits for a mechanic's styles, which are fetched again if they fail. @param {URL} [url] */
const addStyles = (url) => url && addStylesheet(url).catch(() => {});

/**
 * Fetch stylesheets, the room's plug-ins, and the `later` mechanics once the page has settled or the room may need them.
 * It is cheap to call on every frame.
 * @param {Snapshot} state @param {string[]} later @param {boolean} [all] without waiting for that
 */
export function loadNeeded({ plugins, playing, challenge, finale }, later, all) {
  settledAt ||= performance.now() + IDLE_MS;
  while (styled < mechanics.length) addStyles(mechanics[styled++].styles);
  for (const name of plugins) fetchMechanic(name, true);
  const due = all || challenge || finale || performance.now() > settledAt;
  // Those before a needed one come too, so that every page has them in the same order.
  const needed = due ? later.length : later.map((name) => name in playing.mechanics).lastIndexOf(true) + 1;
  for (const name of later.slice(0, needed)) fetchMechanic(name);
  return arrivals;
}
