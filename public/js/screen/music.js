/** @import {Tune} from "./tunes.js" */
import { speaker } from "../sound/speaker.js";
import { createBand } from "./band.js";
import { notesAt } from "./tunes.js";

const VOLUME = 0.7; // the host talks over it
const AHEAD_S = 1.2; // a covered window's timers run once a second
const BREATH_S = 0.6;
const TICK_MS = 200;

/** @param {AudioContext} audio */
function seatBand(audio) {
  const volume = new GainNode(audio, { gain: VOLUME });
  volume.connect(audio.destination);
  return createBand(audio, volume);
}

/**
 * Loops whichever tune is wanted, with a breath between two, whenever the speaker is on.
 * @param {() => Tune | null} wanted
 */
export function playMusic(wanted) {
  /** @type {ReturnType<typeof createBand> | undefined} */
  let play;
  /** @type {Tune | null} */
  let tune = null;
  let step = 0;
  let stepAt = 0;
  setInterval(() => {
    const audio = speaker();
    if (!audio) return;
    play ??= seatBand(audio);
    if (tune !== wanted()) [tune, step, stepAt] = [wanted(), 0, stepAt + BREATH_S];
    stepAt = Math.max(stepAt, audio.currentTime);
    for (; tune && stepAt < audio.currentTime + AHEAD_S; stepAt += tune.stepS) {
      for (const note of notesAt(tune, step++)) play(note, stepAt);
    }
  }, TICK_MS);
}
