import assert from "node:assert/strict";
import { test } from "node:test";
import { notesAt, tuneFor, TUNES } from "../../../../public/js/screen/tunes.js";

const count = (pattern) => pattern.trim().split(/\s+/).length;

for (const [name, tune] of Object.entries(TUNES)) {
  test(`every bar of the ${name} tune is full, has a chord, and can be heard`, () => {
    const [bars, steps] = [tune.melody.split("|"), count(tune.bass)];
    assert.deepEqual(new Set([...bars, tune.comp, tune.drums].map(count)), new Set([steps]));
    assert.equal(bars.length, count(tune.chords));
    const notes = Array.from({ length: bars.length * steps }, (_, step) => notesAt(tune, step)).flat();
    for (const { hz } of notes.filter(({ seconds }) => seconds)) assert.ok(hz > 50 && hz < 1500, `${hz} Hz`);
  });
}

test("a held note sounds once, for all of its steps", () => {
  const tune = { ...TUNES.bar, stepS: 1, melody: "a4 - - bb4 . b4" };
  const melody = (step) => notesAt(tune, step).filter(({ instrument }) => instrument === tune.lead);
  const heard = [0, 1, 2, 3, 4, 5].flatMap(melody).map(({ hz, seconds }) => [Math.round(hz), seconds]);
  assert.deepEqual(heard, [[440, 3], [466, 1], [494, 1]]);
});

test("each setting has its own tune, and the curse quickens the blood moon's", () => {
  for (const setting of ["bar", "day", "sunset", "night", "moon", "dawn"]) {
    assert.ok(tuneFor({ setting, playing: { scenery: {} } }).melody);
  }
  assert.equal(tuneFor({ setting: "moon", playing: { scenery: { light: "cursed" } } }), TUNES.battle);
});
