import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { loadParts } from "../../../public/js/editor/parts.js";
import { progressOf } from "../../../public/js/hud/goal.js";
import { countUp } from "../../../public/js/hud/reveal.js";
import { goalText, language, LANGUAGES, loadLanguage, nameOf, owlText, setLanguage, t } from "../../../public/js/i18n.js";
import { addMechanic, loadHostHalves, partsOf } from "../../../public/js/mechanics/loader.js";
import { isFirstGuest, recapKey } from "../../../public/js/phone/notes.js";
import { classicTables, playing, room, serveClassicWords } from "./samples.js";

const LETTERS_A_SECOND = 17; // the usual limit for subtitles
const durations = Object.entries(classicTables("show")).map(([key, ms]) => [key.replace("lines.", ""), ms]);
const singular = (key) => key.replace(/\.(zero|one|two|few|many|other)$/, "");
const placeholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort();
const keysOf = (file) => new Set(Object.keys(file).map(singular));
const root = new URL("../../../public/js/", import.meta.url);
const folders = readdirSync(root, { recursive: true }).filter((path) => /(^|\W)lang$/.test(path));
const wordsIn = async (folder, code) => (await import(`${root}${folder}/${code}.js`)).default;

const tables = partsOf(({ words }) => !(words instanceof URL) && words);

serveClassicWords();
await loadLanguage();
for (const path of readdirSync(root, { recursive: true }).filter((path) => /^(mechanics.[\w-]+|challenges|stakes).index\.js$/.test(path))) {
  const { default: mechanic } = await import(`${root}${path}`);
  if (!tables.includes(mechanic.words)) await addMechanic(mechanic);
}
await loadHostHalves();
tables.push(...(await loadParts(null)).map(({ words }) => words).filter((words) => !(words instanceof URL)));

for (const code of Object.keys(LANGUAGES)) {
  const sources = [
    ...folders.map((folder) => [folder, (name) => wordsIn(folder, name)]),
    ...tables.map((table) => [`the table with ${Object.keys(table.en)[0]}`, (name) => table[name]]),
    ["the classic show", classicTables],
  ];
  for (const [source, read] of sources) {
    test(`${source} has every phrase in ${code}, with the same blanks`, async () => {
      const [words, original] = await Promise.all([code, "en"].map(read));
      assert.deepEqual(keysOf(words), keysOf(original));
      for (const key of keysOf(words))
        if (key in words) assert.deepEqual(placeholders(words[key]), placeholders(original[key]), key);
    });
  }

  test(`in ${code} each of the owl's lines can be read while it shows`, async () => {
    await setLanguage(code);
    assert.ok(durations.length > 20);
    for (const [line, ms] of durations) {
      const { length } = owlText({ line, about: { name: "Ann" } });
      assert.ok(length > 0 && length <= (LETTERS_A_SECOND * ms) / 1000, `${line}: ${length} letters in ${ms} ms`);
    }
  });
}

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

test("every word of a bot's name has its own translation, and no other name is touched", async () => {
  const costumes = readFileSync(new URL("../../../src/application/bots/names.py", import.meta.url), "utf8");
  const words = [...costumes.matchAll(/"([A-Z][a-z]+)",/g)].map(([, word]) => word);
  await setLanguage("ru");
  const names = words.map((word) => nameOf({ id: "bot-1", name: `${word} ${word}` }));
  assert.equal(new Set(names.filter((name) => /^[а-яё ]+$/i.test(name))).size, 48);
  assert.equal(nameOf({ id: "bot-1", name: "Brave Raven (2)" }), "Храбрый Ворон (2)");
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
