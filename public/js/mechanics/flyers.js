/** @import {Snapshot} from "../wire.js" */
/** @import {Hands, Mechanic, Moment} from "./mechanic.js" */
import { alongFlight } from "../field/motion.js";
import { nearest } from "./walking.js";

/** @param {Moment} moment */
const inSight = ({ state, now }) =>
  state.flyers.filter(({ launchedAt, expiresAt }) => launchedAt <= now && now < expiresAt);

/** @param {Snapshot} state */
function onlyZombiesLeft({ goal }) {
  const unmet = [goal, goal.also].filter((it) => it && it.done < it.need);
  return unmet.length === 1 && unmet[0]?.key === "zombies";
}

/** Shooting at whatever flies or shambles past. @param {Hands} hands @returns {Mechanic} */
export function flyers(hands) {
  /** @param {string} id */
  function shoot(id) {
    const target = /** @type {const} */ ({ kind: "flyer", id });
    hands.spark(target);
    hands.play("shoot");
    return hands.call("shoot", { flyer: id }, target);
  }

  return {
    tap: (target) => target.kind === "flyer" && shoot(target.id),
    targets: (moment) => inSight(moment).map(({ flyer }) => ({ kind: "flyer", id: flyer })),
    action(moment) {
      if (!onlyZombiesLeft(moment.state)) return null;
      const zombies = inSight(moment).filter(({ kind }) => kind === "zombie");
      const places = zombies.map((zombie) => ({ id: zombie.flyer, ...alongFlight(zombie, moment.now) }));
      const closest = nearest(places, moment);
      return { name: "zombie", icon: "🧟", run: closest && (() => shoot(closest.id)) };
    },
  };
}
