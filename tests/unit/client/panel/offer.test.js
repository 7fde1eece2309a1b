import assert from "node:assert/strict";
import { test } from "node:test";
import { addWords, loadLanguage } from "../../../../public/js/i18n.js";
import { cueKey } from "../../../../public/js/panel/lead/cue.js";
import { clock, nextRung } from "../../../../public/js/panel/figures.js";
import { holdNewOffers, offerOf } from "../../../../public/js/panel/lead/offer.js";
import { actNumbers, actTitle, forcedExit } from "../../../../public/js/panel/acts.js";
import { playing, room, serveClassicWords } from "../samples.js";

serveClassicWords();
await Promise.all([addWords(new URL("../../../../public/js/host/lang/", import.meta.url)), loadLanguage()]);

const acts = "bar day sunset night circle dice rising twist reveal cursed boss dawn".split(" ");
const at = (index) => ({ acts, sceneStages: 4, playing: playing(acts[index], {}, { index, last: index === 11 }) });
const DAY = { ...at(1), scene: 1, finale: null, crowd: 3, ready: false };
const step = (number) => ({ ...DAY, ...at(4 + number), scene: 4, finale: { step: number }, goal: { key: "dawn" } });
const WAIT = { key: "wait", method: null, data: {}, notBefore: 0 };
const LEAVE = { key: "scene", method: "scene.next", data: { scene: 1, force: false }, notBefore: 0 };

const offer = (state, next, panel = {}, now = 0) => offerOf(room(state), { paused: false, next, ahead: acts[state.playing.index + 1], ...panel }, now);

test("the large button says where it leads, and sends what the server offered", () => {
  const { title, order } = offer(DAY, LEAVE);
  assert.equal(title, "Next: Sunset");
  assert.deepEqual(order, { method: "scene.next", data: LEAVE.data, confirmation: undefined });
});

test("the last scene leads to the circle", () => {
  assert.equal(offer({ ...DAY, ...at(3) }, LEAVE).title, "Next: The circle");
});

test("the button gives no order until the owl has finished", () => {
  const next = { ...LEAVE, notBefore: 5000 };
  assert.equal(offer(DAY, next, {}, 2500).note, "The owl is still talking: 3 s");
  assert.equal(offer(DAY, next, {}, 4999).order, undefined);
  assert.ok(offer(DAY, next, {}, 5000).order);
});

test("a forced move and a restart ask first", () => {
  assert.equal(offer(DAY, { ...LEAVE, data: { scene: 1, force: true } }).order.confirmation.key, "skip");
  assert.equal(offer(step(7), { ...WAIT, key: "restart", method: "reset", data: { round: 1 } }).order.confirmation.key, "reset");
});

test("while the room works the button names its goal and does nothing", () => {
  const { note, order } = offer({ ...DAY, goal: { key: "carve", text: "", done: 0, need: 9 } }, WAIT);
  assert.deepEqual([note, order], ["Tap the pumpkins to carve them", undefined]);
});

test("in a pause the button resumes", () => {
  assert.deepEqual(offer(DAY, WAIT, { paused: true }).order, { method: "pause", data: { on: false } });
});

test("at dawn the host applauds as many winners as there are", () => {
  const cues = [0, 1, 2, 3, 10].map((length) => cueKey(room({ ...step(7), top: Array.from({ length }) })));
  const expected = ["dawn-nobody", "dawn-winner", "dawn-two", "dawn", "dawn"];
  assert.deepEqual(cues, expected.map((cue) => `cue.${cue}`));
});

test("in a locked room the host is not told to show the code", () => {
  assert.equal(cueKey(room({ ...DAY, ...at(0), locked: true })), "cue.bar-locked");
  assert.match(offer({ ...DAY, crowd: 0 }, WAIT, { locked: true }).note, /^Unlock/);
});

test("a skip names the scene that it leaves, or the step that it enters", () => {
  assert.deepEqual(forcedExit(DAY), { method: "scene.next", data: { scene: 1, force: true } });
  assert.deepEqual(forcedExit(step(0)), { method: "finale.step", data: { step: 1, force: true } });
});

test("an act that the show has no words for goes by its name, and calls number it by its place", () => {
  assert.deepEqual(["boss", "encore"].map(actTitle), ["The duel", "encore"]);
  assert.deepEqual([actNumbers(DAY, 3), actNumbers(DAY, 5)], [{ scene: 3 }, { scene: 4, step: 1 }]);
});

test("a dial steps from any value to the nearest rung, and stops at the ends", () => {
  const rungs = [0.1, 0.5, 1, 2];
  assert.deepEqual([nextRung(rungs, 0.67, 1), nextRung(rungs, 0.67, -1)], [1, 0.5]);
  assert.deepEqual([nextRung(rungs, 2, 1), nextRung(rungs, 0.1, -1)], [2, 0.1]);
});

test("times read like a clock", () => {
  assert.deepEqual([0, 59_600, 754_000, 3_723_000].map(clock), ["0:00", "1:00", "12:34", "1:02:03"]);
});

test("the large button goes dark for a second whenever it comes to mean something else", () => {
  const hold = holdNewOffers();
  const lit = (next, now, state = DAY) => hold(offer(state, next, {}, now), now).order?.data;
  const ease = (k) => ({ key: "ease", method: "thresholds", data: { k }, notBefore: 0 });
  assert.deepEqual([lit(LEAVE, 0), lit(LEAVE, 1000)], [undefined, LEAVE.data]);
  assert.deepEqual([lit(ease(0.5), 1100), lit(ease(0.5), 2000), lit(ease(0.5), 2100)], [undefined, undefined, { k: 0.5 }]);
  assert.deepEqual([lit(ease(0.25), 2200), lit(ease(0.25), 3200)], [undefined, { k: 0.25 }]);
  const afterOwl = { ...LEAVE, notBefore: 9000 };
  assert.deepEqual([lit(afterOwl, 4000), lit(afterOwl, 9000)], [undefined, LEAVE.data]);
});
