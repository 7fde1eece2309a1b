// What a mechanic is, and what it may use. Types only: no page loads this file.
//
// A mechanic is the default export of `mechanics/<name>/index.js`. A built-in one is listed in `mechanics/registry.js`, and a
// plug-in is named by the snapshot's `plugins`. Every member is optional. This is a whole plug-in:
//
//   export default {
//     words: { en: { "action.ring": "Ring!", "bell.rung": "Rung {count} times" } },
//     phone: ({ call, t }) => ({
//       action: ({ state }) => state.views.bell && { name: "ring", icon: "🔔", run: () => call("bell.ring") },
//       card: ({ state }) => state.views.bell && t("bell.rung", { count: state.views.bell.rings }),
//     }),
//   };
//
// It imports only the modules of this folder, the types in `wire.js`, its own files and the mechanics that it `uses`.
// Its functions are called in every act. `state.playing.mechanics[name]` has its options while an act uses it.

/** @import {Panel, Profile, Reply, Reveal, ServerEvent, Snapshot, Standing, Walker} from "../wire.js" */
/** @import {EditorPart} from "../editor/form.js" */
/** @import {Effects} from "../field/effects.js" */
/** @import {Frame} from "../field/frame.js" */
/** @import {Offer} from "../panel/lead/offer.js" */
/** @import {PanelSession, Piece} from "../panel/session.js" */
/** @import {Reducers} from "../state/room.js" */
/** @import {Voice} from "../sound/sound.js" */

/**
 * @typedef {object} Mechanic
 * @property {string[]} [uses] the other mechanics whose modules it imports
 * @property {Record<string, Record<string, string>> | URL} [words] phrases by language, or a folder with a module for
 *   each language, as in `new URL("./lang/", import.meta.url)`
 * @property {URL} [styles] a stylesheet
 * @property {Reducers} [reducers] without one, an event `{type: "x", x: value}` sets `state.x`. A mechanic that loads
 *   late misses the events before that, so it should rely on this rule or on `state.views`
 * @property {Record<string, Voice[]>} [sounds] by the name that `play` takes
 * @property {Record<string, number[]>} [vibrations] a pattern in ms, by the name of a sound
 * @property {Record<string, string>} [heard] the sound that every page plays for an event, by its type
 * @property {Record<string, "percent" | "plain">} [goals] how a goal's progress reads, by its key, if not as a count
 * @property {(reveal: Reveal) => string | Nothing} [remark] a line under the figures that the owl reveals
 * @property {import("../challenges/kind.js").Kind} [challenge] how a kind of challenge looks and is played
 * @property {(pen: Frame["pen"], spot: import("../field/layout.js").Spot, pose: {state: Snapshot, beaten: boolean, time: number}) => void} [villain]
 *   draws the villain, 200 high, in a challenge's result
 * @property {(phone: Phone) => PhonePart} [phone]
 * @property {() => FieldPart} [field] drawing and tap targets, on every page
 * @property {(projector: Projector) => ProjectorPart} [projector]
 * @property {(session: PanelSession) => PanelPart} [panel]
 * @property {() => Promise<{default: Mechanic}>} [host] more of this mechanic, which only the panel and the projector
 *   fetch, as in `() => import("./host.js")`
 * @property {() => Promise<{default: EditorPart | EditorPart[]}>} [editor] the form for each of its fields of a show,
 *   as in `() => import("./editor.js")`
 */

/**
 * @typedef {import("../field/parts.js").FieldPart} FieldPart
 * @typedef {import("../field/frame.js").Target} Target
 */

/** The room and the player at one instant. @typedef {{state: Snapshot, me: Walker, profile: Profile, now: number}} Moment */

/** @typedef {null | undefined | false} Nothing */

/**
 * What the large button offers. Its label is `action.<name>`. With no `run` the player has to wait.
 * @typedef {{name: string, icon: string, run?: () => unknown}} Action
 */

/**
 * What a card or the full screen shows. It is asked for many times a second. Give the same element each time, or build
 * a new one: that replaces the last only if it looks different.
 * @typedef {string | HTMLElement | Nothing} Content
 */

/**
 * What every page offers a mechanic.
 * @typedef {object} Page
 * @property {typeof import("../i18n.js").t} t the words for a key
 * @property {typeof import("../dom.js").h} h builds an element
 * @property {(name: string) => void} play a sound
 */

/**
 * @typedef {object} PhoneOnly
 * @property {(method: string, data?: object, target?: Target) => Promise<Reply>} call says `refused.<error>` if there
 *   are such words, and shows any points over `target`
 * @property {(path: string, init?: RequestInit) => Promise<Response>} request `fetch`, as this player
 * @property {(key: string) => void} say words over the player's character
 * @property {(text: string) => void} announce to a screen reader
 * @property {(target: Target) => void} spark
 * @property {(target: Target) => {x: number, y: number} | null} locate a target's middle on the page
 * @property {(effect: (frame: Frame, effects: Effects) => void) => void} animate on the field
 * @typedef {Page & PhoneOnly} Phone
 */

/**
 * A mechanic on a guest's phone. Nothing but `mount` is called until the guest has a character.
 * @typedef {object} PhonePart
 * @property {(moment: Moment) => Action | Nothing} [action] the obvious thing to do next
 * @property {(target: Target, moment: Moment) => unknown} [tap] truthy if the tap was this mechanic's
 * @property {(code: string, moment: Moment) => {run: () => unknown, repeats?: boolean} | Nothing} [key] what a key does
 * @property {(moment: Moment) => Target[]} [targets] what the keyboard can aim at
 * @property {(event: ServerEvent, moment: Moment) => void} [hear] just before the event takes effect
 * @property {(moment: Moment) => Content} [card] beside the field
 * @property {(moment: Moment) => Content} [fullScreen] in place of the field and its controls
 * @property {() => void} [mount] called once, to add elements of its own to the page
 * @property {(moment: Moment) => void} [update] keeps those current
 */

/**
 * `heading` is where the goal stands, and `cards` is the middle of the picture. `board` shows a long list a page at a time.
 * @typedef {Page & {heading: HTMLElement, cards: HTMLElement, board: import("../challenges/kind.js").Board}} Projector
 * @typedef {{state: Snapshot, now: number}} RoomMoment
 *
 * @typedef {object} ProjectorPart
 * @property {(event: ServerEvent, now: number) => void} [hear]
 * @property {(moment: RoomMoment) => Content} [card]
 * @property {(moment: RoomMoment) => Content} [fullScreen] the music rests while this holds a `data-own-music` element
 * @property {(moment: RoomMoment) => void} [update]
 * @property {(moment: RoomMoment) => unknown} [replacesGoal] truthy while it shows something in the goal's place
 */

/**
 * A mechanic on the host's panel. The panel also lists each target and figure for which there are words,
 * `panel.limit.<target>` or `panel.figure.<figure>`, and offers a bonus for each target with `panel.bonus-<target>`.
 * @typedef {object} PanelPart
 * @property {(state: Snapshot, panel: Panel) => Offer | Nothing} [offer] what the large button says and does instead
 * @property {Piece} [surprise] a row of the card "Up your sleeve"
 * @property {Piece} [now] what cannot wait for a tab: it stands by the goal, above the large button
 * @property {Partial<Record<"show" | "goals" | "players" | "backstage", Piece>>} [cards] by tab
 * @property {(id: string, changed: () => void) => PlayerPiece} [player] joins that player's row in the list. It calls
 *   `changed` to have the row fetched again
 *
 * @typedef {{element: HTMLElement, update(standing: Standing, state: Snapshot): void}} PlayerPiece
 */

export {};
