// The page's one way to the loudspeaker, which effects and music share. It starts off.

import { audioSession } from "../device/audio-session.js";
import { onGesture } from "../device/gestures.js";

/** @type {AudioContext | null} */
let audio = null;
let on = false;

/** A locked screen, a call or an alarm leaves the context suspended or, in Safari, "interrupted". */
function resume() {
  if (on && !document.hidden) audio?.resume().catch(() => {}); // it is refused for as long as a call lasts
}

/** Call once. Browsers let audio start only from a gesture. */
export function wireSpeaker() {
  onGesture(() => {
    if (on) audio ??= new AudioContext();
    resume();
  });
  document.addEventListener("visibilitychange", resume);
}

/** @param {boolean} wanted */
export function switchSpeaker(wanted) {
  on = wanted;
  const session = audioSession();
  if (session) session.type = on ? "playback" : "ambient";
  if (on) resume();
  else audio?.suspend();
}

/** The context, from the first gesture on, for as long as sound is switched on. */
export const speaker = () => (on ? audio : null);
