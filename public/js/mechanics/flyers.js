/** @import {Hands, Mechanic} from "./mechanic.js" */

/** Shooting at whatever flies or shambles past. @param {Hands} hands @returns {Mechanic} */
export const flyers = (hands) => ({
  tap(target) {
    if (target.kind !== "flyer") return false;
    hands.spark(target);
    hands.play("shoot");
    return hands.call("shoot", { flyer: target.id }, target);
  },
  targets: ({ state, now }) =>
    state.flyers
      .filter(({ launchedAt, expiresAt }) => launchedAt <= now && now < expiresAt)
      .map(({ flyer }) => ({ kind: "flyer", id: flyer })),
});
