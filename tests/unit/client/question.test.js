import assert from "node:assert/strict";
import { test } from "node:test";
import { addWords } from "../../../public/js/i18n.js";
import host from "../../../public/js/mechanics/question/host.js";
import question from "../../../public/js/mechanics/question/index.js";
import { outcomeOf } from "../../../public/js/mechanics/question/outcome.js";
import { verdictOf } from "../../../public/js/mechanics/question/panel/fit.js";
import { readable, readNumber, spellNumber } from "../../../public/js/mechanics/question/text.js";

for (const { words } of [question, host]) addWords(words);

const marked = (text) => readable(text).replaceAll("\u2066", "[").replaceAll("\u2069", "]");

test("a sum among right-to-left words is marked as left-to-right, and nothing else is", () => {
  assert.equal(marked("כמה זה (7 - 2) × 3?"), "כמה זה [(7 - 2) × 3]?");
  assert.equal(marked("هل -5 أكبر؟"), "هل [-5] أكبر؟");
  for (const text of ["What is 7 - 2?", "ב-1990 גרו ב New York"]) assert.equal(marked(text), text);
});

test("a number is read as the guest's language writes it", () => {
  const english = ["1,000", "1,5", "0,125", "1 000.25", "−3", "١٢", "۴۵", "", "-", "ten", "1e5", "1.2.3", "9".repeat(20)];
  assert.deepEqual(english.map((it) => readNumber(it, "en")), [1000, 1.5, 0.125, 1000.25, -3, 12, 45, null, null, null, null, null, null]);
  assert.deepEqual(["1.000", "1,000", "2.5"].map((it) => readNumber(it, "de")), [1000, 1, 2.5]);
  assert.deepEqual([1897, 25_000, 0.00125].map(spellNumber), ["1897", "25,000", "0.00125"]);
});

test("a guest is told no verdict before the server's, and then that question's own points", () => {
  const turn = (own) => ({ me: {}, profile: { points: 0 }, live: { kind: "number", answer: 5 }, own });
  assert.equal(outcomeOf(turn({})).title, "Too late!");
  assert.equal(outcomeOf(turn({ number: 0 })).title, "");
  const { title, earned } = outcomeOf(turn({ number: 0, right: true, points: 19, rank: 1 }));
  assert.deepEqual([title, earned], ["You were the closest!", 19]);
});

test("the host is warned of questions that do not fit", () => {
  const fit = { questions: 30, needsMs: 960_000, hasMs: null, leftOut: 0, emptyRounds: [] };
  assert.equal(verdictOf(fit).warns, false);
  assert.match(verdictOf({ ...fit, hasMs: 600_000 }).text, /run over by about 6 min/);
});
