import assert from "node:assert/strict";
import { test } from "node:test";
import { createActors } from "../../../../public/js/field/actors.js";
import { alongWalk, walkerPlace } from "../../../../public/js/field/motion.js";
import { alongFlight } from "../../../../public/js/mechanics/flyers/flight.js";
import { room, standing, walker } from "../samples.js";

const CORNER = {
  path: [
    [0, 50],
    [30, 50],
    [30, 60],
  ],
  startedAt: 1000,
  arrivesAt: 5000,
};
const ARCH = {
  points: [
    [0, 30],
    [20, 10],
    [80, 30],
  ],
  launchedAt: 1000,
  expiresAt: 3000,
};

test("a walk covers its legs at one speed, and waits at both ends", () => {
  assert.deepEqual(
    [0, 3000, 4500, 9000].map((now) => alongWalk(CORNER, now)),
    [
      { x: 0, y: 50 },
      { x: 20, y: 50 },
      { x: 30, y: 55 },
      { x: 30, y: 60 },
    ],
  );
});

test("someone standing stays put, even on a clock that runs behind", () => {
  assert.deepEqual(alongWalk(standing(5, 60, 1000), 900), { x: 5, y: 60 });
});

test("a character left over from an earlier act stands at home", () => {
  assert.deepEqual(walkerPlace(walker("ann", { act: 1, home: [7, 80], walk: CORNER }), 2, 3000), { x: 7, y: 80 });
});

test("a flyer passes through each of its points at equal intervals", () => {
  assert.deepEqual(
    [1000, 2000, 3000].map((now) => Object.values(alongFlight(ARCH, now))),
    ARCH.points,
  );
});

test("a flyer turns no sharp corner", () => {
  const [before, at, after] = [1999, 2000, 2001].map((now) => alongFlight(ARCH, now));
  assert.ok(Math.hypot(after.x - 2 * at.x + before.x, after.y - 2 * at.y + before.y) < 0.001);
});

test("late news of a walk eases a character onto its path", () => {
  const cast = createActors();
  const state = room({ walkers: [walker("ann", { walk: standing(0, 50) })] });
  cast.update(state, null, 2984, 16);
  state.walkers[0].walk = CORNER;
  cast.update(state, null, 3000, 16);
  const ann = cast.actors.get("ann");
  assert.ok(ann.x > 0 && ann.x < 2 && ann.moving);
  for (let now = 3016; now < 7000; now += 16) cast.update(state, null, now, 16);
  assert.ok(Math.hypot(ann.x - 30, ann.y - 60) < 0.01 && !ann.moving);
});

test("my own character is shown as I know it, on stage or off", () => {
  const me = walker("me", { walk: standing(9, 70) });
  for (const walkers of [[], [walker("me")]]) {
    const cast = createActors();
    cast.update(room({ walkers }), me, 0, 16);
    assert.deepEqual(
      [...cast.actors.values()].map(({ x }) => x),
      [9],
    );
  }
});

test("a character that leaves shrinks away and is forgotten", () => {
  const cast = createActors();
  cast.update(room({ walkers: [walker("ann")] }), null, 0, 1000);
  cast.update(room(), null, 16, 16);
  assert.equal(cast.actors.size, 1);
  cast.update(room(), null, 1016, 1000);
  assert.equal(cast.actors.size, 0);
});
