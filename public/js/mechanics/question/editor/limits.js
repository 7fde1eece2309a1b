/**
 * @typedef {{text: string, options: string[]}} Wording
 * @typedef {Wording & {correct: number[], seconds: number, translations?: Record<string, Wording>}} Question
 */

export const MOST_QUESTIONS = 100;
export const SECONDS = { least: 5, usual: 20, most: 300 };
