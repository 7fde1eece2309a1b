/** @import {Playing, ServerEvent, Snapshot} from "../wire.js" */
import { partsOf } from "../mechanics/loader.js";
import { themed } from "../themes/theme.js";
import { speaker, switchSpeaker, wireSpeaker } from "./speaker.js";

/**
 * One voice of an effect: a wave (or filtered noise) that glides between two pitches and dies away.
 * @typedef {[wave: OscillatorType | "noise", fromHz: number, toHz: number, seconds: number, gain: number, delay?: number]} Voice
 */

/** @param {OscillatorType} wave @param {number} gap @param {number[]} pitches @returns {Voice[]} */
export const tune = (wave, gap, pitches) => pitches.map((hz, n) => [wave, hz, hz, gap * 3, 0.18, n * gap]);

/** @type {Record<string, Voice[]>} */
const EFFECTS = {
  pop: [["sine", 380, 900, 0.09, 0.25]],
  point: tune("sine", 0.06, [988, 1319]),
  stage: tune("triangle", 0.05, [523, 784]),
  refuse: [["square", 170, 120, 0.14, 0.07]],
  curse: [
    ["sawtooth", 190, 70, 0.9, 0.12],
    ["sawtooth", 197, 66, 0.9, 0.12],
  ],
  hoot: [
    ["sine", 440, 390, 0.16, 0.25],
    ["sine", 420, 340, 0.36, 0.25, 0.22],
  ],
  win: tune("triangle", 0.11, [523, 659, 784, 1047, 784, 1047]),
  scene: tune("sine", 0.2, [330, 392, 494, 466]),
  rise: [
    ["noise", 300, 60, 3, 0.9],
    ["sawtooth", 45, 110, 2.6, 0.2],
    ["sawtooth", 330, 560, 1, 0.14, 2],
  ],
  won: tune("triangle", 0.22, [392, 494, 587, 784, 988, 1175]),
  lost: [...tune("sawtooth", 0.3, [233, 220, 208]), ["sawtooth", 196, 150, 1.6, 0.18, 0.9], ["noise", 220, 50, 2.6, 0.8]],
  firework: [
    ["sine", 600, 1900, 0.5, 0.06],
    ["noise", 900, 120, 0.7, 0.6, 0.5],
  ],
};

/** Patterns in ms, for the few effects that should be felt. @type {Record<string, number[]>} */
const VIBRATIONS = {
  curse: [250],
  win: [40, 60, 40, 60, 120],
  rise: [300, 150, 300, 150, 600],
};

/** @type {Record<string, string>} */
const HEARD = { owl: "hoot", scene: "scene", firework: "firework" };
/** @type {Record<string, Voice[]>[]} */
const effects = partsOf(({ sounds }) => sounds);
/** @type {Record<string, number[]>[]} */
const vibrations = partsOf(({ vibrations }) => vibrations);
/** @type {Record<string, string>[]} */
const heard = partsOf(({ heard }) => heard);
const REPEAT_MS = 60; // a crowd's events must not pile up into a roar
const LATEST_MS = 500;

/** A mechanic's entry, or else the page's own. @type {<Value>(tables: Record<string, Value>[], own: Record<string, Value>, name: string) => Value | undefined} */
const lookUp = (tables, own, name) => (tables.find((table) => name in table) ?? own)[name];

/** The sound with which an act begins, if any. @param {Playing} next @param {Playing} [before] */
function fanfare({ scenery }, before) {
  if (scenery.monster === "rising") return "rise";
  return scenery.light === "cursed" && before?.scenery.light !== "cursed" ? "curse" : undefined;
}

/** @param {AudioContext} audio @param {AudioBuffer} noise @param {Voice} voice */
function sing(audio, noise, [wave, fromHz, toHz, seconds, gain, delay = 0]) {
  const start = audio.currentTime + delay;
  const envelope = audio.createGain();
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(gain, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  envelope.connect(audio.destination);

  const pitched =
    wave === "noise" ? new BiquadFilterNode(audio, { type: "bandpass" }) : new OscillatorNode(audio, { type: wave });
  pitched.frequency.setValueAtTime(fromHz, start);
  pitched.frequency.exponentialRampToValueAtTime(toHz, start + seconds);
  pitched.connect(envelope);

  const source =
    pitched instanceof OscillatorNode ? pitched : new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  if (source !== pitched) source.connect(pitched);
  source.start(start);
  source.stop(start + seconds);
}

/** @param {AudioContext} audio */
function whiteNoise(audio) {
  const noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  noise.getChannelData(0).forEach((_, n, samples) => (samples[n] = Math.random() * 2 - 1));
  return noise;
}

/** @typedef {ReturnType<typeof createSound>} Sound */

/** Synthesised effects and vibration. It starts muted. */
export function createSound() {
  /** @type {AudioBuffer | undefined} */
  let noise;
  /** @type {Record<string, number>} */
  const playedAt = {};
  wireSpeaker();

  /** @param {string | undefined} name of an effect */
  function play(name) {
    const [audio, askedAt] = [speaker(), performance.now()];
    if (!audio || !name || document.hidden || askedAt - playedAt[name] < REPEAT_MS) return;
    playedAt[name] = askedAt;
    const own = themed("sounds", /** @type {Record<string, Voice[]>} */ ({}))[name];
    const voices = own ?? lookUp(effects, EFFECTS, name) ?? [];
    const sound = () => voices.forEach((voice) => sing(audio, (noise ??= whiteNoise(audio)), voice));
    // A stopped context would keep every effect, and play them all at once when it runs again.
    if (audio.state === "running") sound();
    else audio.addEventListener("statechange", () => performance.now() - askedAt < LATEST_MS && sound(), { once: true });
    const pattern = lookUp(vibrations, VIBRATIONS, name);
    if (pattern) navigator.vibrate?.(pattern);
  }

  return {
    play,
    /** @param {boolean} on */
    setMuted: (on) => switchSpeaker(!on),
    /** Sound what the whole room should hear. @param {ServerEvent} event @param {Snapshot | null} state */
    hear(event, state) {
      if (event.type === "ready") play(state?.goal.need ? "win" : undefined);
      else if (event.type === "stakes") play((!state?.ending && event.ending) || undefined);
      else play(("playing" in event && fanfare(event.playing, state?.playing)) || lookUp(heard, HEARD, event.type));
    },
  };
}
