import assert from "node:assert/strict";
import { test } from "node:test";
import { createEffects } from "../../../../public/js/field/effects.js";

test("a sign replaces the one in its slot, and no other", () => {
  const [effects, drawn] = [createEffects(), []];
  const frame = { clock: 0, view: { width: 360 }, pen: { alpha() {}, put: (art) => drawn.push(art) } };
  effects.draw(frame);
  for (const [art, slot] of [["old", "words"], ["+1"], ["+2"], ["new", "words"]]) {
    effects.add({ art, slot, x: 0, y: 0, size: 10, lifeMs: 1000, style: "pop" });
  }
  effects.draw(frame);
  assert.deepEqual(drawn, ["+1", "+2", "new"]);
});
