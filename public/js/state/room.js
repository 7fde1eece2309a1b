/** @import {ServerEvent, Snapshot, TopRow, Walk, Walker} from "../wire.js" */
import { partsOf } from "../mechanics/loader.js";

/**
 * What each event does to the room, in place.
 * @typedef {{[Type in ServerEvent["type"]]?: (state: Snapshot, event: Extract<ServerEvent, {type: Type}>) => unknown}}
 *   Reducers
 */

const OWL_LINES_KEPT = 8;
/** What a character keeps from one act to the next. */
const LASTING = ["id", "name", "look", "home", "costume", "bot", "team", "lasting"];

/** @type {Reducers[]} */
const mechanicReducers = partsOf(({ reducers }) => reducers);

/** @type {Reducers} */
const REDUCERS = {
  scene: (state, { scene, setting, stageMax, playing }) =>
    Object.assign(state, { scene, setting, stageMax, playing, ready: false }),
  finale(state, { step, setting, playing, reveal = null }) {
    Object.assign(state, { finale: reveal ? { step, reveal } : { step }, reveal, setting, playing, ready: false });
  },
  ready: (state) => (state.ready = true),
  reset: (state, { round }) => (state.round = round),
  limits: (state, event) => (state.limits = event),
  crowd: (state, { count, auto, locked }) => Object.assign(state, { crowd: count, auto, locked }),
  stakes: (state, { boon, doubledUntil, ending, tally }) => Object.assign(state, { boon, doubledUntil, ending, tally }),
  top: (state, { board, tied = 0 }) => Object.assign(state, { top: board, tied }),
  leave: (state, { walker }) => (state.walkers = state.walkers.filter(({ id }) => id !== walker)),

  reveal(state, { reveal }) {
    state.reveal = reveal;
    if (state.finale) state.finale = reveal ? { step: state.finale.step, reveal } : { step: state.finale.step };
  },
  views(state, { views }) {
    state.views = Object.fromEntries(Object.entries({ ...state.views, ...views }).filter(([, view]) => view !== null));
  },
  owl(state, event) {
    state.owl = [...state.owl.filter(({ until }) => until <= event.startedAt), event].slice(-OWL_LINES_KEPT);
  },
  walker(state, { walker }) {
    const index = state.walkers.findIndex(({ id }) => id === walker.id);
    state.walkers[index < 0 ? state.walkers.length : index] = walker;
  },
  move(state, { walker: id, walk }) {
    for (const walker of state.walkers) if (walker.id === id) walker.walk = laterWalk(walker.walk, walk);
  },
  regroup(state, event) {
    state.act = event.act;
    state.walkers = state.walkers.map((walker) => regrouped(walker, event));
  },
  name: (state, { player, name }) => rename(state, player, name),
};

/** Wherever a person is mentioned, whichever mechanic mentions them. @param {any} value @param {string} id @param {string} name */
function rename(value, id, name) {
  if (value?.id === id && "name" in value) value.name = name;
  else if (value && typeof value === "object") for (const inner of Object.values(value)) rename(inner, id, name);
}

/**
 * Bring the room up to date, in place. There is no room until the first snapshot.
 * With no reducer, an event `{type: "x", x: value}` sets `state.x`, and any other is a passing effect.
 * @param {Snapshot | null} state
 * @param {ServerEvent} event
 * @returns {Snapshot | null}
 */
export function applyEvent(state, event) {
  if (event.type === "snapshot") return event.state;
  if (!state) return null;
  const { type } = event;
  const reduce = REDUCERS[type] ?? mechanicReducers.find((reducers) => reducers[type])?.[type];
  if (reduce) reduce(state, /** @type {never} */ (event));
  else if (type in event) Object.assign(state, { [type]: Reflect.get(event, type) });
  return state;
}

/**
 * A character as a new act finds it: at home, with empty hands.
 * @param {Walker} walker
 * @param {{act: number, at: number}} event
 * @returns {Walker}
 */
export function regrouped(walker, { act, at }) {
  if (walker.act >= act) return walker;
  const kept = Object.fromEntries(Object.entries(walker).filter(([field]) => LASTING.includes(field)));
  return /** @type {Walker} */ ({ ...kept, act, walk: { path: [walker.home], startedAt: at, arrivesAt: at } });
}

/** Equal points share a rank. @param {TopRow[]} top */
export const ranked = (top) =>
  top.map((row) => ({ ...row, rank: top.findIndex(({ points }) => points === row.points) + 1 }));

/** News of a walk can arrive after the next one has begun. @param {Walk} known @param {Walk} heard */
export function laterWalk(known, heard) {
  return heard.startedAt < known.startedAt ? known : heard;
}
