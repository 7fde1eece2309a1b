/** @import {Snapshot} from "../../wire.js" */
import { h } from "../../api/page.js";

/** Which cells of a 3 × 3 grid hold a pip, for each face. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** A new element each time, so that each throw tumbles in afresh. @param {number} face from 1 to 6 */
export function die(face) {
  const cells = [..."012345678"].map((cell) => h("i", { class: PIPS[face - 1].includes(cell) ? "pip" : null }));
  return h("span", { class: "die", "data-face": face }, cells);
}

/** @param {Snapshot} state */
export const diceAreOut = (state) => "dice" in state.playing.mechanics;
