import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const root = new URL("../../../public/", import.meta.url);
const files = readdirSync(root, { recursive: true })
  .filter((path) => /\.(js|css|html)$/.test(path))
  .map((path) => ({ path, text: readFileSync(new URL(path, root), "utf8") }));
// A theme redraws what mechanics show, and the editor is a form for their settings, so both have to name them.
const shells = files.filter(({ path }) => !/^js\/(mechanics\/[\w-]+|themes\/[\w-]+|editor)\//.test(path));
const matching = (among, pattern) => among.filter(({ text }) => pattern.test(text)).map(({ path }) => path).sort();

for (const name of ["dice", "beer", "riddle"]) {
  test(`outside the mechanics' folders only the registry and the wire's types name ${name}`, () => {
    const naming = matching(shells, new RegExp(name, "i")).filter((path) => path !== "js/wire.js");
    assert.deepEqual(naming, ["js/mechanics/registry.js"]);
  });
}

test("no other mechanic names the dice", () => {
  const others = files.filter((file) => !shells.includes(file) && !file.path.startsWith("js/mechanics/dice/"));
  assert.deepEqual(matching(others, /dice/i), []);
});

test("only the registry imports a mechanic, and no shell asks whether one is in play", () => {
  assert.deepEqual(matching(shells, /from "(\.\/|[./]*mechanics\/)[\w-]+\/index\.js"|mechanics\/[\w-]+\/[\w-]+\.js"/), [
    "js/mechanics/registry.js",
  ]);
  assert.deepEqual(matching(shells, /playing\.mechanics\.\w|" in [\w.]*playing\.mechanics/), []);
});

test("every address is relative to the page's folder", () => {
  assert.deepEqual(matching(files, /["'`(]\/(static|api|ws|panel|screen)\b|href="\/"/), []);
});
