import assert from "node:assert/strict";
import { test } from "node:test";
import { progressOf } from "../../../public/js/hud/goal.js";
import { countUp } from "../../../public/js/hud/reveal.js";
import { addWords, followShow, goalText, language, loadLanguage, nameOf, owlText, setLanguage, t } from "../../../public/js/i18n.js";
import { isFirstGuest, recapKey } from "../../../public/js/phone/notes.js";
import { playing, room, serveClassicWords } from "./samples.js";

const RUSSIAN = {
  "figure.clicks": "кликов",
  "figure.clicks.one": "клик",
  "figure.clicks.few": "клика",
  "bot.english": "Brave Raven",
  "bot.words": "Храбрый Ворон",
  "name.order": "{noun} {adjective}",
};

serveClassicWords();
await loadLanguage();
followShow(room({ views: { show: { languages: ["ru"] } } }));
addWords({ ru: RUSSIAN });

test("a count takes its language's plural", async () => {
  await setLanguage("ru");
  assert.deepEqual(
    [21, 3, 11].map((count) => t("figure.clicks", { count })),
    ["клик", "клика", "кликов"],
  );
});

test("a goal is named by the policy's translation, else our words, else its own text", async () => {
  await setLanguage("en");
  assert.equal(goalText({ key: "dice", text: "Own", translations: { en: "Given" } }), "Given");
  assert.equal(goalText({ key: "dice", text: "Own", translations: { ru: "Дано" } }), "Roll three sixes");
  assert.equal(goalText({ text: "Own" }), "Own");
});

test("a name is never read as a blank or a pattern, and a removed one is someone", async () => {
  await setLanguage("en");
  assert.ok(owlText({ line: "last-pumpkin", about: { name: "$& {name}" } }).includes("$& {name}"));
  assert.match(owlText({ line: "last-pumpkin", about: { name: "" } }), /^Someone/);
});

test("a bot's name is translated, in the language's order of words, and no other name is touched", async () => {
  await setLanguage("ru");
  assert.equal(nameOf({ id: "bot-1", name: "Brave Raven (2)" }), "Ворон Храбрый (2)");
  assert.equal(nameOf({ id: "bot-1", name: "Brave Robin" }), "Brave Robin");
  assert.equal(nameOf({ id: "swllcu", name: "Brave Raven" }), "Brave Raven");
});

test("a language that cannot be fetched is reported, and the page keeps its own", async () => {
  await setLanguage("ru");
  assert.deepEqual([await setLanguage("xx"), language()], [false, "ru"]);
});

test("progress reads 100% only when the goal is met, and mugs are counted", async () => {
  await setLanguage("en");
  assert.equal(progressOf({ key: "carve", done: 999, need: 1000 }).label, "99%");
  assert.deepEqual(progressOf({ key: "drinks", done: 12, need: 10 }), { percent: 100, label: "10 / 10" });
});

test("the reveal counts from zero up to the true number", () => {
  const [before, midway, after] = [-1, 500, 60_000].map((ms) => countUp(5120, ms));
  assert.deepEqual([before, after], [0, 5120]);
  assert.ok(midway > 0 && midway < 5120);
});

test("a latecomer hears the story so far and no further", async () => {
  await setLanguage("en");
  assert.equal(recapKey(room({ playing: playing("bar", {}, { index: 0 }), owl: [{ line: "welcome", until: 6000 }] }), 0), "");
  assert.doesNotMatch(t(recapKey(room({ playing: playing("dice") }), 0)), /elephant/);
  assert.match(t(recapKey(room({ playing: playing("cursed") }), 0)), /elephant/);
  assert.equal(recapKey(room({ playing: playing("untold") }), 0), "");
});

test("only a player alone in a bar that nobody leads is told that others will come", () => {
  const rooms = [{}, { auto: true }, { crowd: 2 }, { setting: "day" }].map((more) => room({ setting: "bar", ...more }));
  assert.deepEqual(rooms.map(isFirstGuest), [true, false, false, false]);
});
