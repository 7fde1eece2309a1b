/** @import {Tune} from "./tunes.js" */
import { createBand } from "./band.js";
import { notesAt } from "./tunes.js";

const VOLUME = 0.7; // the host talks over it
const AHEAD_S = 1.2; // a covered window's timers run once a second
const BREATH_S = 0.6;
const TICK_MS = 200;

/**
 * Loops whichever tune is wanted, with a breath between two. Silent until it is switched on.
 * @param {() => Tune | null} wanted
 */
export function createMusic(wanted) {
  /** @type {AudioContext | null} */
  let audio = null;

  /** @param {AudioContext} context */
  function conduct(context) {
    const volume = new GainNode(context, { gain: VOLUME });
    volume.connect(context.destination);
    const play = createBand(context, volume);
    /** @type {Tune | null} */
    let tune = null;
    let step = 0;
    let stepAt = 0;
    setInterval(() => {
      if (tune !== wanted()) [tune, step, stepAt] = [wanted(), 0, stepAt + BREATH_S];
      stepAt = Math.max(stepAt, context.currentTime);
      for (; tune && stepAt < context.currentTime + AHEAD_S; stepAt += tune.stepS) {
        for (const note of notesAt(tune, step++)) play(note, stepAt);
      }
    }, TICK_MS);
  }

  return {
    /** @param {boolean} on */
    setOn(on) {
      if (!audio) conduct((audio = new AudioContext()));
      if (on) audio.resume();
      else audio.suspend();
    },
  };
}
