import { drawCharacter } from "../art/character.js";
import { pumpkin } from "../art/pumpkin.js";
import { Pen } from "../art/sprites.js";
import { createCast } from "./cast.js";
import { elementSpot, isOnField, walkerSpot } from "./layout.js";
import { pickAt, zoneOf } from "./targets.js";
import { createView } from "./view.js";

/** Pumpkins, characters and picking; the scenery and effects are not drawn yet. @param {HTMLCanvasElement} canvas @param {{projector?: boolean}} [_options] */
export function createField(canvas, _options) {
  const pen = new Pen(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), 1);
  const cast = createCast();
  let insets = { top: 0, right: 0, bottom: 0, left: 0 };
  /** @type {import("./targets.js").Scene | null} */
  let scene = null;
  /** @type {(...args: any[]) => void} */
  const later = () => {};
  return {
    /** @type {(state: import("../wire.js").Snapshot, me: import("../wire.js").Walker | null, now: number) => void} */
    draw(state, me, now) {
      const view = createView((canvas.width = canvas.clientWidth), (canvas.height = canvas.clientHeight), insets);
      cast.update(state, me, now, 16);
      scene = { view, state, me, now, actors: cast.actors };
      for (const element of state.elements) {
        const { x, y, size } = elementSpot(view, element);
        if (isOnField(element, state)) pen.put(pumpkin(element.stage, 0), x, y, size);
      }
      for (const actor of cast.actors.values()) {
        drawCharacter(pen, actor.walker, false, { ...actor, ...walkerSpot(view, actor, 1), scale: 1, time: now / 1000 });
      }
    },
    setInsets: (/** @type {typeof insets} */ next) => void (insets = next),
    pick: (/** @type {number} */ x, /** @type {number} */ y) => scene && pickAt(scene, x, y),
    locate: (/** @type {import("./targets.js").Target} */ target) => scene && zoneOf(scene, target),
    show: later, highlight: later, spark: later, popup: later, toy: later,
  };
}
