/**
 * @typedef {"choice" | "number" | "order" | "text"} Kind
 * @typedef {"picture" | "result_picture"} Slot
 * @typedef {{text: string, options: string[], words: string[], explanation: string}} Wording
 * @typedef {Wording & {kind: Kind, correct: number[], answer: number | null, seconds: number, round: string, double: boolean, spare?: boolean,
 *   sharpen: boolean, picture: string | null, result_picture: string | null, translations?: Record<string, Wording>}} Question
 */

export const MOST_QUESTIONS = 100;
export const SECONDS = { least: 5, usual: 20, most: 300 };
export const OPTIONS = { usual: 4, most: 6 };
export const MOST_PICTURE_MB = 25;

/** @type {Kind[]} */
export const KINDS = ["choice", "number", "order", "text"];
/** @type {Slot[]} */
export const SLOTS = ["picture", "result_picture"];
