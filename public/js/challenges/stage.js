// A challenge's picture: scenery that is painted once for each layout, and a canvas over it for what moves.

/** @import {Stage} from "./kind.js" */
import { paintLand } from "../art/land.js";
import { keepPainted } from "../art/loss.js";
import { LIGHTS, corona, orb, paintSky } from "../art/sky.js";
import { Pen, release } from "../art/sprites.js";
import { h, prefersStillness } from "../dom.js";
import { BACK_ROW, createView, lerp } from "../field/view.js";

const MOST_PIXELS = 2.1e6; // a full HD projector's
const EASE_MS = 180;
const SMALLEST_ON_PHONE = 13;

/**
 * @param {HTMLElement} free the element that marks where the action is @param {string} light @param {boolean} projector
 * @param {() => void} redraw a new layout wipes the picture, and it comes after the frame was drawn
 */
export function createStage(free, light, projector, redraw) {
  const canvases = [0, 1].map(() => h("canvas", { "aria-hidden": true }));
  const [back, front] = canvases.map((it) => new Pen(/** @type {CanvasRenderingContext2D} */ (it.getContext("2d")), 1));
  const calm = prefersStillness();
  /** @type {Map<string, number>} */
  const eased = new Map();
  /** @type {DOMRect | null} */
  let area = null;
  let drawnAt = 0;

  function fit() {
    const { width, height } = canvases[0].getBoundingClientRect();
    area = free.clientHeight ? free.getBoundingClientRect() : null; // it has none until the stylesheet arrives
    if (!area) return;
    const ratio = Math.min(devicePixelRatio, 2, Math.sqrt(MOST_PIXELS / (width * height)));
    for (const canvas of canvases) Object.assign(canvas, { width: width * ratio, height: height * ratio });
    back.ratio = front.ratio = ratio;
    front.opacity = 1;
    const view = createView(width, height, { top: area.top, left: 0, right: 0, bottom: height - area.bottom });
    paintSky(back.raw(), view, LIGHTS[light]);
    const size = Math.min(width, height) * 0.17;
    for (const art of [corona, orb]) back.put(art(light), width * 0.13, view.horizon - size * 0.75, size);
    paintLand(back.raw(), view, LIGHTS[light]);
    redraw();
  }

  const observer = new ResizeObserver(() => keepPainted(canvases[0], fit));
  observer.observe(free);

  return {
    canvases,
    /** Clears the picture for a new frame. @param {number} now @returns {Stage | null} */
    begin(now) {
      if (!area) return null;
      const { left, top, width, height } = area;
      const pull = calm ? 1 : 1 - Math.exp(-Math.max(0, now - drawnAt) / EASE_MS);
      drawnAt = now;
      front.alpha(1).raw().clearRect(0, 0, innerWidth, innerHeight);
      return {
        pen: front,
        x: (share) => left + width * share,
        y: (share) => top + height * share,
        width,
        height,
        unit: Math.min(width * 0.8, height) / 100,
        smallest: projector ? innerHeight / BACK_ROW : SMALLEST_ON_PHONE,
        time: calm ? 0 : (now % 3_600_000) / 1000,
        calm,
        ease(name, value) {
          const next = lerp(eased.get(name) ?? value, value, pull);
          eased.set(name, next);
          return next;
        },
      };
    },
    close() {
      observer.disconnect();
      canvases.forEach(release);
    },
  };
}
