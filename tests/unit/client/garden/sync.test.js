import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { createSync } from "../../../../public/js/garden/sync.js";
import { load } from "../../../../public/js/storage.js";

const START = 1_000_000;
const catalogue = {
  seeds: [{ id: "corn", cost: 1, growMs: 10_000, yield: 3 }],
  items: [{ id: "cape", cost: 8 }],
  plots: 6,
  waterPercent: 30,
  batchCommands: 3,
  batchMs: 5000,
};
const garden = (changes) => ({
  ...{ revision: 0, batch: 0, clock: START, candy: 10, plots: Array(6).fill(null), owned: [], wearing: null },
  ...changes,
});
const corn = (plot) => ({ type: "plant", plot, seed: "corn" });
const settled = () => new Promise(setImmediate);
let phones = 0;

beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
afterEach(() => mock.timers.reset());

/** A phone whose calls wait until the test answers them. */
function createPhone(storageKey = `garden:${phones++}`) {
  const calls = [];
  const phone = {
    storageKey,
    calls,
    clock: START,
    corrections: 0,
    /** Answer the call in flight, which must be `method`, and return its data. */
    async answer(method, reply = {}) {
      assert.deepEqual(calls.map((call) => call.method), [method]);
      const { data, resolve } = calls.pop();
      resolve({ ok: !reply.error, ...reply });
      await settled();
      return data;
    },
    tell: (changes) => phone.answer("garden.state", { garden: garden(changes), catalogue }),
    async pass(ms) {
      await settled();
      phone.clock += ms;
      mock.timers.tick(ms);
      await settled();
    },
  };
  const call = (method, data) => new Promise((resolve) => calls.push({ method, data: structuredClone(data), resolve }));
  const connection = { call, now: () => phone.clock };
  phone.sync = createSync({ connection, storageKey, onChange() {}, onCorrection: () => phone.corrections++ });
  return phone;
}

async function openPhone() {
  const phone = createPhone();
  phone.sync.refresh();
  await phone.tell();
  return phone;
}

test("a chore shows at once and is sent when its batch is old enough", async () => {
  const phone = await openPhone();
  assert.equal(phone.sync.act(corn(0)), null);
  assert.equal(phone.sync.act(corn(0)), "plot taken");
  assert.equal(phone.sync.view().garden.candy, 9);
  await phone.pass(4999);
  assert.deepEqual(phone.calls, []);
  await phone.pass(1);
  assert.deepEqual(await phone.answer("garden.submit"), { revision: 0, batch: 1, commands: [{ ...corn(0), at: START }] });
  assert.equal(load(phone.storageKey), null);
});

test("a full batch leaves at once, and the next waits its turn", async () => {
  const phone = await openPhone();
  for (let plot = 0; plot < 6; plot++) phone.sync.act(corn(plot));
  assert.equal((await phone.answer("garden.submit")).batch, 1);
  assert.equal((await phone.answer("garden.submit")).batch, 2);
});

test("an unanswered batch is repeated unchanged, even after a reload", async () => {
  const phone = await openPhone();
  phone.sync.act(corn(0));
  phone.sync.flush();
  phone.sync.act(corn(1));
  const first = await phone.answer("garden.submit", { error: "offline" });
  await phone.pass(2000);
  assert.deepEqual(phone.calls[0].data, first);

  const reloaded = createPhone(phone.storageKey);
  assert.deepEqual(await reloaded.answer("garden.submit"), first);
  assert.deepEqual((await reloaded.answer("garden.submit")).commands, [{ ...corn(1), at: START }]);
});

test("after a resync the phone drops its batches, waits for the truth and says so once", async () => {
  const phone = await openPhone();
  for (let plot = 0; plot < 6; plot++) phone.sync.act(corn(plot));
  await phone.answer("garden.submit", { error: "resync" });
  assert.equal(phone.sync.act({ type: "water", plot: 0 }), "wait");
  await phone.answer("garden.state", { error: "wait", retryAt: START + 150 });
  await phone.pass(150);
  await phone.tell({ revision: 1, batch: 4, candy: 7 });
  assert.deepEqual([phone.corrections, phone.sync.view().garden.candy], [1, 7]);

  phone.sync.act(corn(0));
  phone.sync.flush();
  const { revision, batch } = await phone.answer("garden.submit");
  assert.deepEqual([revision, batch], [1, 5]);
});

test("a failed last batch is noticed at the next refresh", async () => {
  const phone = await openPhone();
  phone.sync.refresh();
  await phone.tell({ revision: 1 });
  assert.equal(phone.corrections, 1);
});

test("chores done during a refresh are redone on the fresh garden", async () => {
  const phone = await openPhone();
  phone.sync.refresh();
  phone.sync.act(corn(0));
  await phone.tell({ candy: 110, batch: 2 });
  assert.deepEqual([phone.sync.view().garden.candy, phone.corrections], [109, 0]);
  await phone.pass(5000);
  assert.equal((await phone.answer("garden.submit")).batch, 3);
});

test("a clock estimate that is set back delays a batch instead of failing it", async () => {
  const phone = await openPhone();
  phone.clock += 3000;
  phone.sync.act(corn(0));
  phone.clock -= 3000;
  phone.sync.act(corn(1));
  phone.sync.flush();
  await phone.pass(2000);
  assert.deepEqual(phone.calls, []);
  await phone.pass(1000);
  const { commands } = await phone.answer("garden.submit");
  assert.deepEqual(commands.map(({ at }) => at), [phone.clock, phone.clock]);
});

test("wearing waits for the batch that bought the item", async () => {
  const phone = await openPhone();
  phone.sync.act({ type: "buy", item: "cape" });
  const outcome = phone.sync.runNow({ type: "wear", item: "cape" });
  await phone.answer("garden.submit");
  await phone.answer("garden.now", { garden: garden({ batch: 1, owned: ["cape"], wearing: "cape" }) });
  assert.deepEqual([await outcome, phone.sync.view().garden.wearing], [null, "cape"]);
});

test("an unanswered firework is not lit again: the phone asks what happened", async () => {
  const phone = await openPhone();
  const outcome = phone.sync.runNow({ type: "firework" });
  await phone.answer("garden.now", { error: "timeout" });
  await phone.tell({ candy: 0 });
  assert.deepEqual([await outcome, phone.sync.view().garden.candy, phone.calls], ["offline", 0, []]);
});

test("an idle tab leaves another tab's unsent batches in storage", async () => {
  const busy = await openPhone();
  const idle = createPhone(busy.storageKey);
  busy.sync.act(corn(0));
  idle.sync.refresh();
  await idle.tell();
  assert.equal(load(busy.storageKey).length, 1);
});
