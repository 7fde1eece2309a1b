// A show as the editor holds it. No DOM. docs/shows.md explains each field.

/**
 * @typedef {{text: string, options: string[]}} Wording
 * @typedef {Wording & {correct: number[], seconds: number, translations?: Record<string, Wording>}} Question
 * @typedef {Record<string, any>} Show
 * @typedef {Record<string, {show: Show, words: Record<string, Record<string, string>>}>} Shipped
 * @typedef {{field?: string | null, problem?: string, key?: string | null, place?: string, line?: number | null,
 *   row?: number | null, column?: string | null}} Fault its words are `editor.fault.<key>`, or else `problem`
 */

export const MOST = { questions: 100, acts: 60, teams: 8, team: 24, words: 10, word: 40 };
export const SECONDS = { least: 5, usual: 20, most: 240 };
const SHORTEST_WORD = 4;
const STARTING_FIELDS = ["title", "theme", "questions", "acts"];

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

/** A riddle that ships is left out, so that its fields start empty. @param {Show} show @param {Shipped} shipped */
export const editable = (show, shipped) =>
  same(show.riddle, baseOf(show, shipped).show.riddle) ? { ...show, riddle: undefined } : show;

/** Start from another shipped show. Whatever the host has made their own stays. @type {(show: Show, name: string, shipped: Shipped) => Show} */
export function rebased(show, name, shipped) {
  const untouched = STARTING_FIELDS.filter((field) => same(show[field], baseOf(show, shipped).show[field]));
  return { ...show, ...Object.fromEntries(untouched.map((field) => [field, shipped[name].show[field]])), based_on: name };
}

/** Empty answers are dropped, and the right ones numbered anew. @param {Question} question @returns {Question} */
function tidyQuestion(question) {
  const filled = [...question.options.keys()].filter((index) => question.options[index]?.trim());
  return {
    ...question,
    text: question.text.trim(),
    options: filled.map((index) => question.options[index].trim()),
    correct: question.correct.map((number) => filled.indexOf(number - 1) + 1),
  };
}

/** What is sent to the server. @param {Show} show @returns {Show} */
export function tidy(show) {
  const typed = ["title", "welcome", "closing", "villain", "teams", "riddle", "words"];
  return {
    ...show,
    ...Object.fromEntries(typed.map((field) => [field, bare(show[field])])),
    wifi: bare(show.wifi?.name) && show.wifi, // a space may be part of a network's name or password
    questions: show.questions.map(tidyQuestion),
  };
}

/** What the host has left unfinished, to be said in their language. The server has the last word. @param {Show} show @returns {Fault[]} */
export function unfinished(show) {
  const { title, riddle, teams = [], wifi } = tidy(show);
  /** @type {string[]} */
  const words = riddle?.words ?? [];
  const misfit = (/** @type {string} */ word) => word.length > MOST.word || (word.match(/[\p{L}\p{N}]/gu) ?? []).length < SHORTEST_WORD;
  /** @type {[wrong: unknown, field: string, key: string][]} */
  const checks = [
    [!title, "title", "empty"],
    [riddle && !riddle.text, "riddle.text", "empty"],
    [riddle && (!words.length || words.length > MOST.words || words.some(misfit)), "riddle.words", "magic-word"],
    [teams.length > MOST.teams || teams.some((/** @type {string} */ it) => it.length > MOST.team), "teams", "teams"],
    [!wifi && show.wifi?.password, "wifi.name", "empty"],
  ];
  for (const [index, { text, options, correct, seconds }] of show.questions.map(tidyQuestion).entries()) {
    const timely = Number.isInteger(seconds) && seconds >= SECONDS.least && seconds <= SECONDS.most;
    checks.push(
      [!text, `questions.${index}.text`, "empty"],
      [options.length < 2, `questions.${index}.options`, "two-answers"],
      [correct.includes(0), `questions.${index}.options`, "empty-answer"],
      [!timely, `questions.${index}.seconds`, "seconds"],
    );
  }
  return checks.filter(([wrong]) => wrong).map(([, field, key]) => ({ field, key }));
}
