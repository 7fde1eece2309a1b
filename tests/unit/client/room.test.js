import assert from "node:assert/strict";
import { test } from "node:test";
import { applyEvent, ranked } from "../../../public/js/state/room.js";
import { pumpkin, room, standing, walker } from "./samples.js";

const after = (state, ...events) => events.reduce(applyEvent, state);

test("there is no room until the first snapshot", () => {
  assert.equal(after(null, { type: "mugs", mugs: 3 }), null);
  assert.deepEqual(after(null, { type: "snapshot", state: room() }), room());
});

test("an event from a newer server changes nothing", () => {
  assert.deepEqual(after(room(), { type: "confetti" }), room());
});

test("a new stage starts its clicks from zero and leaves other pumpkins alone", () => {
  const { elements } = after(
    room({ elements: [pumpkin(1), pumpkin(2)] }),
    { type: "clicks", total: 3, elements: { "pumpkin-1": 2, "pumpkin-2": 1 } },
    { type: "pumpkin", element: "pumpkin-1", stage: 1 },
  );
  assert.deepEqual(elements, [pumpkin(1, { stage: 1 }), pumpkin(2, { clicks: 1 })]);
});

test("the room's threshold is that of the first pumpkin", () => {
  const ruling = (number, threshold) => ({ elements: [`pumpkin-${number}`], threshold, stageMax: 8, open: false });
  const state = after(room({ elements: [pumpkin(1), pumpkin(2)] }), {
    type: "rulings",
    rulings: [ruling(1, 7), ruling(2, 9)],
  });
  assert.deepEqual([state.threshold, ...state.elements.map(({ threshold }) => threshold)], [7, 7, 9]);
});

test("a new scene or step is not ready", () => {
  assert.equal(after(room({ ready: true }), { type: "scene", scene: 2, setting: "sunset", stageMax: 8 }).ready, false);
  assert.equal(after(room({ ready: true }), { type: "finale", step: 1, setting: "moon" }).ready, false);
});

test("a walk that started before the known one is ignored", () => {
  const state = room({ walkers: [walker("ann", { walk: standing(1, 1, 500) })] });
  assert.deepEqual(
    after(state, { type: "move", walker: "ann", walk: standing(2, 2, 400) }).walkers[0].walk,
    standing(1, 1, 500),
  );
  assert.deepEqual(
    after(state, { type: "move", walker: "ann", walk: standing(3, 3, 600) }).walkers[0].walk,
    standing(3, 3, 600),
  );
});

test("a new act sends everyone home with empty hands but in costume", () => {
  const state = room({ walkers: [walker("ann", { mug: "full", armed: true, zombie: true, costume: "cape" })] });
  const { walkers } = after(state, { type: "regroup", act: 1, at: 900 });
  assert.deepEqual(walkers, [walker("ann", { act: 1, walk: standing(10, 90, 900), costume: "cape" })]);
});

test("a replaced name is gone from everywhere", () => {
  const rude = () => ({ id: "ann", name: "rude" });
  const state = room({
    walkers: [walker("ann", rude())],
    top: [rude()],
    dice: { winner: rude() },
    finale: { step: 4, reveal: { lastPumpkin: rude() } },
    owl: [{ about: rude() }],
  });
  assert.doesNotMatch(JSON.stringify(after(state, { type: "name", player: "ann", name: "Ann" })), /rude/);
});

test("the owl's line replaces those that would still be running, and old ones do not pile up", () => {
  const line = (startedAt, until) => ({ type: "owl", startedAt, until });
  assert.deepEqual(after(room(), line(0, 5), line(5, 9), line(7, 8)).owl, [line(0, 5), line(7, 8)]);
  assert.ok(after(room(), ...Array.from({ length: 100 }, (_, n) => line(n, n + 1))).owl.length < 10);
});

test("a flyer leaves the sky whether shot or escaped", () => {
  const launched = ["a", "b", "c"].map((flyer) => ({ type: "flyer", flyer }));
  const { flyers } = after(room(), ...launched, { type: "shot", flyer: "a" }, { type: "escaped", flyer: "c" });
  assert.deepEqual(flyers, [launched[1]]);
});

test("equal points share a rank, and the next rank counts everyone above", () => {
  const top = [30, 20, 20, 5].map((points, n) => ({ id: `p${n}`, name: "", points }));
  assert.deepEqual(
    ranked(top).map(({ rank }) => rank),
    [1, 2, 2, 4],
  );
});
