// The counter, the mugs, and the sight of a toast.

/** @import {Frame} from "../../api/field.js" */
/** @import {FieldPart} from "../../api/mechanic.js" */
/** @import {Snapshot} from "../../wire.js" */
import { CREAM, GOLD, box, caption, counter, drawOwl, fade, line, puff, solid, star, tube, variants } from "../../api/art.js";
import { clamp, counterBox, holdUp, owlIsTalking, owlSpot, pointAt, zone } from "../../api/field.js";
import { themed } from "../../api/page.js";
import { elementSpot } from "../ritual/field.js";

/** @param {Snapshot} state */
export const isServed = (state) => "beer" in state.playing.mechanics;
/** @param {Snapshot} state */
export const fromPumpkins = (state) => state.playing.mechanics.beer?.source === "pumpkins";
/** @param {Snapshot} state */
export const pumpkins = (state) => state.elements.filter(({ type }) => type === "pumpkin");

const tankard = variants([-60, -70, 130, 126], (g, /** @type {"full" | "clinked"} */ kind) => {
  tube(g, "M24 -14Q52 -16 50 8Q48 30 24 28", 9, "#ffe9b8", 6);
  solid(g, box(-32, -28, 60, 74, 11), "#ffb01f", 6);
  line(g, "M-16 -4L-16 32M10 -4L10 32", 6, fade(CREAM, 0.55));
  solid(
    g,
    "M-34 -16Q-50 -34 -28 -42Q-20 -60 0 -48Q20 -58 28 -40Q44 -28 28 -16Q16 -12 8 -18Q6 4 -4 0Q-10 -4 -10 -16Q-22 -10 -34 -16Z",
    "#ffffff",
    5,
  );
  if (kind === "clinked") solid(g, star(36, -38, 27, 10, 4), "#fff27a", 4);
});

/** @param {"full" | "clinked"} kind */
const mug = (kind) => themed("mug", tankard)(kind);

/** @param {Frame} frame */
function drawBar(frame) {
  const { pen, view, state, me, now, time, textSize } = frame;
  const { left, right, top, bottom } = counterBox(view);
  const { mugs, pouring } = state.bar;
  const owl = owlSpot(view, true);
  const size = view.unit * 4.4;
  drawOwl(pen, owl, time, owlIsTalking(frame), Boolean(pouring));
  pen.put(counter(Math.round(((right - left) / (bottom - top)) * 5) * 10), owl.x, bottom, bottom - top);
  // Mugs stand to either side of the owl, and those that do not fit are a number.
  const places = Math.max(1, Math.floor(((right - left) / 2 - size) / (size * 0.92))) * 2;
  for (let n = Math.min(mugs, places) - 1; n >= 0; n--) {
    const inward = size * (0.5 + (n >> 1) * 0.92);
    pen.put(mug("full"), n % 2 ? right - inward : left + inward, top - size * 0.3, size);
  }
  if (mugs > places) pen.put(caption(`×${mugs}`), owl.x, top - view.unit * 0.4, textSize * 1.5);
  if (pouring) {
    const share = clamp((now - pouring.since) / (pouring.until - pouring.since));
    const [x, y] = [owl.x + owl.size * 0.76, owl.y - owl.size * 0.44];
    pen.put(mug("full"), x, y, size * 1.3, 1, 1, Math.sin(time * 7) * 0.07);
    for (let n = 0; n < 5; n++) {
      const life = (time * 0.9 + n / 5) % 1;
      pen
        .alpha(1 - life ** 3)
        .put(
          puff("#ffffff"),
          x + Math.sin(n * 2.5) * size * life * 0.7,
          y - size * (0.55 + life * (0.3 + share)),
          size * 0.7,
          0.4 + share * 0.6,
        );
    }
    pen.alpha(1);
  }
  if (isServed(state) && me && !me.mug && mugs > 0 && !state.ready) pointAt(frame, left + size * 0.5, top - size * 0.9);
}

/** @returns {FieldPart} */
export const onField = () => ({
  ground: ({ light }, stand) => void (light === "bar" && stand(0, drawBar)),

  carried({ pen }, { walker, facing }, { x, y, size, scale, hop, time }) {
    if (walker.mug) pen.put(mug(walker.mug), x, y - hop, size * 0.34, facing * scale, scale, Math.sin(time * 3) * 0.1);
  },

  signs({ pen, view, state, time }) {
    for (const element of fromPumpkins(state) ? pumpkins(state) : []) {
      const { x, y, size } = elementSpot(view, element);
      const tilt = Math.sin(time * 2 + element.x) * 0.15;
      pen.put(mug("full"), x + size * 0.42, y - size * 0.12, Math.max(14, view.unit * 3.1) * 1.15, 1, 1, tilt);
    }
  },

  tappable({ state, me, actors }) {
    if (!isServed(state)) return [];
    const served = me && me.act >= state.act && me.mug;
    const others = served ? [...actors.keys()].filter((id) => id !== me.id) : [];
    const house = fromPumpkins(state)
      ? pumpkins(state).map(({ id }) => ({ kind: "element", id }))
      : [{ kind: served ? "owl" : "counter" }];
    return [...house, ...others.map((id) => ({ kind: "walker", id }))];
  },

  zones: {
    counter({ view, state }, target) {
      if (state.setting !== "bar") return null;
      const { left, right, top, bottom } = counterBox(view);
      return zone(target, (left + right) / 2, top, (right - left) * 0.62, (bottom - top) * 1.45);
    },
  },

  reactions: {
    drink(frame, effects, { walker }) {
      const sign = { art: mug("full"), size: frame.view.unit * 4.4, lifeMs: 800, spin: -2.2 };
      holdUp(frame, effects, walker, sign, puff("#ffffff"));
    },
    clink(frame, effects, event) {
      const [actor, partner] = [event.walker, event.partner].map((id) => frame.actors.get(id));
      holdUp(frame, effects, event.walker, { art: mug("clinked"), size: frame.view.unit * 4.8, lifeMs: 900 }, GOLD);
      if (!actor || !partner) return;
      partner.activeAt = partner.hopAt = frame.now;
      actor.facing = partner.x < actor.x ? -1 : 1;
      partner.facing = -actor.facing;
    },
  },
});
