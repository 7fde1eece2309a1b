import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { dialServer } from "../../../public/js/net/dial.js";
import { settled } from "./samples.js";

const OFFER = { port: 81, pagesPort: 80, challenge: "challenge.1", proof: "right" };
let sockets, asked, outcomes, offer, tripMs, now;

class FakeSocket {
  constructor(url, protocol) {
    sockets.push(Object.assign(this, { url, protocol }));
  }
  close = () => (this.isClosed = true);
  prove = (proof) => this.onmessage({ data: JSON.stringify({ proof }) });
}

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout"] });
  mock.method(performance, "now", () => now);
  [sockets, asked, outcomes, offer, tripMs, now] = [[], [], [], OFFER, 0, 0];
  Object.assign(globalThis, {
    fetch: async (url) => (asked.push(url), (now += tripMs), { json: () => offer }),
    WebSocket: FakeSocket,
    location: new URL("http://party.test/r/K7PD29/"),
  });
});

afterEach(() => {
  mock.timers.reset();
  mock.restoreAll();
});

async function dial() {
  const note = (it) => outcomes.push(it);
  const stop = dialServer({ tryOwnPort: true, opened: note, failed: note });
  await settled();
  return stop;
}

test("the sockets' own port is used once it has given the proof, and nothing else is dialled", async () => {
  await dial();
  assert.deepEqual([sockets[0].url, sockets[0].protocol], ["ws://party.test:81/r/K7PD29/ws", "challenge.1"]);
  assert.deepEqual(outcomes, []);
  sockets[0].prove("right");
  mock.timers.tick(60_000);
  assert.deepEqual([outcomes, sockets.length, sockets[0].isClosed], [[sockets[0]], 1, undefined]);
});

const FATES = {
  "is refused": (own) => own.onclose({ code: 1006 }),
  "is another server's": (own) => own.prove("wrong"),
  "is dropped for a quarter of a second": () => mock.timers.tick(250),
};

for (const [name, fate] of Object.entries(FATES)) {
  test(`when that port ${name}, the pages' port is used and only the log is told`, async () => {
    await dial();
    fate(sockets[0]);
    sockets[1].onopen();
    assert.deepEqual([outcomes, sockets[1].url], [[sockets[1]], "ws://party.test/r/K7PD29/ws"]);
    assert.deepEqual([sockets[0].isClosed, asked.at(-1)], [true, "api/socket?failed=port"]);
  });
}

test("a dropped port is given up soon, since Firefox opens no other socket until then", async () => {
  await dial();
  mock.timers.tick(300);
  assert.deepEqual([sockets[0].isClosed, sockets[1].isClosed], [true, undefined]);
});

test("a page that has reached the port before waits for a server that is slow", async () => {
  await dial();
  sockets[0].prove("right");
  tripMs = 200;
  await dial();
  mock.timers.tick(2000);
  sockets[1].prove("right");
  assert.deepEqual(outcomes, sockets);
});

test("a page behind a proxy, a tunnel or https does not go round it", async () => {
  for (offer of [{ port: null }, { ...OFFER, pagesPort: 8080 }]) await dial();
  [offer, globalThis.location] = [OFFER, new URL("https://party.test/")];
  await dial();
  const urls = sockets.map((it) => it.url);
  assert.deepEqual(urls, ["ws://party.test/r/K7PD29/ws", "ws://party.test/r/K7PD29/ws", "wss://party.test/ws"]);
});

test("when both ports fail it is one failure, and the port is not blamed", async () => {
  await dial();
  for (const index of [0, 1]) sockets[index].onclose({ code: 1006 });
  mock.timers.tick(60_000);
  assert.deepEqual([outcomes, asked], [[1006], ["api/socket"]]);
});

test("an attempt that is given up leaves nothing open, and opens nothing later", async () => {
  dialServer({ tryOwnPort: true })();
  (await dial())();
  mock.timers.tick(60_000);
  assert.deepEqual([sockets.map((it) => it.isClosed), outcomes], [[true], []]);
});
