// What lies behind the action: sky, land or hall, and the staging of a change from one to another.
import { hearthSpot, paintHall } from "../art/hall.js";
import { CREAM, GOLD, INK } from "../art/ink.js";
import { bush, deadTree, paintLand } from "../art/land.js";
import { onLoss } from "../art/loss.js";
import { drawOwl, perch } from "../art/owl.js";
import { arrow, halo, scrap } from "../art/props.js";
import { drawFlames } from "../art/fire.js";
import { LIGHTS, cloud, corona, orb, paintSky } from "../art/sky.js";
import { blank, release } from "../art/sprites.js";
import { themeName } from "../themes/theme.js";
import { owlSpot } from "./layout.js";
import { lerp, smooth } from "./view.js";

/** @typedef {import("./frame.js").Frame} Frame */
/**
 * @typedef {{name: string, theme: string, view: import("./view.js").View, ratio: number, sky: HTMLCanvasElement, land:
 *   HTMLCanvasElement}} Backdrop
 */

const LIGHT_CHANGE_MS = 2600;
const CORONA_SIZE = 90;
const IRIS_MS = 1500;

/** The eclipse of a lost evening, or else the act's own light, or else its backdrop's. @param {import("../wire.js").Snapshot} state */
export function lightName({ setting, ending, playing: { scenery } }) {
  const light = ending === "lost" ? "eclipse" : scenery.light;
  return setting !== "bar" && Object.keys(LIGHTS).includes(light) ? light : setting;
}

/** @type {(frame: Frame) => Backdrop} */
function paintBackdrop({ view, pen: { ratio }, light: name }) {
  const sky = blank(view.width * ratio, (view.horizon + 2) * ratio);
  const land = blank(view.width * ratio, view.height * ratio);
  for (const g of [sky, land]) g.scale(ratio, ratio);
  if (name === "bar") paintHall(land, view);
  else {
    paintSky(sky, view, LIGHTS[name]);
    paintLand(land, view, LIGHTS[name]);
  }
  return { name, theme: themeName(), view, ratio, sky: sky.canvas, land: land.canvas };
}

/** @param {Backdrop | null} backdrop */
function discard(backdrop) {
  if (backdrop) [backdrop.sky, backdrop.land].forEach(release);
}

/**
 * Where the sun or moon hangs in this light.
 * @type {(view: import("./view.js").View, name: string) => import("./layout.js").Spot}
 */
function orbSpot({ left, right, top, horizon, unit }, name) {
  const { x, height, size } = LIGHTS[name].orb;
  const room = horizon - top * 0.55;
  return { x: lerp(left, right, x), y: horizon - room * height, size: Math.min(unit * size, room * 0.72) };
}

/**
 * As its sky gives way to another, a sun glides to the other's sun, but sets if the other has a moon.
 * @type {(frame: Frame, name: string, other: string, away: number) => void}
 */
function drawOrb({ pen, view, time }, name, other, away) {
  const { moon } = LIGHTS[name].orb;
  const here = orbSpot(view, name);
  const there = moon === LIGHTS[other].orb.moon ? orbSpot(view, other) : { ...here, y: view.horizon + here.size * 0.6 };
  const [x, y, size] = [lerp(here.x, there.x, away), lerp(here.y, there.y, away), lerp(here.size, there.size, away)];
  pen.put(corona(name), x, y, CORONA_SIZE, size / CORONA_SIZE, undefined, moon ? 0 : time * 0.03);
  pen.put(orb(name), x, y, here.size, size / here.size);
}

/** @type {(frame: Frame, backdrop: Backdrop, opacity: number, other: Backdrop, away: number) => void} */
function drawSky(frame, { name, sky, ratio, view: painted }, opacity, other, away) {
  const {
    pen,
    view: { width, horizon, unit },
    time,
    calm,
  } = frame;
  const g = pen.alpha(opacity).raw();
  // Pixel for pixel it is a plain copy, which costs far less than stretching.
  if (painted === frame.view) g.drawImage(sky, 0, 0, sky.width / ratio, sky.height / ratio);
  else g.drawImage(sky, 0, 0, width, horizon + 2);
  drawOrb(frame, name, other.name, calm ? 0 : away);
  for (let n = 0; n < 5; n++) {
    const near = 0.55 + ((n * 7) % 5) * 0.13;
    const span = width + unit * 36;
    const drift = ((n * 0.37 * span + time * unit * near * 0.7) % span) - unit * 18;
    pen
      .alpha(opacity * (0.4 + near * 0.4))
      .put(cloud(name), drift, horizon * (0.2 + n * 0.115), unit * 19, n % 2 ? near : -near, near * 0.8);
  }
}

/**
 * While the view is shifting, the old painting is stretched to meet the new horizon.
 * @type {(frame: Frame, backdrop: Backdrop, opacity: number) => void}
 */
function drawLand({ pen, view }, { land, ratio, view: painted }, opacity) {
  const g = pen.alpha(opacity).raw();
  if (painted === view) return g.drawImage(land, 0, 0, land.width / ratio, land.height / ratio);
  const [from, to] = [Math.round(painted.horizon * ratio), Math.round(view.horizon * pen.ratio) / pen.ratio];
  g.drawImage(land, 0, 0, land.width, from, 0, 0, view.width, to);
  g.drawImage(land, 0, from, land.width, land.height - from, 0, to, view.width, view.height - to);
}

/** Leaves by day and glowing motes after dark. @param {Frame} frame */
export function drawAir({ pen, view, time, light, calm }) {
  const { width, height, unit } = view;
  const leaves = light === "day" || light === "dawn";
  for (let n = 0; n < (calm ? 0 : 9); n++) {
    const life = (time / (11 + (n % 5)) + n * 0.618) % 1;
    const x = ((n * 0.382 + life * 0.2) % 1) * width + Math.sin(time * 0.9 + n) * unit * 3;
    pen.alpha(Math.sin(life * Math.PI) * 0.9);
    if (leaves)
      pen.put(
        scrap(light === "day" ? "#f08a2c" : "#ffd0e4"),
        x,
        life * height,
        unit * 2,
        1,
        Math.sin(time * 2 + n),
        time + n,
      );
    else pen.put(halo(LIGHTS[light]?.mote ?? GOLD), x, height * (1 - n / 18 - life * 0.3), unit * 2.2);
  }
  pen.alpha(1);
}

/** @param {Frame} frame */
export function drawHedgerow({ pen, view, state, light }) {
  pen.put(deadTree(light), view.unit * 3, view.y(37), Math.min(view.unit * 23, view.y(37) * 0.6), -1);
  for (const [x, y] of state.bushes) pen.put(bush(light), view.x(x), view.y(y), view.unit * 9, x % 2 ? 1 : -1);
}

export function createScenery() {
  /** @type {Backdrop | null} */
  let current = null;
  /** @type {Backdrop | null} */
  let previous = null;
  /** The last picture before going in or out of doors. @type {HTMLCanvasElement | null} */
  let still = null;
  let changedAt = 0;

  onLoss(() => {
    [current, previous].forEach(discard);
    if (still) release(still);
    current = previous = still = null;
  });

  /** @param {Frame} frame */
  function change(frame) {
    discard(previous);
    previous = current;
    current = paintBackdrop(frame);
    changedAt = frame.clock;
    if (!previous || (previous.name !== "bar" && current.name !== "bar")) return;
    discard(previous);
    previous = null;
    if (still) release(still);
    const { canvas } = frame.pen.g;
    const copy = blank(canvas.width, canvas.height);
    copy.drawImage(canvas, 0, 0);
    still = copy.canvas;
  }

  return {
    /** `beyondHills` draws between the sky and the land. @type {(frame: Frame, beyondHills: () => void) => void} */
    draw(frame, beyondHills) {
      if (current?.name !== frame.light) change(frame);
      else if (frame.settled && (current.view !== frame.view || current.ratio !== frame.pen.ratio || current.theme !== themeName())) {
        discard(current);
        current = paintBackdrop(frame);
      }
      if (!current) return;
      const share = previous ? smooth((frame.clock - changedAt) / LIGHT_CHANGE_MS) : 1;
      if (current.name !== "bar") {
        if (previous) drawSky(frame, previous, 1, current, share);
        drawSky(frame, current, share, previous ?? current, 1 - share);
        frame.pen.alpha(1);
        beyondHills();
      }
      if (previous) drawLand(frame, previous, 1);
      drawLand(frame, current, share);
      frame.pen.alpha(1);
      if (current.name === "bar") {
        const { x, y, size } = hearthSpot(frame.view);
        drawFlames(frame.pen, x, y - size * 0.02, size * 0.56, 1, false, frame.time);
      }
      if (share < 1) return;
      discard(previous);
      previous = null;
    },

    /** Through a door, an iris closes on the old picture and opens on the new. @param {Frame} frame */
    drawCurtain({ pen, view: { width, height }, clock, calm }) {
      if (!still) return;
      const share = (clock - changedAt) / IRIS_MS;
      if (share >= 1) {
        release(still);
        still = null;
        return;
      }
      const g = pen.alpha(calm ? 1 - share : 1).raw();
      if (calm || share < 0.5) g.drawImage(still, 0, 0, width, height);
      pen.alpha(1);
      if (calm) return;
      g.beginPath();
      g.rect(0, 0, width, height);
      g.arc(width / 2, height / 2, (smooth(Math.abs(share - 0.5) * 2) * Math.hypot(width, height)) / 2, 0, 7);
      g.fillStyle = INK;
      g.fill("evenodd");
    },
  };
}

/** @param {Pick<Frame, "state" | "now">} frame */
export const owlIsTalking = ({ state, now }) => state.owl.some((line) => line.startedAt <= now && now < line.until);

/** @param {Frame} frame */
export function drawPerchedOwl(frame) {
  const spot = owlSpot(frame.view, false);
  frame.pen.put(perch, spot.x, spot.y, spot.size, -1);
  drawOwl(frame.pen, spot, frame.time, owlIsTalking(frame), false);
}

/** A bouncing arrow. @type {(frame: Frame, x: number, y: number) => void} */
export function pointAt({ pen, view, time }, x, y) {
  pen.put(arrow(CREAM), x, y - Math.abs(Math.sin(time * 3.4)) * view.unit * 2, view.unit * 6.5);
}
