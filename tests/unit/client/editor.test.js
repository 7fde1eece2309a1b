import assert from "node:assert/strict";
import { test } from "node:test";
import { editable, rebased, tidy, unfinished } from "../../../public/js/editor/document.js";
import { createDraft } from "../../../public/js/editor/draft.js";
import { loadParts } from "../../../public/js/editor/parts.js";
import { readable } from "../../../public/js/hud/brand.js";
import { addShipped } from "./samples.js";

await addShipped(["question", "teams"]);
const parts = await loadParts(null);

function draftOf(show, edits = {}) {
  const draft = createDraft(edits, (kept) => (draft.kept = JSON.parse(JSON.stringify(kept))));
  draft.follow(1, show);
  return draft;
}

test("a change made elsewhere joins mine, unless it is to the same field", () => {
  const draft = draftOf({ title: "A", welcome: "A" });
  draft.set({ title: "Mine", villain: "Mine" });
  draft.follow(2, { title: "Theirs", welcome: "Theirs" });
  assert.deepEqual([draft.show(), draft.conflicts()], [{ title: "Mine", welcome: "Theirs", villain: "Mine" }, ["title"]]);
  draft.set({ title: "Mine, and more" });
  assert.deepEqual(draft.conflicts(), ["title"]);
  draft.settle(true);
  assert.deepEqual([draft.show().title, draft.conflicts()], ["Mine, and more", []]);
});

test("edits from before a reload still notice a change made meanwhile, and a removal is an edit", () => {
  const before = draftOf({ title: "A", logo: "old" });
  before.set({ title: "Mine", logo: undefined });
  const after = draftOf({ title: "Theirs", logo: "old" }, before.kept);
  assert.deepEqual([after.show().logo, after.changed(), after.conflicts()], [undefined, ["title", "logo"], ["title"]]);
});

test("what is typed while a save is on its way stays unsaved, and is no conflict", () => {
  const draft = draftOf({ title: "A" });
  draft.set({ title: "B", logo: "as sent" });
  const sent = draft.show();
  draft.set({ title: "BC" });
  draft.follow(2, { title: "B", logo: "as encoded" }, sent);
  assert.deepEqual([draft.show(), draft.changed(), draft.conflicts()], [{ title: "BC", logo: "as encoded" }, ["title"], []]);
});

test("another starting point replaces only what the host has left as it was", () => {
  const shipped = { classic: { show: { title: "C", questions: [] } }, family: { show: { title: "F", theme: "family", questions: [1] } } };
  const { title, theme, questions } = rebased({ title: "Own", based_on: "classic", questions: [] }, "family", shipped, parts);
  assert.deepEqual([title, theme, questions], ["Own", "family", [1]]);
});

test("a shipped riddle leaves its boxes empty, and the host's own fills them", () => {
  const shipped = { classic: { show: { riddle: { text: "Shipped" } } } };
  const riddles = ["Shipped", "Own"].map((text) => editable({ riddle: { text } }, shipped, parts).riddle);
  assert.deepEqual(riddles, [undefined, { text: "Own" }]);
});

test("each mechanic finds what is unfinished in its own field, once blanks are dropped", () => {
  const faults = (show) => unfinished({ title: "A", questions: [], ...show }, parts).map(({ field }) => field);
  assert.deepEqual(faults({ riddle: { text: " ", words: [""] }, teams: Array(9).fill(" ") }), []);
  assert.deepEqual(faults({ riddle: { words: ["cat"] }, teams: Array(9).fill("A") }), ["riddle.text", "riddle.words", "teams"]);
});

test("a right answer stays right when an empty one before it is dropped, and an empty one cannot be right", () => {
  const asking = (correct) => ({ title: "A", questions: [{ text: "?", options: ["", "a", " ", "b"], correct, seconds: 20 }] });
  const [{ options, correct }] = tidy(asking([4]), parts).questions;
  assert.deepEqual([options, correct], [["a", "b"], [2]]);
  assert.deepEqual(unfinished(asking([3]), parts), [{ field: "questions.0.options", key: "empty-answer" }]);
});

test("every accent can be read on the panel's surface and under a button's words, and a light one is untouched", () => {
  const linear = (it) => (it / 255 <= 0.04045 ? it / 255 / 12.92 : ((it / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  const darkest = Math.max(light([0x25, 0x15, 0x43]), light([0x2a, 0x13, 0x30]));
  for (let short = 0; short < 0x1000; short++) {
    const accent = `#${short.toString(16).padStart(3, "0").replace(/./g, "$&$&")}`;
    assert.ok(light(readable(accent)) / darkest >= 4.5, accent);
  }
  const [, green, blue] = readable("#c00020");
  assert.ok(blue - green < 40, "a dark red stays red");
  assert.deepEqual(readable("#ff8f1f"), [0xff, 0x8f, 0x1f]);
});

test("a question's translations keep the same answers in the same places", () => {
  const asking = (options, ru) => ({
    title: "A",
    questions: [{ text: "?", options, correct: [3], seconds: 20, translations: { ru: { text: " ?! ", options: ru } } }],
  });
  const [{ correct, translations }] = tidy(asking(["a", "", "b", ""], ["а", " ", "б"]), parts).questions;
  assert.deepEqual([correct, translations], [[2], { ru: { text: "?!", options: ["а", "б"], words: [], explanation: "" } }]);
  const faults = (...wordings) => unfinished(asking(...wordings), parts).map(({ field, key }) => `${field} ${key}`);
  assert.deepEqual(faults(["a", "b", "c", "d"], ["а", "б", "в"]), ["questions.0.translations.ru.options untranslated"]);
  assert.deepEqual(faults(["a", "", "c"], ["а", "б", "в"]), ["questions.0.options untranslated"]);
});
