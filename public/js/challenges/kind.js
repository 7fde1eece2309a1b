// What a kind of challenge is on the pages. Types only: no page loads this file.
//
// A mechanic whose `challenge` is a `Kind` gets the shell: the title, the countdown, the clock, the button, the keys
// and the result's card, on phones and on the projector. It needs the words `challenge.<name>`, which is its title,
// and `challenge.<name>.rule`, which explains it in one line.

/** @import {Pen} from "../art/sprites.js" */
/** @import {Profile, Reply, Snapshot, TopRow, Walker} from "../wire.js" */

/** The snapshot's `challenge`. @typedef {import("../wire.js").ChallengeView} Challenge */

/** It is `over` between the end of play and the server's result. @typedef {"intro" | "play" | "over" | "result"} Phase */

/**
 * A challenge at one instant. The projector has no `me` and no `profile`. `own` is the player's part, as the server
 * last told it, and is empty until they have acted.
 * @typedef {{state: Snapshot, challenge: Challenge, live: any, phase: Phase, now: number, own: Record<string, any>,
 *   me?: Walker, profile?: Profile}} Turn
 */

/**
 * The part of the picture that no words cover, in CSS px. `unit` is a hundredth of a square that fits it well.
 * `time` is in seconds and stands still for a guest who prefers reduced motion, as `calm` says. `ease` follows a
 * changing number smoothly, under a name. No text may be smaller than `smallest`.
 * @typedef {{pen: Pen, x: (share: number) => number, y: (share: number) => number, width: number, height: number,
 *   unit: number, smallest: number, time: number, calm: boolean, ease: (name: string, value: number) => number}} Stage
 */

/** @typedef {"go" | "warn" | "stop" | "good" | "wait"} Tone */

/**
 * `text` stands over the picture. `button` labels the phone's button, which rests if the tone is `wait` or `good`.
 * @typedef {{text: string, button?: string, tone?: Tone}} Cue
 */

/**
 * `note` is said under the names, and `figure` beside each of them. An empty `title` means that it is not known yet.
 * Without `earned`, the card shows how the player's points have risen since the run began.
 * @typedef {{title: string, good: boolean, note?: string, earned?: number, figure?: (row: TopRow) => string}} Result
 */

/**
 * One run on one page.
 * @typedef {object} Game
 * @property {(turn: Turn) => Cue} cue what to do just now, while it is played
 * @property {(turn: Turn) => Result} result
 * @property {(turn: Turn) => string} [title] in place of `challenge.<name>`
 * @property {(turn: Turn) => string} [rule] in place of `challenge.<name>.rule`
 * @property {(turn: Turn) => unknown} [tap] a touch anywhere, Space or Enter. With this the phone has a large button
 * @property {(turn: Turn, stage: Stage) => void} [draw]
 * @property {(turn: Turn) => void} [update] on every frame, for its sounds and its element
 * @property {HTMLElement} [element] lies over the stage once the introduction is over
 * @property {(code: string, turn: Turn) => (() => unknown) | undefined} [key]
 */

/**
 * `act` calls `challenge.act` with the moment of the tap, again if need be, and keeps the `own` of its reply. The
 * projector has none. It alone has `board`, which shows a long list a page at a time.
 * @typedef {(box: HTMLElement, options?: {pageMs?: number, only?: string}) => {reset(): void, update(state: unknown, now: number): void}} Board
 * @typedef {{choice?: number, number?: number, order?: number[], text?: string}} Answer
 * @typedef {{play: (sound: string) => void, act?: (data?: Answer & {at?: number}) => Promise<Reply>, board?: Board}} Tools
 */

/**
 * @typedef {object} Kind
 * @property {string} name
 * @property {(tools: Tools, challenge: Challenge) => Game} create
 * @property {string} [light] of the scenery, as art/sky.js names them
 * @property {boolean} [ownMusic] the projector's tune stops for it
 */

export {};
