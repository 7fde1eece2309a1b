import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { playing, profile, pumpkin, room, walker } from "./samples.js";

const root = fileURLToPath(new URL("../../../public/", import.meta.url));
const paths = readdirSync(root, { recursive: true }).filter((path) => /\.(js|css|html)$/.test(path));
const importFrom = (folder, path) => import(pathToFileURL(join(folder, path)));

const names = paths.flatMap((path) => /^js.mechanics.([\w-]+).index\.js$/.exec(path)?.[1] ?? []);
const uses = {};
for (const name of names) uses[name] = (await importFrom(root, `js/mechanics/${name}/index.js`)).default.uses ?? [];
const needs = (name, other) => name === other || uses[name].some((used) => needs(used, other));

/** It stands for any element, and for whatever an element has or returns. */
const anything = new Proxy(() => {}, {
  get: (_, key) => (key === Symbol.toPrimitive ? () => "" : anything),
  apply: () => anything,
});
Object.assign(globalThis, { document: anything, Node: Object });

/** A copy of the pages in which these mechanics' folders hold nothing but an empty mechanic. */
function pagesWithout(leftOut) {
  const copy = mkdtempSync(join(tmpdir(), "pages-"));
  cpSync(join(root, "js"), copy, { recursive: true });
  writeFileSync(join(copy, "package.json"), '{"type": "module"}');
  for (const folder of leftOut.map((name) => join(copy, "mechanics", name))) {
    rmSync(folder, { recursive: true });
    mkdirSync(folder);
    writeFileSync(join(folder, "index.js"), "export default {};");
  }
  return copy;
}

for (const name of names) {
  test(`without ${name} and those that use it, the rest load and a guest can play`, async (t) => {
    const rest = names.filter((other) => !needs(other, name));
    const copy = pagesWithout(names.filter((other) => !rest.includes(other)));
    t.after(() => rmSync(copy, { recursive: true }));
    const { addMechanic, loadHostHalves } = await importFrom(copy, "mechanics/loader.js");
    for (const other of rest) await addMechanic((await importFrom(copy, `mechanics/${other}/index.js`)).default);
    await loadHostHalves();

    const calls = [];
    const state = room({ playing: playing("day", { ritual: { pumpkin: 4 } }), elements: [pumpkin(1)], teams: [] });
    const phone = { spark() {}, play() {}, say() {}, animate() {}, call: async (method) => calls.push(method) && { ok: true } };
    const { createPlayer } = await importFrom(copy, "state/player.js");
    const player = createPlayer({ state, me: walker("me"), profile: profile(), now: () => 0 }, phone);
    player.tap({ kind: "ground", x: 50, y: 80 });
    player.tap({ kind: "flyer", id: "duck" });
    assert.equal(player.targets().length > 0, rest.includes("ritual"));
    assert.deepEqual(calls, [rest.includes("walking") && "move", rest.includes("flyers") && "shoot"].filter(Boolean));
  });
}

test("no folder has more files than can be taken in at a glance", () => {
  const folders = paths.map(dirname);
  assert.deepEqual([...new Set(folders)].filter((folder) => folders.filter((it) => it === folder).length > 16), []);
});

test("every address is relative to the page's folder", () => {
  const absolute = /["'`(]\/(static|api|ws|panel|screen)\b|href="\/"/;
  assert.deepEqual(paths.filter((path) => absolute.test(readFileSync(join(root, path), "utf8"))), []);
});
