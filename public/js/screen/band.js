/** @import {Instrument, Note} from "./tunes.js" */

/**
 * A wave through a low-pass filter (high-pass for noise). A note that is `held` sustains; the rest fade from the start.
 * `partials` are the multiples of the pitch that sound together.
 * @typedef {{wave: OscillatorType | "noise", gain: number, cutoffHz: number, attackS: number, releaseS: number,
 *   held?: boolean, partials?: number[]}} Timbre
 * @type {Record<Instrument, Timbre>}
 */
const TIMBRES = {
  pluck: { wave: "triangle", gain: 0.2, cutoffHz: 3200, attackS: 0.005, releaseS: 0.35, partials: [1, 2] },
  reed: {
    wave: "sawtooth",
    gain: 0.05,
    cutoffHz: 2100,
    attackS: 0.025,
    releaseS: 0.1,
    held: true,
    partials: [1, 0.502],
  },
  bell: { wave: "sine", gain: 0.17, cutoffHz: 7000, attackS: 0.004, releaseS: 1.4, partials: [1, 2, 4.02] },
  ghost: { wave: "sine", gain: 0.1, cutoffHz: 3000, attackS: 0.18, releaseS: 0.7, held: true, partials: [1, 1.008] },
  pad: { wave: "sawtooth", gain: 0.05, cutoffHz: 750, attackS: 0.5, releaseS: 0.9, held: true, partials: [1, 1.006] },
  bass: { wave: "sawtooth", gain: 0.13, cutoffHz: 330, attackS: 0.01, releaseS: 0.12, held: true },
  kick: { wave: "sine", gain: 0.35, cutoffHz: 400, attackS: 0.004, releaseS: 0.24 },
  snare: { wave: "noise", gain: 0.08, cutoffHz: 1400, attackS: 0.002, releaseS: 0.14 },
  hat: { wave: "noise", gain: 0.04, cutoffHz: 7000, attackS: 0.002, releaseS: 0.06 },
};
const KICK_HZ = [130, 42];
const HALL_S = 1.8;

/** Noise that dies away: the drums' hiss, and the echo of a hall. @param {BaseAudioContext} audio */
function fadingNoise(audio) {
  const buffer = audio.createBuffer(2, audio.sampleRate * HALL_S, audio.sampleRate);
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    for (let n = 0; n < samples.length; n++) samples[n] = (Math.random() * 2 - 1) * (1 - n / samples.length) ** 3;
  }
  return buffer;
}

/** The instruments, in a hall. @param {BaseAudioContext} audio @param {AudioNode} output */
export function createBand(audio, output) {
  const buffer = fadingNoise(audio);
  const hall = new GainNode(audio);
  hall.connect(output);
  hall
    .connect(new ConvolverNode(audio, { buffer }))
    .connect(new GainNode(audio, { gain: 0.45 }))
    .connect(output);

  /** @param {Timbre} timbre @param {number} hz zero for a drum @param {number} at */
  function source({ wave }, hz, at) {
    if (wave === "noise") return new AudioBufferSourceNode(audio, { buffer });
    const oscillator = new OscillatorNode(audio, { type: wave, frequency: hz || KICK_HZ[0] });
    if (!hz) oscillator.frequency.setTargetAtTime(KICK_HZ[1], at, 0.03);
    return oscillator;
  }

  /** @param {Note} note @param {number} at in the context's seconds */
  return function play({ instrument, hz, seconds, gain }, at) {
    const timbre = TIMBRES[instrument];
    const end = at + seconds + timbre.releaseS;
    const type = timbre.wave === "noise" ? "highpass" : "lowpass";
    const filter = new BiquadFilterNode(audio, { type, frequency: timbre.cutoffHz });
    filter.connect(hall);
    (timbre.partials ?? [1]).forEach((multiple, index) => {
      const peak = (gain * timbre.gain) / (index + 1) ** (timbre.held ? 1 : 2);
      const envelope = new GainNode(audio, { gain: 0 });
      envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(peak, at + timbre.attackS);
      if (timbre.held) envelope.gain.linearRampToValueAtTime(peak * 0.75, at + seconds);
      envelope.gain.exponentialRampToValueAtTime(0.0005, end);
      const voice = source(timbre, hz * multiple, at);
      voice.connect(envelope).connect(filter);
      voice.start(at);
      voice.stop(end);
    });
  };
}
