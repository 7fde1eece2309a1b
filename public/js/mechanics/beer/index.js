/** @import {Mechanic, Moment, Phone, PhonePart, Target} from "../../api/mechanic.js" */
/** @import {Walk} from "../../wire.js" */
import { nearest } from "../../api/field.js";
import { oneAtATime } from "../../api/page.js";
import { fromPumpkins, isServed, onField, pumpkins } from "./field.js";

const ARRIVAL_MS = 600; // the server notices an arrival on its next tick

/** @param {Moment} moment */
const drinkers = ({ state, me }) => state.walkers.filter(({ id, mug }) => mug && id !== me.id);

/**
 * Get a mug, clink, drink: from the owl in the bar, and from pumpkins under the curse.
 * @param {Phone} phone
 * @returns {PhonePart}
 */
function onPhone(phone) {
  /** The walk to a mug or a clink, until it has an outcome. @type {Walk | null} */
  let errand = null;

  /** @type {(method: string, data?: object) => Promise<void>} */
  const setOff = oneAtATime(async (method, data) => {
    phone.play("pop");
    errand = (await phone.call(method, data)).walk ?? errand;
  });

  /** @param {Moment} moment @param {string} [pumpkin] the one tapped, if any */
  function house(moment, pumpkin) {
    return fromPumpkins(moment.state) ? (pumpkin ?? nearest(pumpkins(moment.state), moment)?.id) : "owl";
  }

  /** @param {Moment} moment @param {string} [pumpkin] */
  function fetchMug(moment, pumpkin) {
    return fromPumpkins(moment.state) ? setOff("beer", { pumpkin: house(moment, pumpkin) }) : setOff("bar.take");
  }

  /** @param {string | undefined} partner */
  const clink = (partner) => setOff("clink", { walker: partner });

  const drink = oneAtATime(async () => (await phone.call("drink")).ok && phone.play("drink"));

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
      const { id } = target;
      if (me.mug === "clinked") return drink();
      if (target.kind === "walker") return clink(id === me.id ? house(moment) : id);
      return me.mug ? clink(house(moment, id)) : fetchMug(moment, id);
    },

    targets(moment) {
      if (!isServed(moment.state)) return [];
      /** @type {Target[]} */
      const taps = fromPumpkins(moment.state)
        ? pumpkins(moment.state).map(({ id }) => ({ kind: "element", id }))
        : [{ kind: "counter" }];
      if (moment.me.mug) for (const { id } of drinkers(moment)) taps.push({ kind: "walker", id });
      return taps;
    },

    hear(event, { me }) {
      if (event.type === "take") {
        errand = null;
        if (event.ok) phone.play("pour");
        else phone.say("beer.gone");
      } else if (event.type === "clink" && [event.walker, event.partner].includes(me.id)) {
        errand = null;
        phone.play("clink");
        phone.say(`toast.${event.toast}`);
      }
    },
  };
}

/** @type {Mechanic} */
export default {
  uses: ["ritual"],
  phone: onPhone,
  field: onField,
  host: () => import("./host.js"),
  reducers: {
    pour: (state, { pouring }) => (state.bar.pouring = pouring),
    mugs: (state, { mugs }) => (state.bar.mugs = mugs),
  },
  sounds: {
    pour: [["noise", 500, 1800, 0.45, 0.25]],
    clink: [
      ["sine", 2350, 2340, 0.5, 0.2],
      ["sine", 3520, 3500, 0.3, 0.12],
      ["sine", 2790, 2780, 0.4, 0.1, 0.03],
    ],
    drink: [0, 0.14, 0.28].map((delay) => ["sine", 180 + delay * 200, 420, 0.1, 0.35, delay]),
  },
  vibrations: { clink: [20, 40, 20] },
  words: {
    en: {
      "action.mug": "Get a mug",
      "action.walking": "On my way…",
      "action.clink": "Clink!",
      "action.drink": "Drink!",
      "refused.no beer": "Get a mug first",
      "refused.not clinked": "Clink first!",
      "beer.gone": "All gone! Try again",
      "toast.0": "To uptime!",
      "toast.1": "To absent backups!",
      "toast.2": "Here's to the boos!",
      "toast.3": "Eat, drink, be scary!",
      "toast.4": "To lifted spirits!",
      "toast.5": "May your bugs be shallow!",
      "toast.6": "To Friday deploys!",
      "toast.7": "Long live the dead!",
      "target.counter": "Counter",
      "goal.bar": "Grab a mug, clink, drink",
      "goal.drinks": "Drink the cursed beer",
      "award.mugs": "Life of the party",
      "award.mugs.icon": "🍻",
      "figure.mugs": "mugs",
      "figure.mugs.one": "mug",
    },
  },
};
