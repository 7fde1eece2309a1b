/** @import {Snapshot, Walk} from "../wire.js" */
/** @import {Hands, Mechanic, Moment, Target} from "./mechanic.js" */
import { STEP } from "../state/room.js";
import { oneAtATime } from "./one-at-a-time.js";
import { nearest } from "./walking.js";

const ARRIVAL_MS = 600; // the server notices an arrival on its next tick

/** @param {Snapshot} state */
const inBar = (state) => state.setting === "bar";
/** @param {Snapshot} state */
const isServed = (state) => inBar(state) || state.finale?.step === STEP.cursed;
/** @param {Snapshot} state */
const pumpkins = (state) => state.elements.filter(({ type }) => type === "pumpkin");
/** @param {Moment} moment */
const drinkers = ({ state, me }) => state.walkers.filter(({ id, mug }) => mug && id !== me.id);

/**
 * Get a mug, clink, drink: from the owl in the bar, and from pumpkins under the curse.
 * @param {Hands} hands
 * @returns {Mechanic}
 */
export function beer(hands) {
  /** The walk to a mug or a clink, until it has an outcome. @type {Walk | null} */
  let errand = null;

  /** @type {(method: string, data?: object) => Promise<void>} */
  const setOff = oneAtATime(async (method, data) => {
    hands.play("pop");
    errand = (await hands.call(method, data)).walk ?? errand;
  });

  /** @param {Moment} moment @param {string} [pumpkin] the one tapped, if any */
  function house(moment, pumpkin) {
    return inBar(moment.state) ? "owl" : (pumpkin ?? nearest(pumpkins(moment.state), moment)?.id);
  }

  /** @param {Moment} moment @param {string} [pumpkin] */
  function fetchMug(moment, pumpkin) {
    return inBar(moment.state) ? setOff("bar.take") : setOff("beer", { pumpkin: house(moment, pumpkin) });
  }

  /** @param {string | undefined} partner */
  const clink = (partner) => setOff("clink", { walker: partner });

  const drink = oneAtATime(async () => (await hands.call("drink")).ok && hands.play("drink"));

  return {
    action(moment) {
      const { state, me, now } = moment;
      if (!isServed(state)) return null;
      if (me.mug === "clinked") return { name: "drink", icon: "😋", run: drink };
      const busy = errand?.startedAt === me.walk.startedAt && now < errand.arrivesAt + ARRIVAL_MS;
      if (busy) return { name: "walking", icon: me.mug ? "🍻" : "🍺" };
      if (!me.mug) return { name: "mug", icon: "🍺", run: () => fetchMug(moment) };
      return { name: "clink", icon: "🍻", run: () => clink(nearest(drinkers(moment), moment)?.id ?? house(moment)) };
    },

    tap(target, moment) {
      const { state, me } = moment;
      if (!isServed(state) || !["counter", "owl", "element", "walker"].includes(target.kind)) return false;
      const id = "id" in target ? target.id : undefined;
      if (me.mug === "clinked") return drink();
      if (target.kind === "walker") return clink(id === me.id ? house(moment) : id);
      return me.mug ? clink(house(moment, id)) : fetchMug(moment, id);
    },

    targets(moment) {
      if (!isServed(moment.state)) return [];
      /** @type {Target[]} */
      const taps = inBar(moment.state)
        ? [{ kind: "counter" }]
        : pumpkins(moment.state).map(({ id }) => ({ kind: "element", id }));
      if (moment.me.mug) for (const { id } of drinkers(moment)) taps.push({ kind: "walker", id });
      return taps;
    },

    hear(event, { me }) {
      if (event.type === "take") {
        errand = null;
        if (event.ok) hands.play("pour");
        else hands.say("beer.gone");
      } else if (event.type === "clink" && [event.walker, event.partner].includes(me.id)) {
        errand = null;
        hands.play("clink");
        hands.say(`toast.${event.toast}`);
      }
    },
  };
}
