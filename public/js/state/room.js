/** @import {ServerEvent, Snapshot, TopRow, Walk, Walker} from "../wire.js" */

/** The finale's steps, as `state.finale.step` counts them. */
export const STEP = { circle: 0, dice: 1, rising: 2, twist: 3, reveal: 4, cursed: 5, boss: 6, dawn: 7 };

const OWL_LINES_KEPT = 8;

/**
 * What each event does to the room. Those left out are passing effects.
 * @type {{[Type in ServerEvent["type"]]?: (state: Snapshot, event: Extract<ServerEvent, {type: Type}>) => unknown}}
 */
const CHANGES = {
  scene: (state, { scene, setting, stageMax }) => Object.assign(state, { scene, setting, stageMax, ready: false }),
  finale: (state, { step, setting, reveal }) =>
    Object.assign(state, { finale: reveal ? { step, reveal } : { step }, setting, ready: false }),
  ready: (state) => (state.ready = true),
  reset: (state, { round }) => (state.round = round),
  limits: (state, event) => (state.limits = event),
  goal: (state, { goal }) => (state.goal = goal),
  crowd: (state, { count, auto, locked }) => Object.assign(state, { crowd: count, auto, locked }),
  pour: (state, { pouring }) => (state.bar.pouring = pouring),
  mugs: (state, { mugs }) => (state.bar.mugs = mugs),
  dice: (state, { dice }) => (state.dice = dice),
  boss: (state, { boss }) => (state.boss = boss),
  riddle: (state, { riddle }) => (state.riddle = riddle),
  reveal: (state, { reveal }) => state.finale && reveal && (state.finale.reveal = reveal),
  top: (state, { board }) => (state.top = board),
  flyer: (state, event) => state.flyers.push(event),
  shot: removeFlyer,
  escaped: removeFlyer,
  leave: (state, { walker }) => (state.walkers = state.walkers.filter(({ id }) => id !== walker)),

  owl(state, event) {
    state.owl = [...state.owl.filter(({ until }) => until <= event.startedAt), event].slice(-OWL_LINES_KEPT);
  },
  pumpkin(state, { element: id, stage }) {
    for (const element of state.elements) if (element.id === id) Object.assign(element, { stage, clicks: 0 });
  },
  clicks(state, { total, elements }) {
    state.total = total;
    for (const element of state.elements) element.clicks = elements[element.id] ?? element.clicks;
  },
  rulings(state, { rulings }) {
    for (const { elements, threshold, stageMax, open } of rulings) {
      for (const element of state.elements) {
        if (elements.includes(element.id)) Object.assign(element, { threshold, stageMax, open });
      }
      if (elements.includes("pumpkin-1")) Object.assign(state, { threshold, stageMax });
    }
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
  name(state, { player, name }) {
    const mentions = [state.dice.winner, state.finale?.reveal?.lastPumpkin, ...state.owl.map(({ about }) => about)];
    for (const person of [...state.walkers, ...state.top, ...mentions]) if (person?.id === player) person.name = name;
  },
};

/** @param {Snapshot} state @param {{flyer: string}} event */
function removeFlyer(state, event) {
  state.flyers = state.flyers.filter(({ flyer }) => flyer !== event.flyer);
}

/**
 * Bring the room up to date, in place. There is no room until the first snapshot.
 * @param {Snapshot | null} state
 * @param {ServerEvent} event
 * @returns {Snapshot | null}
 */
export function applyEvent(state, event) {
  if (event.type === "snapshot") return event.state;
  if (state) CHANGES[event.type]?.(state, /** @type {never} */ (event));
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
  const fresh = { ...walker, act, walk: { path: [walker.home], startedAt: at, arrivesAt: at } };
  delete fresh.mug;
  delete fresh.zombie;
  delete fresh.armed;
  return fresh;
}

/** Equal points share a rank. @param {TopRow[]} top */
export const ranked = (top) =>
  top.map((row) => ({ ...row, rank: top.findIndex(({ points }) => points === row.points) + 1 }));

/** News of a walk can arrive after the next one has begun. @param {Walk} known @param {Walk} heard */
export function laterWalk(known, heard) {
  return heard.startedAt < known.startedAt ? known : heard;
}
