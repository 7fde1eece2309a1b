/** @import {Mechanic, Moment, Phone, PhonePart} from "../../api/mechanic.js" */
/** @import {Snapshot} from "../../wire.js" */
import { nearest } from "../../api/field.js";
import { alongFlight } from "./flight.js";
import { onField } from "./field.js";

/** @param {Moment} moment */
const inSight = ({ state, now }) =>
  state.flyers.filter(({ launchedAt, expiresAt }) => launchedAt <= now && now < expiresAt);

/** @param {Snapshot} state */
function onlyZombiesLeft({ goal }) {
  const unmet = [goal, goal.also].filter((it) => it && it.done < it.need);
  return unmet.length === 1 && unmet[0]?.key === "zombies";
}

/** Shooting at whatever flies or shambles past. @param {Phone} phone @returns {PhonePart} */
function onPhone(phone) {
  /** @param {string} [id] */
  function shoot(id) {
    const target = { kind: "flyer", id };
    phone.spark(target);
    phone.play("shoot");
    return phone.call("shoot", { flyer: id }, target);
  }

  return {
    tap: (target) => target.kind === "flyer" && shoot(target.id),
    targets: (moment) => inSight(moment).map(({ flyer }) => ({ kind: "flyer", id: flyer, inSky: true })),
    action(moment) {
      if (!onlyZombiesLeft(moment.state)) return null;
      const zombies = inSight(moment).filter(({ kind }) => kind === "zombie");
      const places = zombies.map((zombie) => ({ id: zombie.flyer, ...alongFlight(zombie, moment.now) }));
      const closest = nearest(places, moment);
      return { name: "zombie", icon: "🧟", run: closest && (() => shoot(closest.id)) };
    },
  };
}

/** @param {Snapshot} state @param {{flyer: string}} event */
function removeFlyer(state, event) {
  state.flyers = state.flyers.filter(({ flyer }) => flyer !== event.flyer);
}

/** @type {Mechanic} */
export default {
  phone: onPhone,
  field: onField,
  host: () => import("./host.js"),
  reducers: { flyer: (state, event) => state.flyers.push(event), shot: removeFlyer, escaped: removeFlyer },
  sounds: {
    shoot: [
      ["sawtooth", 1100, 160, 0.14, 0.1],
      ["noise", 3000, 500, 0.1, 0.2],
    ],
  },
  vibrations: { shoot: [15] },
  words: {
    en: {
      "action.zombie": "Whack!",
      "target.flyer": "Flyer",
      "goal.zombies": "Tap the zombies",
      "award.shots": "Best shot",
      "award.shots.icon": "🎯",
      "figure.shots": "hits",
      "figure.shots.one": "hit",
      "figure.zombies": "zombies",
      "figure.zombies.one": "zombie",
    },
  },
};
