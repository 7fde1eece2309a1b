import assert from "node:assert/strict";
import { test } from "node:test";
import { createActors } from "../../../../public/js/field/actors.js";
import { pickAt, zoneOf } from "../../../../public/js/field/targets.js";
import { createView } from "../../../../public/js/field/view.js";
import { playing, pumpkin, room, standing, walker } from "../samples.js";

const NOW = 1000;
const PUMPKIN = { kind: "element", id: "pumpkin-5" };
const ANN = { kind: "walker", id: "ann" };
const DUCK = { kind: "flyer", id: "duck" };
const THIRSTY = walker("me", { walk: standing(5, 95) });
const SERVED = { ...THIRSTY, mug: "full" };

const CURSED = { playing: playing("cursed", { beer: { source: "pumpkins" } }) };
const BAR = { playing: playing("bar", { beer: {} }) };

const small = (more) => pumpkin(5, { size: "small", ...more });
const duck = (more) => ({
  flyer: "duck",
  kind: "duck",
  depth: "far",
  points: [
    [0, 0],
    [100, 0],
  ],
  launchedAt: 0,
  expiresAt: 2000,
  ...more,
});

function scene(more, me = THIRSTY) {
  const state = room(more);
  const cast = createActors();
  cast.update(state, me, NOW, 16);
  return {
    view: createView(320, 568, { top: 80, right: 0, bottom: 70, left: 0 }),
    state,
    me,
    now: NOW,
    actors: cast.actors,
  };
}

function tap(at, target, dx = 0, dy = 0) {
  const { x, y } = zoneOf(at, target);
  return pickAt(at, x + dx, y + dy);
}

test("on the smallest phone, the smallest things take a tap 22 px off", () => {
  const at = scene({ elements: [small()], flyers: [duck()], walkers: [walker("ann", { zombie: true })] });
  for (const target of [PUMPKIN, DUCK, ANN]) {
    for (const [dx, dy] of [
      [22, 0],
      [-22, 0],
      [0, 22],
      [0, -22],
    ])
      assert.deepEqual(tap(at, target, dx, dy), target);
  }
});

test("between two pumpkins the nearer wins, unless it is finished", () => {
  const neighbour = small({ id: "next", x: 55 });
  assert.deepEqual(tap(scene({ elements: [neighbour, small()] }), PUMPKIN, 5), PUMPKIN);
  assert.equal(tap(scene({ elements: [neighbour, small({ stage: 4 })] }), PUMPKIN, 5).id, "next");
});

test("a closed pumpkin is only ground, until the curse makes it pour", () => {
  const elements = [small({ open: false })];
  assert.equal(tap(scene({ elements }), PUMPKIN).kind, "ground");
  assert.deepEqual(tap(scene({ elements, ...CURSED }), PUMPKIN), PUMPKIN);
});

test("the circle takes the bonfire's place in the finale", () => {
  const elements = ["bonfire", "circle"].map((type) => small({ id: type, type }));
  const centre = { kind: "ground", x: 50, y: 60 };
  assert.equal(tap(scene({ elements }), centre).id, "bonfire");
  assert.equal(tap(scene({ elements, playing: playing("circle", { ritual: { circle: 4 } }) }), centre).id, "circle");
});

test("around the circle, a pumpkin that the act does not ask for is only ground", () => {
  const around = playing("circle", { ritual: { pumpkin: 0, circle: 4 } });
  assert.equal(tap(scene({ elements: [small()], playing: around }), PUMPKIN).kind, "ground");
});

test("another character is a target only when I hold a mug or it needs a cure", () => {
  assert.equal(tap(scene({ walkers: [walker("ann")] }), ANN).kind, "ground");
  assert.deepEqual(tap(scene({ ...BAR, walkers: [walker("ann")] }, SERVED), ANN), ANN);
  assert.equal(tap(scene({ ...BAR, act: 1, walkers: [walker("ann", { zombie: true })] }, SERVED), ANN).kind, "ground");
});

test("an open pumpkin comes before someone standing at it", () => {
  const at = scene({ ...CURSED, elements: [small()], walkers: [walker("ann", { walk: standing(52, 62) })] }, SERVED);
  assert.deepEqual(tap(at, ANN), PUMPKIN);
});

test("in the bar the owl serves an empty hand and clinks with a full one", () => {
  const bar = { ...BAR, setting: "bar", elements: [small()] };
  assert.deepEqual(tap(scene(bar), { kind: "owl" }), { kind: "counter" });
  assert.deepEqual(tap(scene(bar, SERVED), { kind: "owl" }), { kind: "owl" });
  assert.equal(zoneOf(scene(bar), PUMPKIN), null);
});

test("FrankenPHP can be struck only in the fight", () => {
  assert.deepEqual(tap(scene({ playing: playing("boss", { boss: {} }) }), { kind: "boss" }), { kind: "boss" });
  assert.equal(zoneOf(scene(CURSED), { kind: "boss" }), null);
});

test("the highest flyer stays below the HUD, and one whose time is up is gone", () => {
  assert.ok(zoneOf(scene({ flyers: [duck()] }), DUCK).y > 80);
  assert.equal(zoneOf(scene({ flyers: [duck({ expiresAt: NOW - 1 })] }), DUCK), null);
});

test("bare ground gives its place on the field, and bare sky nothing", () => {
  const at = scene();
  assert.deepEqual(tap(at, { kind: "ground", x: 12.5, y: 80 }), { kind: "ground", x: 12.5, y: 80 });
  assert.deepEqual(pickAt(at, 320, 568), { kind: "ground", x: 100, y: 100 });
  assert.equal(pickAt(at, 160, 90), null);
});
