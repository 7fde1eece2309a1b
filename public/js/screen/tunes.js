/** @import {Snapshot} from "../wire.js" */
import { themed } from "../themes/theme.js";

/**
 * A loop of bars. Each word of a pattern is one step: `.` rests, `-` holds.
 * `melody` names notes; `bass` and `comp` name the bar's chord tones (1, 3, 5, 8, or `c` for all); `drums` names drums.
 * @typedef {{stepS: number, chords: string, melody: string, bass: string, comp: string, drums: string,
 *   lead: Instrument, backing: Instrument}} Tune
 * @typedef {"pluck" | "reed" | "bell" | "ghost" | "pad" | "bass" | "kick" | "snare" | "hat"} Instrument
 * @typedef {{instrument: Instrument, hz: number, seconds: number, gain: number}} Note
 */

/** @satisfies {Record<string, Tune>} */
export const TUNES = {
  bar: {
    stepS: 0.19,
    lead: "reed",
    backing: "pluck",
    chords: "Dm C Dm Am Dm C Bb A F C Dm Am Bb F A Dm",
    melody: `d5 - e5 f5 e5 d5 | e5 - c5 g4 - c5 | d5 - e5 f5 g5 a5 | e5 - - a4 - . |
      d5 - e5 f5 e5 d5 | g5 - e5 c5 - e5 | f5 d5 bb4 d5 - f5 | e5 - - c#5 - . |
      a5 - f5 c5 f5 a5 | g5 - e5 c5 e5 g5 | f5 - d5 a4 d5 f5 | e5 - - - . e5 |
      d5 - f5 bb5 - f5 | a5 - f5 c5 - a4 | c#5 e5 a5 g5 f5 e5 | d5 - - - . .`,
    bass: "1 - . 5 - .",
    comp: ". . c . . c",
    drums: "kick . hat snare . hat",
  },
  day: {
    stepS: 0.23,
    lead: "pluck",
    backing: "pluck",
    chords: "G C G D G C D G Em C G D Em Cm D D",
    melody: `b4 . d5 . g5 - d5 . | e5 . g5 e5 c5 - . . | b4 . d5 . g5 a5 b5 . | a5 - f#5 . d5 - . . |
      b4 . d5 . g5 - d5 . | e5 . c5 e5 a5 - g5 . | f#5 . d5 . e5 . f#5 . | g5 - - . . . . . |
      g5 . e5 . b4 - . . | c5 e5 g5 . e5 - . . | d5 . b4 . g4 . b4 d5 | a4 - - . . . . . |
      g5 . e5 . b4 - . . | c5 eb5 g5 . eb5 - . . | d5 . c#5 d5 . . c5 . | a4 - - . . . . .`,
    bass: "1 . . . 5 . . .",
    comp: ". . c . . . c .",
    drums: "kick . hat . kick . hat hat",
  },
  sunset: {
    stepS: 0.24,
    lead: "reed",
    backing: "pluck",
    chords: "Am Am Dm Dm E E Am E Am C Dm F Am E Am Am",
    melody: `e5 - - - a4 - | c5 - b4 - a4 - | f5 - - - a4 - | d5 - - - - . |
      g#4 - b4 - e5 - | f5 - e5 - d5 - | c5 - - b4 a4 - | b4 - - - - . |
      e5 - - - a5 - | g5 - e5 - c5 - | d5 - - e5 f5 - | a5 - - - f5 - |
      e5 - c5 - a4 - | b4 - d5 - g#4 - | a4 - - - - - | . . . . . .`,
    bass: "1 - - . . .",
    comp: ". . c . c .",
    drums: ". . hat . hat .",
  },
  night: {
    stepS: 0.27,
    lead: "bell",
    backing: "pluck",
    chords: "Em C Em B Em Gm Am B C Am Em Gm C Am B B",
    melody: `b5 - - g5 - e5 | f#5 - - g5 - - | b5 - - bb5 - b5 | d#5 - - - - . |
      e5 - g5 b5 - e6 | d6 - - bb5 - - | c6 - a5 e5 - g5 | f#5 - - - - . |
      g5 - - e6 - - | c6 - b5 a5 - - | b5 - - g5 - e5 | bb5 - - - - . |
      g5 - e5 c5 - e5 | a5 - - c6 - - | b5 - f#5 d#5 - - | . . . . . .`,
    bass: "1 - - - - .",
    comp: "1 5 8 3 8 5",
    drums: ". . . . . .",
  },
  moon: {
    stepS: 0.3,
    lead: "ghost",
    backing: "pad",
    chords: "Cm Cm Ab G Cm Db Fm G",
    melody: `g4 - - - c5 - - - | eb5 - - d5 c5 - - . | eb5 - - - ab5 - - - | g5 - - - - - . . |
      g5 - - - eb5 - c5 - | f5 - - - db5 - - . | c5 - - - ab4 - f5 - | d5 - - - b4 - - .`,
    bass: "1 - - - - - 1 -",
    comp: "c - - - - - - -",
    drums: "kick kick . . kick kick . .",
  },
  battle: {
    stepS: 0.17,
    lead: "reed",
    backing: "pluck",
    chords: "Dm Dm Bb A Dm Dm Eb A Gm Dm Bb A Gm Dm A A",
    melody: `d5 . d5 f5 . d5 g#5 a5 | . . f5 . d5 - . . | d5 . d5 f5 . d5 bb5 - | a5 - e5 - c#5 - . . |
      d5 . d5 f5 . d5 g#5 a5 | . . d6 . a5 - f5 . | g5 - eb5 g5 bb5 - g5 . | a5 - - - . . . . |
      bb5 - - g5 d5 - g5 - | a5 - - f5 d5 - . . | f5 - - d5 bb4 - d5 f5 | e5 - - - a4 - . . |
      g5 a5 bb5 - d6 - bb5 - | a5 - f5 - d5 - f5 - | e5 f5 e5 d5 c#5 - e5 - | a5 - - - . . . .`,
    bass: "1 1 8 1 1 8 1 5",
    comp: "c . . c . . c .",
    drums: "kick hat snare hat kick kick snare hat",
  },
  dawn: {
    stepS: 0.26,
    lead: "bell",
    backing: "pad",
    chords: "D A Bm G D G A A G D Em Bm G A D D",
    melody: `d5 - - e5 f#5 - a5 - | e5 - - - c#5 - a4 - | d5 - - e5 f#5 - b5 - | g5 - - - - - . . |
      a5 - - f#5 d5 - f#5 - | g5 - b5 - d6 - b5 - | a5 - - g5 f#5 - e5 - | e5 - - - . . . . |
      b5 - - g5 d5 - g5 - | a5 - - f#5 d5 - . . | g5 - - e5 b4 - e5 g5 | f#5 - - - - - . . |
      g5 - b5 - d6 - - b5 | c#6 - a5 - e5 - c#6 - | d6 - - - - - - - | . . . . . . . .`,
    bass: "1 - - . 5 - 8 -",
    comp: "c - - - - - - -",
    drums: "kick . hat . . . hat .",
  },
  // The dawn's melody in the minor, as the monster's coronation march.
  lost: {
    stepS: 0.29,
    lead: "reed",
    backing: "pad",
    chords: "Dm A Bb Gm Dm Gm A A Gm Dm Eb Bb Gm A Dm Dm",
    melody: `d4 - - e4 f4 - a4 - | e4 - - - c#4 - a3 - | d4 - - e4 f4 - bb4 - | g4 - - - - - . . |
      a4 - - f4 d4 - f4 - | g4 - bb4 - d5 - bb4 - | a4 - - g4 f4 - e4 - | e4 - - - . . . . |
      bb4 - - g4 d4 - g4 - | a4 - - f4 d4 - . . | g4 - - eb4 bb3 - eb4 g4 | f4 - - - - - . . |
      g4 - bb4 - d5 - - bb4 | c#5 - a4 - e4 - c#4 - | d4 - - - - - - - | . . . . . . . .`,
    bass: "1 - . 1 5 - 1 -",
    comp: "c - - - c - - -",
    drums: "kick . . kick snare . kick .",
  },
};

/** @type {Record<string, number>} */
const SEMITONES = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };

/** @param {Pick<Snapshot, "setting" | "playing" | "ending">} state @returns {Tune} */
export function tuneFor({ setting, playing, ending }) {
  const name = ending === "lost" ? ending : playing.scenery.light === "cursed" ? "battle" : setting;
  return TUNES[themed("tunes", /** @type {Record<string, keyof TUNES>} */ ({}))[name] ?? name];
}

/** Semitones above C of a note or chord such as `f#5` or `Bb`. @param {string} name */
const pitchClass = (name) => SEMITONES[name[0].toLowerCase()] + (name[1] === "#" ? 1 : name[1] === "b" ? -1 : 0);

/** @param {number} semitones @param {number} octave */
const hertz = (semitones, octave) => 440 * 2 ** (octave - 4 + (semitones - 9) / 12);

/** @param {string} pattern */
const words = (pattern) => pattern.split(/[\s|]+/);

/**
 * What starts at `step` of a repeating pattern, and for how many steps.
 * @param {string} pattern
 * @param {number} step
 */
function struck(pattern, step) {
  const all = words(pattern);
  const at = step % all.length;
  let steps = 1;
  while (all[at + steps] === "-") steps++;
  return ".-".includes(all[at]) ? [] : [{ word: all[at], steps }];
}

/**
 * The notes that start at one step of a tune, which loops.
 * @param {Tune} tune
 * @param {number} step
 * @returns {Note[]}
 */
export function notesAt(tune, step) {
  const chords = words(tune.chords);
  const chord = chords[Math.floor(step / words(tune.bass).length) % chords.length];
  const third = chord.endsWith("m") ? 3 : 4;
  /** @type {Record<string, number[]>} */
  const tones = { 1: [0], 3: [third + 12], 5: [7], 8: [12], c: [0, third, 7] };

  /** @type {(pattern: string, instrument: Instrument, octave: number, gain: number) => Note[]} */
  const accompany = (pattern, instrument, octave, gain) =>
    struck(pattern, step).flatMap(({ word, steps }) =>
      tones[word].map((tone) => ({
        instrument,
        hz: hertz(pitchClass(chord) + tone, octave),
        seconds: steps * tune.stepS,
        gain,
      })),
    );

  return [
    ...struck(tune.melody, step).map(({ word, steps }) => {
      const hz = hertz(pitchClass(word), Number(word.slice(-1)));
      return { instrument: tune.lead, hz, seconds: steps * tune.stepS, gain: 1 };
    }),
    ...accompany(tune.bass, "bass", 2, 1),
    ...accompany(tune.comp, tune.backing, 3, 0.45),
    ...struck(tune.drums, step).map(({ word }) => ({
      instrument: /** @type {Instrument} */ (word),
      hz: 0,
      seconds: 0,
      gain: 1,
    })),
  ];
}
