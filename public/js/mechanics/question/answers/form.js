// What each kind of question gives the screen. Types only: no page loads this file.

/** @import {Turn} from "../../../api/challenge.js" */

/**
 * It takes the player's answer, and later shows what was right. `problem` says why an answer has not been taken.
 * @typedef {{element: HTMLElement, update(turn: Turn): void, problem(turn: Turn): string,
 *   key?(code: string): (() => unknown) | undefined}} Form
 */

export {};
