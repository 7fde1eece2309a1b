/** @import {Mechanic, Moment, Phone, PhonePart} from "../../api/mechanic.js" */
import { alongWalk } from "../../api/field.js";

/** Keys go by position, so that they work in any layout. @type {Record<string, [number, number]>} */
const HEADINGS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
  KeyW: [0, -1],
  KeyS: [0, 1],
};
const STRIDE = 6; // field units for each press
const STRIDE_MS = 200; // a held key stays well under the limit on moves

/** A tap on the ground, or an arrow key, asks the server for a path. @param {Phone} phone @returns {PhonePart} */
function onPhone(phone) {
  let strodeAt = -Infinity;

  /** @param {[number, number]} heading @param {Moment} moment */
  function stride([right, down], { me, now }) {
    if (now - strodeAt < STRIDE_MS) return;
    strodeAt = now;
    const { x, y } = alongWalk(me.walk, now);
    phone.call("move", { x: x + right * STRIDE, y: y + down * STRIDE });
  }

  return {
    tap: ({ kind, x, y }) => kind === "ground" && phone.call("move", { x, y }),
    key: (code, moment) => code in HEADINGS && { run: () => stride(HEADINGS[code], moment), repeats: true },
  };
}

/** @type {Mechanic} */
export default {
  phone: onPhone,
};
