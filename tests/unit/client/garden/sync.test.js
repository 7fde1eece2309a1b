import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { createSync } from "../../../../public/js/garden/sync.js";
import { load, save } from "../../../../public/js/storage.js";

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
  ...{ revision: 0, wipes: 0, batch: 0, clock: START, candy: 10, plots: Array(6).fill(null), owned: [], wearing: null },
  ...changes,
});
const corn = (plot) => ({ type: "plant", plot, seed: "corn" });
const cape = { type: "buy", item: "cape" };
const settled = () => new Promise(setImmediate);
let phones = 0;

beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
afterEach(() => mock.timers.reset());

/** A phone whose calls wait until the test answers them. */
function createPhone(playerId = `player-${phones++}`) {
  const calls = [];
  const phone = {
    playerId,
    calls,
    clock: START,
    answers: [],
    undone: () => phone.sync.view().undone,
    candy: () => phone.sync.view().garden.candy,
    /** Answer the call in flight, which must be `method`, and return its data. */
    async answer(method, reply = {}) {
      await settled();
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
  const onStatus = (listener) => (phone.setStatus = listener)("online");
  const onAnswer = (command, refusal) => phone.answers.push([command.type, refusal]);
  phone.sync = createSync({ connection: { call, onStatus, now: () => phone.clock }, playerId, onChange() {}, onAnswer });
  return phone;
}

async function openPhone(changes, playerId) {
  const phone = createPhone(playerId);
  phone.sync.refresh();
  await phone.tell(changes);
  return phone;
}

test("an action shows at once and is sent when its batch is old enough", async () => {
  const phone = await openPhone();
  assert.equal(phone.sync.act(corn(0)), null);
  assert.equal(phone.sync.act(corn(0)), "plot taken");
  assert.equal(phone.candy(), 9);
  await phone.pass(4999);
  assert.deepEqual(phone.calls, []);
  await phone.pass(1);
  assert.deepEqual(await phone.answer("garden.submit"), { revision: 0, wipes: 0, batch: 1, commands: [{ ...corn(0), at: START }] });
  assert.equal(load(`garden:${phone.playerId}`), null);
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

  const reloaded = createPhone(phone.playerId);
  assert.deepEqual(await reloaded.answer("garden.submit"), first);
  await reloaded.tell({ batch: 1 });
  assert.deepEqual((await reloaded.answer("garden.submit")).commands, [{ ...corn(1), at: START }]);
});

test("after a resync the phone redoes its play on the server's garden, and names what no longer fits", async () => {
  const phone = await openPhone();
  for (const intent of [corn(0), cape, corn(1)]) phone.sync.act(intent);
  await phone.answer("garden.submit", { error: "resync" });
  await phone.answer("garden.state", { error: "wait", retryAt: START + 150 });
  await phone.pass(150);
  await phone.tell({ batch: 4, candy: 7 });
  const { batch, commands } = await phone.answer("garden.submit");
  assert.deepEqual([batch, commands.map(({ plot }) => plot), phone.candy(), phone.undone()], [5, [0, 1], 5, ["buy.cape"]]);
});

test("a purchase that the server dropped is explained after any number of reloads, until it is dismissed", async () => {
  const { playerId, sync, answer } = await openPhone();
  sync.act(cape);
  sync.flush();
  await answer("garden.submit");
  const reload = () => openPhone({ revision: 1, batch: 1 }, playerId);
  assert.deepEqual((await reload()).undone(), ["buy.cape", "batch"]);
  const later = await reload();
  assert.deepEqual(later.undone(), ["buy.cape", "batch"]);
  later.sync.dismissUndone();
  assert.deepEqual((await reload()).undone(), []);
});

test("candy taken back while the phone was offline costs only the play that needed it", async () => {
  const phone = await openPhone();
  phone.setStatus("reconnecting");
  for (const intent of [cape, corn(0)]) phone.sync.act(intent);
  await phone.pass(60_000);
  phone.setStatus("online");
  await phone.tell({ candy: 2 });
  assert.deepEqual((await phone.answer("garden.submit")).commands, [{ ...corn(0), at: START }]);
  assert.deepEqual(phone.undone(), ["buy.cape"]);
});

test("play from before a wipe is not sent to the new garden", async () => {
  const phone = await openPhone();
  phone.sync.act(corn(0));
  const woken = await openPhone({ clock: START + 1 }, phone.playerId);
  assert.deepEqual([woken.calls, woken.candy(), woken.undone()], [[], 10, ["batch"]]);
});

test("a first batch that a wipe overtook is dropped with all that followed it, however soon the new garden began", async () => {
  const phone = await openPhone();
  phone.sync.act(corn(0));
  phone.sync.flush();
  phone.sync.act(corn(1));
  assert.equal((await phone.answer("garden.submit", { error: "resync" })).wipes, 0);
  await phone.tell({ wipes: 1, clock: START - 2000 });
  await phone.pass(5000);
  assert.deepEqual([phone.calls, phone.candy(), phone.sync.isSaved()], [[], 10, true]);
});

test("the batches that an older page stored are still sent", async () => {
  const batches = [0, 1].map((plot) => ({ revision: 0, batch: plot + 1, commands: [{ ...corn(plot), at: START }] }));
  save("garden:old", batches);
  const phone = createPhone("old");
  assert.deepEqual(await phone.answer("garden.submit"), batches[0]);
  await phone.tell({ batch: 1 });
  assert.deepEqual(await phone.answer("garden.submit"), { ...batches[1], wipes: 0 });
});

test("actions done during a refresh are redone on the fresh garden", async () => {
  const phone = await openPhone();
  phone.sync.refresh();
  phone.sync.act(corn(0));
  await phone.tell({ candy: 110, batch: 2 });
  assert.deepEqual([phone.candy(), phone.undone()], [109, []]);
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
  phone.sync.request({ type: "wear", item: "cape" });
  await phone.answer("garden.submit");
  await phone.answer("garden.now", { garden: garden({ batch: 1, owned: ["cape"], wearing: "cape" }) });
  assert.deepEqual([phone.answers, phone.sync.view().garden.wearing], [[["wear", null]], "cape"]);
});

test("a firework whose reply is lost keeps its key and is not called a failure, even after a reload", async () => {
  const phone = await openPhone({ candy: 40 });
  phone.sync.request({ type: "firework" });
  const first = await phone.answer("garden.now", { error: "timeout" });
  phone.sync.request({ type: "firework" });
  await phone.pass(2000);
  assert.deepEqual(await phone.answer("garden.now", { error: "busy" }), first);
  assert.deepEqual([phone.answers, phone.sync.view().waiting], [[], true]);

  const reloaded = createPhone(phone.playerId);
  await reloaded.tell({ candy: 25 });
  assert.deepEqual(await reloaded.answer("garden.now", { garden: garden({ candy: 25 }) }), first);
  assert.deepEqual([reloaded.answers, reloaded.calls, reloaded.sync.isSaved()], [[["firework", null]], [], true]);
});

test("a firework that is refused, or asked for offline, is reported and never tried again", async () => {
  const phone = await openPhone();
  phone.sync.request({ type: "firework" });
  await phone.answer("garden.now", { error: "not enough candy" });
  await phone.tell();
  phone.setStatus("reconnecting");
  phone.sync.request({ type: "firework" });
  assert.deepEqual([phone.answers.map(([, refusal]) => refusal), phone.sync.isSaved()], [["not enough candy", "offline"], true]);
});

test("two offline tabs play one garden, and the one left open sends all of it", async () => {
  const ripe = { batch: 1, plots: [{ seed: "corn", plantedAt: 0, readyAt: 1, watered: false }, null] };
  const first = await openPhone(structuredClone(ripe));
  const second = await openPhone(structuredClone(ripe), first.playerId);
  for (const tab of [first, second]) tab.setStatus("reconnecting");
  first.sync.act({ type: "harvest", plot: 0 });
  second.sync.act(corn(1));
  second.setStatus("online");
  await second.tell(ripe);
  assert.deepEqual((await second.answer("garden.submit")).commands.map(({ type }) => type), ["harvest", "plant"]);
  assert.deepEqual([second.candy(), second.undone()], [12, []]);
});

test("a tab does not build on a garden that another tab's batch has overtaken", async () => {
  const busy = await openPhone();
  const slow = createPhone(busy.playerId);
  slow.sync.refresh();
  await settled();
  busy.sync.act(corn(0));
  busy.sync.flush();
  await busy.answer("garden.submit");
  await slow.tell();
  assert.deepEqual([slow.candy(), slow.calls.map(({ method }) => method)], [9, ["garden.state"]]);
});

test("a garden that cannot be fetched is known to be failing until it comes", async () => {
  const phone = createPhone();
  phone.sync.refresh();
  await phone.answer("garden.state", { error: "busy" });
  assert.equal(phone.sync.trouble(), "failing");
  await phone.pass(2000);
  await phone.tell();
  assert.equal(phone.sync.trouble(), null);
});

test("a firework and a note that were left from before a wipe do not reach the next party", async () => {
  const { playerId, sync } = await openPhone({ candy: 40 });
  sync.request({ type: "firework" });
  save(`garden-seen:${playerId}`, { ...load(`garden-seen:${playerId}`), undone: ["plant"] });
  const woken = await openPhone({ wipes: 1, candy: 40 }, playerId);
  assert.deepEqual([woken.calls, woken.undone()], [[], []]);
});
