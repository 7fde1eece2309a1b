import assert from "node:assert/strict";
import { test } from "node:test";
import { choosePlates } from "../../../../public/js/field/labels.js";
import { createCamera, createSharpness, createView, fitWords } from "../../../../public/js/field/view.js";

const INSETS = { top: 70, right: 20, bottom: 60, left: 10 };

for (const [width, height] of [
  [320, 568],
  [360, 740],
  [740, 360],
  [1440, 900],
]) {
  const view = createView(width, height, INSETS);

  test(`at ${width}×${height} the whole field lies clear of the HUD`, () => {
    assert.ok(view.x(0) >= INSETS.left && view.x(100) <= width - INSETS.right);
    assert.deepEqual([view.y(0), Math.round(view.y(100))], [INSETS.top, height - INSETS.bottom]);
  });

  test(`at ${width}×${height} a point on screen leads back to its place on the field`, () => {
    for (let place = -10; place <= 110; place += 7) {
      assert.ok(Math.abs(view.fieldX(view.x(place)) - place) < 1e-9);
      assert.ok(Math.abs(view.fieldY(view.y(place)) - place) < 1e-9);
    }
  });
}

test("a HUD that covers the whole screen still leaves a field to draw", () => {
  const view = createView(320, 200, { top: 150, right: 200, bottom: 150, left: 200 });
  assert.ok(view.unit > 0 && view.y(100) > view.y(0) && view.x(100) > view.x(0));
});

test("the view glides to new insets and then holds still", () => {
  const camera = createCamera();
  camera.follow(360, 740, 0);
  camera.aim(INSETS);
  const moving = camera.follow(360, 740, 16);
  assert.ok(!moving.settled && moving.view.top > 0 && moving.view.top < INSETS.top);
  const { view } = camera.follow(360, 740, 5000);
  assert.equal(view.top, INSETS.top);
  camera.aim({ ...INSETS });
  assert.deepEqual(camera.follow(360, 740, 16), { view, settled: true });
});

const plate = (x, urgency) => ({ x, y: 0, width: 50, height: 16, urgency });
const places = (plates) => plates.map(({ x }) => x);

test("of two names that would overlap, the more urgent is shown", () => {
  assert.deepEqual(places(choosePlates([plate(0, 1), plate(30, 2), plate(100, 0)], [], 10)), [30, 100]);
});

test("no name covers a pumpkin, except my own", () => {
  assert.deepEqual(places(choosePlates([plate(0, 5), plate(100, Infinity)], [plate(0), plate(100)], 10)), [100]);
});

test("only so many names show at once", () => {
  const spread = Array.from({ length: 100 }, (_, n) => plate(n * 60, n));
  assert.deepEqual(places(choosePlates(spread, [], 2)), [99 * 60, 98 * 60]);
});

/** The ratio after `seconds` of frames that each take `frameMs`. */
function run(sharpness, seconds, frameMs, best = 2) {
  let ratio;
  for (let ms = 0; ms < seconds * 1000; ms += frameMs) ratio = sharpness.ratio(best, frameMs);
  return ratio;
}

test("slow frames lower the resolution step by step, but never below one pixel to a CSS px", () => {
  const sharpness = createSharpness();
  assert.equal(run(sharpness, 1, 100), 1.5);
  assert.equal(run(sharpness, 9, 100), 1);
  assert.equal(run(sharpness, 1, 100, 1), 1);
});

test("neither a stall nor a phone that saves power loses resolution", () => {
  const sharpness = createSharpness();
  run(sharpness, 0.75, 250);
  assert.equal(run(sharpness, 1, 16), 2);
  assert.equal(run(sharpness, 30, 33.4), 2);
});

test("resolution returns when frames are quick, and later after each failed try", () => {
  const sharpness = createSharpness();
  run(sharpness, 1, 100);
  assert.equal(run(sharpness, 11, 10), 2);
  run(sharpness, 1, 100);
  assert.equal(run(sharpness, 11, 10), 1.5);
  assert.equal(run(sharpness, 10, 10), 2);
});

test("words keep clear of the controls beside the field while they can be read, and never leave the screen", () => {
  const view = createView(600, 320, { top: 0, right: 100, bottom: 0, left: 200 });
  const span = (length) => {
    const { x, size } = fitWords(view, 495, length, 12, 20);
    return [x - (length * size) / 2, x + (length * size) / 2].map(Math.round);
  };
  assert.deepEqual([5, 20, 30, 100].map(span), [
    [400, 500],
    [218, 500],
    [140, 500],
    [0, 564],
  ]);
});
