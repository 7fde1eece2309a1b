import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { EDITED } from "../../../public/js/mechanics/registry.js";

const root = new URL("../../../", import.meta.url);
const sources = ["src/", "public/"]
  .flatMap((top) => readdirSync(new URL(top, root), { recursive: true }).map((path) => top + path))
  .filter((path) => /\.(py|js|css|html)$/.test(path))
  .map((path) => ({ path, text: readFileSync(new URL(path, root), "utf8") }));
// The reader of tables is all about questions, but reads files, which the domain may not.
const folderOf = (path) => (path.startsWith("src/shows/tables/") ? "question" : path.match(/\/mechanics\/([\w-]+)\//)?.[1]);
const matching = (among, pattern) => among.filter(({ text }) => pattern.test(text)).map(({ path }) => path).sort();

const pages = sources.filter(({ path }) => path.startsWith("public/"));
// A theme redraws what mechanics show, so it may name them.
const shells = pages.filter(({ path }) => !folderOf(path) && !/^public\/js\/themes\/[\w-]+\//.test(path));
const REGISTRY = "public/js/mechanics/registry.js";
/** With each identifier taken apart, so that `rollDice` and `dice_won` both name the dice. */
const core = [
  ...sources.filter(({ path }) => /^src\/(domain\/engine|application(?!\/migration))\//.test(path)),
  ...shells.filter(({ path }) => ![REGISTRY, "public/js/wire.js"].includes(path)),
].map(({ path, text }) => ({ path, text: text.replace(/_|(?<=[a-z])(?=[A-Z])/g, " ") }));

const MOST_FILES = 8;
/** Teams show in the standings, the exports and three other mechanics. This may only fall. */
const OVER_THE_LIMIT = { teams: 17 };
const NAMED_IN_THE_CORE = {
  // The engine has an event of this name, which the folder only draws.
  stakes: [
    "public/js/sound/sound.js",
    "public/js/state/room.js",
    "public/js/state/session.js",
    "src/domain/engine/counters.py",
    "src/domain/engine/snapshots.py",
  ],
  // The number of teams is stored with the room, and a player's team is part of their profile.
  teams: ["public/js/host/lang/en.js", "public/js/state/session.js", "src/domain/engine/records.py"],
};
/** Whose modules a mechanic's pages may import, besides the frame that all challenges share. */
const USES = {
  beat: ["flyers"],
  beer: ["ritual"],
  dice: ["flyers"],
  prizes: ["teams"],
  question: ["teams"],
  stakes: ["boss"],
  tug: ["teams"],
  vote: ["beat"],
};

// `challenges` is the interface that every kind of challenge is written against, so naming it is no leak.
const names = [...new Set(sources.map(({ path }) => folderOf(path)))].filter((name) => name && name !== "challenges");

for (const name of names) {
  const word = new RegExp(`\\b${name}\\b`, "i");
  const most = OVER_THE_LIMIT[name] ?? MOST_FILES;

  test(`outside its own folders at most ${most} source files mention ${name}`, () => {
    const mentioning = matching(sources.filter(({ path }) => /\.(py|js)$/.test(path) && folderOf(path) !== name), word);
    assert.ok(mentioning.length > 0 && mentioning.length <= most, mentioning.join("\n"));
  });

  test(`the engine, the application and the pages' shells name ${name} only where that is listed`, () => {
    assert.deepEqual(matching(core, word), NAMED_IN_THE_CORE[name] ?? []);
  });

  test(`the pages' part of ${name} imports only the mechanics that it is known to use`, () => {
    const addresses = pages
      .filter(({ path }) => folderOf(path) === name)
      .flatMap(({ path, text }) => [...text.matchAll(/from "(\..+?)"/g)].map(([, to]) => new URL(to, new URL(path, "file:///"))));
    const used = new Set(addresses.map(({ pathname }) => folderOf(pathname)));
    assert.deepEqual(names.filter((other) => other !== name && used.has(other)), USES[name] ?? []);
  });
}

test("the registry lists every folder that has a part of the editor", () => {
  const folders = pages.filter(({ path }) => /mechanics\/[\w-]+\/editor\.js$/.test(path)).map(({ path }) => folderOf(path));
  assert.deepEqual([...EDITED].sort(), folders.sort());
});

test("only the registry imports a mechanic, and no shell asks whether one is in play", () => {
  assert.deepEqual(matching(shells, /from "(\.\/|[./]*mechanics\/)[\w-]+\/index\.js"|mechanics\/[\w-]+\/[\w-]+\.js"/), [REGISTRY]);
  assert.deepEqual(matching(shells, /playing\.mechanics\.\w|" in [\w.]*playing\.mechanics/), []);
});

test("every address is relative to the page's folder", () => {
  assert.deepEqual(matching(pages, /["'`(]\/(static|api|ws|panel|screen)\b|href="\/"/), []);
});
