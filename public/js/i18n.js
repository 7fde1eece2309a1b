/** @import {Goal, OwlSpoke, Person, Snapshot} from "./wire.js" */
import shipped from "./lang/names.js";
import { load, save } from "./storage.js";

/**
 * Those that ship, to which a show may add its own. Whatever a language lacks is said in English.
 * @type {Record<string, string>}
 */
export const LANGUAGES = { ...shipped };
/** The codes that the show has added. @type {string[]} */
let showLanguages = [];

/** @type {Record<string, Record<string, string>>} */
const words = { en: {} };
/** Every `lang/` folder that this page has asked for. */
const folders = [new URL("./lang/", import.meta.url)];
/** The show's own words, in the page's language: the owl's lines, the acts' titles, cues and recaps. */
let showWords = /** @type {Record<string, string>} */ ({});
/** Which revision of which show those are for, once the page has asked for any. @type {string | null} */
let showId = null;
/** @type {((code: string) => void)[]} */
const listeners = [];
/** Browsers remember a failed import, so each new try needs its own address. @type {Map<string, number>} */
const failures = new Map();
/** The words of bots' English names, in the page's language. @type {Map<string, string>} */
let botWords = new Map();
let onPhone = false;
let revision = 0;
let current = "en";
let wanted = current;
let numbers = new Intl.NumberFormat(current);
let plurals = new Intl.PluralRules(current);

/** Rises whenever words arrive, so that what was written without them can be written again. */
export const wordsRevision = () => revision;

export const language = () => current;

/** @param {(code: string) => void} listener */
export const onLanguage = (listener) => void listeners.push(listener);

/** @param {URL} folder @param {string} spoken */
async function learn(folder, spoken) {
  const code = showLanguages.includes(spoken) ? "en" : spoken;
  const file = `${folder}${code}.js`;
  const failed = failures.get(file) ?? 0;
  try {
    const { default: phrases } = await import(failed ? `${file}?try=${failed}` : file);
    words[code] = Object.assign(words[code] ?? {}, phrases);
    revision++;
  } catch (error) {
    failures.set(file, failed + 1);
    throw error;
  }
}

/**
 * Fetch a section of the game's own phrases. The server makes it whole in each language: see pages/phrases.py.
 * @param {URL} folder
 */
export function addSection(folder) {
  folders.push(folder);
  return learn(folder, wanted);
}

/**
 * Add a mechanic's words. Only a folder gives something to wait for.
 * @param {URL | Record<string, Record<string, string>>} source a `lang/` folder, or phrases by language
 */
export function addWords(source) {
  if (source instanceof URL) return Promise.all([learn(source, "en"), addSection(source)]);
  for (const [code, phrases] of Object.entries(source)) words[code] = Object.assign(words[code] ?? {}, phrases);
  revision++;
}

/** A show that lacks a language is told in English. @param {string} code @returns {Promise<Record<string, string>>} */
async function fetchShowWords(code) {
  const response = await fetch(`api/words/${code}${onPhone ? "?phone=true" : ""}`);
  if (response.status === 404 && code !== "en") return fetchShowWords("en");
  if (!response.ok) throw new Error(`The show's words answered ${response.status}.`);
  return response.json();
}

/** The remembered language, or else the first of the browser's that we have. */
function preferredLanguage() {
  const wishes = [load("language"), ...navigator.languages.map((tag) => tag.split("-")[0].toLowerCase())];
  return wishes.find((code) => Object.keys(LANGUAGES).includes(code)) ?? "en";
}

/** @param {string[]} codes */
function offerLanguages(codes) {
  for (const code of showLanguages) delete LANGUAGES[code];
  showLanguages = codes;
  for (const code of codes) {
    LANGUAGES[code] = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
    words[code] ??= Object.create(words.en);
  }
  wanted = preferredLanguage();
}

/** The host may change the show. If its words cannot be fetched, the next call tries again. @param {Snapshot} state */
export function followShow({ acts, views }) {
  const [before, id] = [showId, `${views.show?.revision} ${acts}`];
  showId = id;
  const codes = (views.show?.languages ?? []).filter((/** @type {string} */ code) => !(code in shipped));
  const offers = String(codes) !== String(showLanguages);
  if (offers) offerLanguages(codes);
  if (offers || (before && before !== id)) speak(wanted).catch(() => (showId = "unknown"));
}

/** @param {string} code */
async function speak(code) {
  wanted = code;
  const [told] = await Promise.all([showId === null ? {} : fetchShowWords(code), ...folders.map((it) => learn(it, code))]);
  if (code !== wanted) return; // a later choice has overtaken this one
  showWords = told;
  revision++;
  current = document.documentElement.lang = code;
  numbers = new Intl.NumberFormat(code);
  plurals = new Intl.PluralRules(code);
  const translated = t("bot.words").split(" ");
  botWords = new Map((find("bot.english") ?? "").split(" ").map((word, n) => [word, translated[n]]));
  for (const listener of listeners) listener(code);
}

/** A page that is outside every room has no show whose words it could fetch, and a phone is spared the host's. */
export function loadLanguage({ inRoom = true, phone = false } = {}) {
  onPhone = phone;
  if (inRoom) showId ??= "";
  return speak(preferredLanguage()).catch(() => speak("en"));
}

/** False if the words could not be fetched: the page then keeps its language. @param {string} code */
export async function setLanguage(code) {
  try {
    await speak(code);
  } catch {
    wanted = current;
    return false;
  }
  save("language", current);
  return true;
}

/** @param {string} key @returns {string | undefined} */
const find = (key) => showWords[key] ?? words[current]?.[key] ?? words.en[key];

/** @param {string} key */
export const has = (key) => find(key) !== undefined;

/** @param {number} value */
export const formatNumber = (value) => numbers.format(value);

/**
 * The words for `key`, with each `{name}` filled in. A `count` picks `key.one`, `key.few`… where there is one.
 * @param {string} key
 * @param {Record<string, string | number>} [vars]
 */
export function t(key, vars = {}) {
  const forms = key in showWords ? showWords : words[current];
  const plural = typeof vars.count === "number" ? forms?.[`${key}.${plurals.select(vars.count)}`] : undefined;
  return (plural ?? find(key) ?? key).replace(/\{(\w+)\}/g, (placeholder, name) => {
    const value = vars[name] ?? placeholder;
    return typeof value === "number" ? formatNumber(value) : value;
  });
}

/**
 * The name to show. A rehearsal bot's comes in the page's language, unless the host has given it another.
 * @param {Person | null} [person]
 */
export function nameOf(person) {
  if (!person?.id?.startsWith("bot-")) return person?.name ?? "";
  const [mood, costume, ...mark] = person.name.split(" ");
  const [adjective, noun] = [botWords.get(mood), botWords.get(costume)];
  return adjective && noun ? [t("name.order", { adjective, noun }), ...mark].join(" ") : person.name;
}

/** A name to put in a sentence, isolated so that right-to-left letters cannot reorder it. @param {string} [name] */
export const mention = (name) => (name ? `\u2068${name}\u2069` : t("someone"));

/** @param {Pick<OwlSpoke, "line" | "text" | "about">} said */
export function owlText({ line, text, about }) {
  return text ?? (has(`owl.${line}`) ? t(`owl.${line}`, { name: mention(nameOf(about)) }) : "");
}

/** @param {Goal} goal */
export function goalText({ translations, key, text }) {
  return translations?.[current] ?? find(`goal.${key}`) ?? text;
}
