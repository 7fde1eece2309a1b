// Pieces of the wire for tests to start from.

import { readFileSync } from "node:fs";
import { addWords } from "../../../public/js/i18n.js";
import english from "../../../public/js/lang/en.js";
import { addMechanic } from "../../../public/js/mechanics/loader.js";
import "../../../public/js/mechanics/registry.js";

addWords({ en: english });

export async function addShipped(names) {
  for (const name of names) await addMechanic((await import(`../../../public/js/mechanics/${name}/index.js`)).default);
}
await addShipped(["dice", "riddle", "boss"]);

const classic = (file) => readFileSync(new URL(`../../../src/shows/classic/${file}.toml`, import.meta.url), "utf8");

/** The plain `key = value` tables of one of the classic show's files, as `table.key`. */
export function classicTables(file) {
  const tables = [...classic(file).matchAll(/^\[(\w+)\]\n((?:[^[\n].*\n|\n)*)/gm)];
  return Object.fromEntries(
    tables.flatMap(([, table, lines]) =>
      [...lines.matchAll(/^([\w-]+) = (.*)$/gm)].map(([, key, value]) => [`${table}.${key}`, JSON.parse(value)]),
    ),
  );
}

/** Answer the page's requests for the show's words. */
export function serveClassicWords() {
  globalThis.document = { documentElement: {} };
  Object.defineProperty(globalThis, "navigator", { value: { languages: ["en"] } });
  globalThis.fetch = async () => Response.json(classicTables("en"));
}

export const playing = (name, mechanics = {}, more = {}) => ({ index: 1, name, mechanics, scenery: {}, ...more });

export const standing = (x, y, at = 0) => ({ path: [[x, y]], startedAt: at, arrivesAt: at });

export const walker = (id, more) => ({
  id,
  name: id,
  look: { body: 0, color: 0, hat: 0 },
  home: [10, 90],
  act: 0,
  walk: standing(50, 90),
  ...more,
});

export const pumpkin = (number, more) => ({
  id: `pumpkin-${number}`,
  type: "pumpkin",
  x: 10 * number,
  y: 60,
  stage: 0,
  clicks: 0,
  threshold: 2,
  stageMax: 4,
  open: true,
  ...more,
});

export const profile = (more) => ({
  id: "me",
  name: "me",
  look: { body: 1, color: 2, hat: 3 },
  banned: false,
  points: 0,
  views: {},
  walker: walker("me"),
  ...more,
});

export const room = (more) => ({
  round: 1,
  scene: 1,
  setting: "day",
  playing: playing("day", { ritual: { pumpkin: 4 } }),
  views: {},
  act: 0,
  ready: false,
  now: 0,
  goal: { key: "carve", text: "Carve", done: 0, need: 10 },
  crowd: 1,
  auto: false,
  elements: [],
  finale: null,
  walkers: [],
  flyers: [],
  bar: { mugs: 0, pouring: null },
  dice: { won: false, winner: null },
  boss: null,
  owl: [],
  top: [],
  ...more,
});

/** Let every promise that can settle do so. */
export const settled = () => new Promise(setImmediate);
