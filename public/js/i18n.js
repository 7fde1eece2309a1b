/** @import {Goal, OwlLine, Person} from "./wire.js" */
import english from "./lang/en.js";
import { load, save } from "./storage.js";

/** Each code has a file in lang/. Whatever a file lacks is said in English. @type {Record<string, string>} */
export const LANGUAGES = { en: "English", ru: "Русский" };

/** @type {Record<string, Record<string, string>>} */
const words = { en: { ...english } };
/** Every `lang/` folder that this page has asked for. */
const folders = [new URL("./lang/", import.meta.url)];
/** @type {((code: string) => void)[]} */
const listeners = [];
/** Browsers remember a failed import, so each new try needs its own address. @type {Map<string, number>} */
const failures = new Map();
/** The words of bots' English names, in the page's language. @type {Map<string, string>} */
let botWords = new Map();
let current = "en";
let wanted = current;
let numbers = new Intl.NumberFormat(current);
let plurals = new Intl.PluralRules(current);

export const language = () => current;

/** @param {(code: string) => void} listener */
export const onLanguage = (listener) => void listeners.push(listener);

/** @param {URL} folder @param {string} code */
async function learn(folder, code) {
  const file = `${folder}${code}.js`;
  const failed = failures.get(file) ?? 0;
  try {
    const { default: phrases } = await import(failed ? `${file}?try=${failed}` : file);
    words[code] = Object.assign(words[code] ?? {}, phrases);
  } catch (error) {
    failures.set(file, failed + 1);
    throw error;
  }
}

/** Load the words of a part that not every page has. @param {URL} folder */
export function addWords(folder) {
  folders.push(folder);
  return Promise.all([learn(folder, "en"), learn(folder, current)]);
}

/** @param {string} code */
async function speak(code) {
  wanted = code;
  await Promise.all(folders.map((folder) => learn(folder, code)));
  if (code !== wanted) return; // a later choice has overtaken this one
  current = document.documentElement.lang = code;
  numbers = new Intl.NumberFormat(code);
  plurals = new Intl.PluralRules(code);
  const translated = t("bot.words").split(" ");
  botWords = new Map(english["bot.words"].split(" ").map((word, n) => [word, translated[n]]));
  for (const listener of listeners) listener(code);
}

/** Start in the remembered language, or else the first of the browser's that we have. */
export function loadLanguage() {
  const wishes = [load("language"), ...navigator.languages.map((tag) => tag.split("-")[0].toLowerCase())];
  return speak(wishes.find((code) => Object.keys(LANGUAGES).includes(code)) ?? "en").catch(() => speak("en"));
}

/** False if the words could not be fetched: the page then keeps its language. @param {string} code */
export async function setLanguage(code) {
  try {
    await speak(code);
  } catch {
    return false;
  }
  save("language", current);
  return true;
}

/** @param {string} key @returns {string | undefined} */
const find = (key) => words[current][key] ?? words.en[key];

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
  const plural = typeof vars.count === "number" ? words[current][`${key}.${plurals.select(vars.count)}`] : undefined;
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
  const translated = [botWords.get(mood), botWords.get(costume)];
  return translated.every(Boolean) ? [...translated, ...mark].join(" ") : person.name;
}

/** A name to put in a sentence, isolated so that right-to-left letters cannot reorder it. @param {string} [name] */
export const mention = (name) => (name ? `\u2068${name}\u2069` : t("someone"));

/** @param {Pick<OwlLine, "line" | "text" | "about">} said */
export function owlText({ line, text, about }) {
  return text ?? (has(`owl.${line}`) ? t(`owl.${line}`, { name: mention(nameOf(about)) }) : "");
}

/** @param {Goal} goal */
export function goalText({ translations, key, text }) {
  return translations?.[current] ?? find(`goal.${key}`) ?? text;
}
