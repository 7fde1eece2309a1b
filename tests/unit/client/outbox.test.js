import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { createOutbox } from "../../../public/js/challenges/outbox.js";
import { settled } from "./samples.js";

let calls, outbox;

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout"] });
  calls = [];
  outbox = createOutbox((data) => new Promise((reply) => calls.push({ data, reply })));
});

afterEach(() => mock.timers.reset());

const moments = ({ data }) => [...(data.earlier ?? []), data.at];

async function fail(error) {
  for (const { reply } of calls.splice(0)) reply({ ok: false, error });
  await settled();
  mock.timers.tick(300);
}

test("a tap leaves at once, with those that have had no reply", async () => {
  for (const at of [100, 200]) outbox.post({ at });
  calls[0].reply({ ok: true });
  await settled();
  outbox.post({ at: 300 });
  assert.deepEqual(calls.map(moments), [[100], [100, 200], [200, 300]]);
});

test("a stalled socket takes a dozen calls, and the rest follow in one", async () => {
  for (let at = 100; at <= 7000; at += 100) outbox.post({ at });
  assert.equal(calls.length, 12);
  for (const { reply } of calls.splice(0)) reply({ ok: true });
  await settled();
  assert.deepEqual([calls.length, ...moments(calls[0]).slice(-58, -57), calls[0].data.at], [1, 1300, 7000]);
});

test("an answer made offline is sent until it is answered, and then never again", async () => {
  const answer = outbox.post({ at: 100, choice: 2 });
  for (const error of ["offline", "timeout", "busy"]) await fail(error);
  assert.deepEqual(calls[0].data, { at: 100, choice: 2, earlier: undefined });
  await fail("not now");
  assert.deepEqual([(await answer).error, calls], ["not now", []]);
});

test("cheers do not travel with a throw, and nothing is sent after the challenge", async () => {
  outbox.post({ at: 100, choice: 1 });
  outbox.post({ at: 200 });
  assert.deepEqual(moments(calls[1]), [200]);
  outbox.close();
  await fail("offline");
  assert.deepEqual(calls, []);
});
