// Flyers and zombies on the field.

/** @import {Frame, Spot, View} from "../../api/field.js" */
/** @import {FieldPart} from "../../api/mechanic.js" */
import { CREAM, puff, scrap } from "../../api/art.js";
import { clamp, nearness, smooth, zone } from "../../api/field.js";
import { alongFlight } from "./flight.js";
import { FLYERS, drawFlyer, flyerBody } from "./art.js";

const FLYER_SIZE = { far: 6.4, middle: 8.6, near: 11.4 };

/** @type {(view: View, flyer: import("../../wire.js").FlyerLaunched) => number} */
const flyerSize = (view, { kind, depth }) =>
  view.unit * (kind === "zombie" ? 10.5 : FLYER_SIZE[depth] * (kind === "witch" ? 1.35 : 1));

/**
 * Its middle, whether it flies or walks.
 * @type {(view: View, flyer: import("../../wire.js").FlyerLaunched, now: number) => Spot}
 */
function flyerSpot(view, flyer, now) {
  const { x, y } = alongFlight(flyer, now);
  const size = flyerSize(view, flyer);
  if (flyer.kind === "zombie")
    return { x: view.x(x), y: view.y(y) - size * nearness(y) * 0.45, size: size * nearness(y) };
  const down = view.y(y);
  // High flyers level off below the HUD, so that they can be tapped.
  const ceiling = view.top + size * 0.3;
  return {
    x: view.left + ((view.right - view.left) * x) / 100,
    y: y < 0 ? down + size * 0.3 : Math.max(down, ceiling),
    size,
  };
}

/** @type {(frame: Frame, flyer: import("../../wire.js").FlyerLaunched) => void} */
function drawFlight(frame, flyer) {
  const { pen, view, now } = frame;
  if (now < flyer.launchedAt || now > flyer.expiresAt) return;
  const spot = flyerSpot(view, flyer, now);
  const ahead = flyerSpot(view, flyer, now + 120);
  const facing = ahead.x < spot.x ? -1 : 1;
  const upright = flyer.kind === "zombie" || flyer.kind === "bat";
  const tilt = upright ? 0 : facing * clamp(Math.atan2(ahead.y - spot.y, Math.abs(ahead.x - spot.x)) * 0.5, -0.4, 0.4);
  spot.size *= smooth(Math.min(now - flyer.launchedAt, flyer.expiresAt - now) / 260);
  drawFlyer(pen, flyer.kind, spot, flyerSize(view, flyer), facing, tilt, frame.time + (flyer.launchedAt % 997) / 100);
}

/** @returns {FieldPart} */
export const onField = () => ({
  ground({ state, now }, stand) {
    for (const flyer of state.flyers) if (flyer.kind === "zombie") stand(alongFlight(flyer, now).y, drawFlight, flyer);
  },
  sky(frame) {
    for (const flyer of frame.state.flyers) if (flyer.kind !== "zombie") drawFlight(frame, flyer);
  },
  tappable: ({ state }) => state.flyers.map(({ flyer }) => ({ kind: "flyer", id: flyer })),
  zones: {
    flyer({ view, state, now }, target) {
      const flyer = state.flyers.find((each) => each.flyer === target.id);
      if (!flyer || now < flyer.launchedAt || now > flyer.expiresAt) return null;
      const { x, y, size } = flyerSpot(view, flyer, now);
      return zone(target, x, y, size * 0.55 + 8);
    },
  },
  reactions: {
    shot({ view, state, now }, effects, event) {
      const { unit } = view;
      const flyer = state.flyers.find((each) => each.flyer === event.flyer);
      if (!flyer) return;
      const { x, y } = flyerSpot(view, flyer, now);
      const size = flyerSize(view, flyer);
      const drop = flyer.kind === "zombie" ? { fall: size * 0.5, spin: -1.6 } : { dy: -size, fall: unit * 34, spin: 7 };
      effects.add({ art: flyerBody(flyer.kind), x, y, size, lifeMs: 800, style: "steady", ...drop });
      effects.add({ art: puff(CREAM), x, y, size: size * 1.5, lifeMs: 380, style: "swell" });
      effects.burst(6, x, y, size * 0.9, scrap(FLYERS[flyer.kind].color));
    },
  },
});
