/** @import {Goal, OwlLine} from "./wire.js" */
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
let current = "en";
let numbers = new Intl.NumberFormat(current);
let plurals = new Intl.PluralRules(current);

export const language = () => current;

/** @param {(code: string) => void} listener */
export const onLanguage = (listener) => void listeners.push(listener);

/** @param {URL} folder @param {string} code */
async function learn(folder, code) {
  const { default: phrases } = await import(`${folder}${code}.js`);
  words[code] = Object.assign(words[code] ?? {}, phrases);
}

/** Load the words of a part that not every page has. @param {URL} folder */
export function addWords(folder) {
  folders.push(folder);
  return Promise.all([learn(folder, "en"), learn(folder, current)]);
}

/** @param {string} code */
async function speak(code) {
  await Promise.all(folders.map((folder) => learn(folder, code)));
  current = document.documentElement.lang = code;
  numbers = new Intl.NumberFormat(code);
  plurals = new Intl.PluralRules(code);
  for (const listener of listeners) listener(code);
}

/** Start in the remembered language, or else the first of the browser's that we have. */
export function loadLanguage() {
  const wishes = [load("language"), ...navigator.languages.map((tag) => tag.split("-")[0].toLowerCase())];
  return speak(wishes.find((code) => Object.keys(LANGUAGES).includes(code)) ?? "en").catch(() => speak("en"));
}

/** @param {string} code */
export function setLanguage(code) {
  save("language", code);
  return speak(code);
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

/** A name to put in a sentence, isolated so that right-to-left letters cannot reorder it. @param {string} [name] */
export const mention = (name) => (name ? `\u2068${name}\u2069` : t("someone"));

/** @param {Pick<OwlLine, "line" | "text" | "about">} said */
export function owlText({ line, text, about }) {
  return text ?? (has(`owl.${line}`) ? t(`owl.${line}`, { name: mention(about?.name) }) : "");
}

/** @param {Goal} goal */
export function goalText({ translations, key, text }) {
  return translations?.[current] ?? find(`goal.${key}`) ?? text;
}
