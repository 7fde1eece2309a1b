// FrankenPHP on the field. An act's `scenery.monster` says what he is doing.

/** @import {Spot, View} from "../../api/field.js" */
/** @import {FieldPart, Mechanic} from "../../api/mechanic.js" */
/** @import {Snapshot} from "../../wire.js" */
import { COLORS, GOLD, SLIME, candy, caption, halo, heart, puff, shadow, sparkle } from "../../api/art.js";
import { statureOf } from "../../api/challenge.js";
import { PATCH, approach, clamp, lerp, smooth, zone } from "../../api/field.js";
import { t, themed } from "../../api/page.js";
import * as classic from "./art.js";

/** @typedef {import("../../api/field.js").Frame} Frame */
/** @typedef {import("./art.js").Mood} Mood */

const RISING_MS = 9000;
const BOSS_Y = PATCH.y + 5;
const RECOIL_MS = 320;
/** Under a hail of blows he winces now and then, since a face that changed with each would flicker. */
const WINCE_EVERY_MS = 1100;

/** @type {(view: View) => Spot} */
function bossSpot(view) {
  const y = view.y(BOSS_Y);
  return { x: view.x(PATCH.x), y, size: Math.min(view.unit * 26, (y - view.top) * 0.43) };
}

/** @param {Snapshot} state */
export const isFought = (state) => "boss" in state.playing.mechanics;

/** The moment at which the room loses, while it is in a fight that has one. @param {Snapshot} state */
export const deadlineOf = (state) => (isFought(state) && state.boss?.hp && state.boss.endsAt) || null;

/** As a challenge has left him. He is only a shape in the dark in an act whose scenery lacks him. @type {NonNullable<Mechanic["villain"]>} */
export function drawVillain(pen, spot, { state, beaten, time }) {
  if (!state.playing.scenery.monster) return pen.put(classic.lurker(+beaten), spot.x, spot.y, spot.size);
  themed("villain", classic).drawFrankenPhp(pen, spot, { mood: beaten ? "hurt" : "gloating", scale: 1, time, recoil: 0 });
}

/** @returns {FieldPart} */
export function onField() {
  /** From 0 to 1, how far he is out of the circle, over the hills, aside for the server and forward of the reveal's card. */
  const shown = { risen: 0, looming: 0, aside: 0, forward: 0 };
  /** @type {string | undefined} */
  let pose;
  let fresh = true;
  let enteredAt = -Infinity;
  let struckAt = -Infinity;

  /** @type {(frame: Frame) => number} */
  function risingShare({ state, now }) {
    // The owl's line keeps every screen in step, even one opened halfway through.
    const began = state.owl.find((said) => said.line === state.playing.name)?.startedAt ?? enteredAt;
    return clamp((now - began - RISING_MS * 0.1) / (RISING_MS * 0.8));
  }

  /** @type {(frame: Frame, recoil: number) => Mood} */
  function mood({ state }, recoil) {
    if (pose === "rising") return shown.risen < 0.8 ? "asleep" : "fierce";
    if (pose === "fighting") return !state.boss ? "asleep" : recoil > 0 ? "hurt" : "fierce";
    return pose === "goofy" || pose === "sheepish" || pose === "happy" || pose === "gloating" ? pose : "fierce";
  }

  /**
   * Things that stream up from a point.
   * @type {(frame: Frame, count: number, x: number, y: number, reach: number, art: (n: number) =>
   *   import("../../api/art.js").Sprite) => void}
   */
  function stream({ pen, time }, count, x, y, reach, art) {
    for (let n = 0; n < count; n++) {
      const life = (time * 0.35 + (n + 0.5) / count) % 1;
      pen
        .alpha(Math.min(1, (1 - life) * 3))
        .put(
          art(n),
          x + (life * 0.4 + Math.sin(n * 4) * life * 0.4) * reach,
          y - life * reach,
          reach * 0.28,
          0.3 + life * 0.7,
          undefined,
          Math.sin(n + time) * 0.3,
        );
    }
    pen.alpha(1);
  }

  /** The field y at which he stands. */
  const depth = () => BOSS_Y + smooth(shown.forward) * 17;

  /** @param {Frame} frame */
  function move(frame) {
    const { playing } = frame.state;
    const next = isFought(frame.state) ? "fighting" : frame.state.ending === "lost" ? "gloating" : playing.scenery.monster;
    if (next !== pose && !fresh) enteredAt = frame.now;
    pose = next;
    /** @type {(share: number, on: boolean) => number} */
    const toward = (share, on) => approach(frame, fresh || !pose ? undefined : share, on);
    shown.risen = pose === "rising" ? risingShare(frame) : toward(shown.risen, Boolean(pose) && pose !== "looming");
    shown.looming = toward(shown.looming, pose === "looming");
    shown.aside = toward(shown.aside, pose === "sheepish" || pose === "happy" || pose === "gloating");
    shown.forward = toward(shown.forward, playing.reveal);
    fresh = false;
  }

  /** @param {Frame} frame */
  function draw(frame) {
    const { pen, view, state, clock, time, calm } = frame;
    if (!shown.risen && pose !== "rising") return;
    const { arc, cage, drawFrankenPhp, server } = themed("villain", classic);
    const home = bossSpot(view);
    const { size } = home;
    const y = view.y(depth());
    const aside = smooth(shown.aside);
    const scale = lerp(1, 0.82, aside);
    const x = home.x - aside * size * 0.36;
    const recoil = clamp(1 - (clock - struckAt) / RECOIL_MS);
    const emerging = shown.risen < 1;
    const face = mood(frame, recoil);
    if (emerging || pose === "rising")
      pen.alpha(0.55).put(halo(SLIME), x, y - size * 0.8, 64, size / 20, size / 16);
    pen.alpha(1).put(shadow, x, y - size * 0.03, size, scale * 3.2);
    if (emerging) {
      pen.raw().save();
      pen.g.beginPath();
      pen.g.rect(0, 0, view.width, y);
      pen.g.clip();
    }
    const sunk = (1 - smooth(shown.risen)) * size * 2;
    drawFrankenPhp(
      pen,
      { x: x + (emerging ? Math.sin(time * 24) * size * 0.012 : 0), y: y + sunk, size },
      { mood: face, scale, time, recoil: calm ? 0 : recoil },
    );
    if (emerging) pen.g.restore();
    for (let n = 0; (emerging || pose === "rising") && n < 22; n++) {
      const life = (time * 0.6 + n * 0.618) % 1;
      const across = (n / 21 - 0.5) * size * (1.9 + life * 0.5);
      pen.alpha(Math.sin(life * Math.PI) * 0.95);
      pen.put(
        puff(n % 3 ? "#e6d2ff" : "#d2ffb8"),
        x + across,
        y - size * (life * life * 0.22 - 0.05),
        size * 0.44,
        0.5 + life * 0.5,
        undefined,
        n + life,
      );
    }
    pen.alpha(1);
    const browY = y + sunk - size * scale * 1.66;
    if (face === "fierce" && browY < y) {
      for (const side of [-1, 1])
        pen.put(
          arc(side),
          x + side * size * 0.64,
          browY,
          size * 0.55,
          side,
          Math.sin(time * 5 + side),
          -side * (0.7 + Math.sin(time * 2) * 0.25),
        );
    }
    if (face === "asleep" && !emerging)
      stream(frame, 3, x + size * 0.5, browY + size * 0.2, size * 0.9, () => caption("z"));
    if (face === "gloating") stream(frame, 3, x + size * 0.4, browY + size * 0.2, size * 0.8, () => caption(t("boss.laugh")));
    if (face === "goofy")
      stream(frame, 7, x + size * 0.48, browY + size * 0.24, size * 0.95, (n) =>
        n % 3 ? candy(COLORS[n]) : caption("?"),
      );
    if (state.boss && pose === "fighting") {
      const dazed = Math.floor((1 - state.boss.hp / state.boss.max) * 6);
      for (let n = 0; n < dazed; n++)
        pen.put(
          sparkle(GOLD),
          x + Math.cos(time * 2.5 + n * 1.26) * size * 0.55,
          browY - size * (0.32 + Math.sin(time * 2.5 + n * 1.26) * 0.1),
          size * 0.24,
        );
    }
    if (!aside) return;
    // On a wide screen it steps out from behind the reveal's card.
    const serverX = lerp(
      home.x + size * 0.68,
      Math.max(home.x + size * 0.68, view.x(100) - size * 0.62),
      smooth(shown.forward),
    );
    if (face === "gloating") {
      for (const art of [server(0), cage]) pen.put(art, serverX, y, size * 0.7, aside);
      return;
    }
    pen.alpha(0.6 * aside).put(halo(GOLD), serverX, y - size * 0.4, 64, size / 30);
    pen
      .alpha(1)
      .put(
        server(Math.floor(time * 2) % 4),
        serverX,
        y - Math.abs(Math.sin(time * 3)) * size * 0.06,
        size * 0.82,
        aside,
      );
    stream(frame, 3, serverX, y - size * 0.95, size * 0.7 * Math.round(aside) + 1, () => heart);
  }

  return {
    ground(frame, stand) {
      move(frame);
      if (frame.light !== "bar") stand(depth(), draw);
    },

    carried({ pen, state }, { walker }, { x, y, size, scale, time }) {
      if (!walker.armed && deadlineOf(state))
        pen.put(classic.lantern, x, y - size * scale * 0.2, size, scale, scale, Math.sin(time * 5) * 0.4);
    },

    tappable: () => [{ kind: "boss" }],

    zones: {
      boss({ view, state }, target) {
        const { x, y, size } = bossSpot(view);
        return isFought(state) ? zone(target, x, y - size * 0.95, size * 1.05, size * 1.15) : null;
      },
    },

    reactions: {
      boss({ view, state, clock }, effects, { boss }) {
        if (!boss || !state.boss || boss.max - boss.hp <= state.boss.max - state.boss.hp) return; // no blow landed
        if (clock - struckAt > WINCE_EVERY_MS) struckAt = clock;
        const { x, y, size } = bossSpot(view);
        const [across, down] = [(Math.random() - 0.5) * 1.05, (Math.random() - 0.5) * 1.15 - 0.95];
        if (effects.hasRoom()) effects.burst(4, x + across * size, y + down * size, view.unit * 8, "#bff0ff");
      },
    },

    beyondHills({ pen, view, state, time }) {
      const lurks = !pose && state.tally && state.tally.room + state.tally.villain;
      if (!shown.looming && !lurks) return;
      const size = Math.min(view.right * 0.33, (view.horizon - view.top * 0.85) * 0.8);
      const [x, scale] = [view.right * 0.52, statureOf(state.tally)];
      if (lurks) return pen.put(classic.lurker(0), x, view.horizon + size * scale * (0.7 + Math.sin(time) * 0.04), size * 0.8, scale);
      const y = view.horizon + size * scale * lerp(2.1, 0.7, smooth(shown.looming));
      pen.alpha(0.5 * shown.looming).put(halo(SLIME), x, y - size * scale * 1.2, 64, (size * scale) / 16);
      themed("villain", classic).drawFrankenPhp(pen.alpha(1), { x, y, size }, { mood: "fierce", scale, time: time * 0.45, recoil: 0 });
    },
  };
}
