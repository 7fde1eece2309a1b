import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { openConnection } from "../../../public/js/net/connection.js";
import { settled } from "./samples.js";

let sockets, page, connection, statuses;

class FakeSocket {
  static OPEN = 1;
  readyState = 0;
  sent = [];
  constructor(url) {
    this.url = url;
    sockets.push(this);
  }
  send = (text) => this.sent.push(JSON.parse(text));
  close = () => (this.readyState = 3);
  deliver = (frame) => this.onmessage({ data: JSON.stringify(frame) });
  answer(method, fields) {
    this.deliver({ replies: [{ id: this.sent.findLast((call) => call.method === method).id, ok: true, ...fields }] });
    return settled();
  }
  accept(fields = { player: "me" }) {
    this.readyState = FakeSocket.OPEN;
    this.onopen();
    return this.answer("connect", fields);
  }
}

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout"] });
  [sockets, statuses, page] = [[], [], new EventTarget()];
  Object.assign(globalThis, {
    WebSocket: FakeSocket,
    document: Object.assign(page, { documentElement: { dataset: {} } }),
    addEventListener: page.addEventListener.bind(page),
    location: { href: "http://party.test/" },
  });
  connection = openConnection({ playerSecret: "secret" });
  connection.onStatus((status) => statuses.push(status));
});

afterEach(() => {
  connection.close();
  mock.timers.reset();
  mock.restoreAll();
});

test("the secret goes in the first call and never in the address", async () => {
  await sockets[0].accept();
  assert.equal(sockets[0].url, "ws://party.test/ws");
  assert.deepEqual(sockets[0].sent[0], { id: 1, method: "connect", data: { playerSecret: "secret" } });
  assert.deepEqual(statuses, ["connecting", "online"]);
});

test("a tap made offline is refused and never sent later", async () => {
  assert.deepEqual(await connection.call("click"), { ok: false, error: "offline" });
  await sockets[0].accept();
  assert.ok(!sockets[0].sent.some(({ method }) => method === "click"));
});

test("a call with no reply ends as a timeout, or as offline if the socket closes", async () => {
  await sockets[0].accept();
  const unanswered = connection.call("drink");
  mock.timers.tick(10_000);
  sockets[0].deliver({});
  const cutOff = connection.call("drink");
  sockets[0].onclose({ code: 1013 });
  assert.deepEqual([(await unanswered).error, (await cutOff).error], ["timeout", "offline"]);
});

test("a ping is answered with no timer running", async () => {
  await sockets[0].accept();
  const before = sockets[0].sent.length;
  sockets[0].deliver({ events: [{ type: "ping" }] });
  assert.equal(sockets[0].sent.length, before + 1);
});

/** In small steps, since a timer set by another does not fire within the same tick. */
function pass(ms) {
  for (let passed = 0; passed < ms; passed += 100) mock.timers.tick(100);
}

async function connectAndSettle() {
  await sockets[0].accept();
  await sockets[0].answer("time", { now: 1 });
}

test("an unanswered call is noticed within four seconds, however many follow it", async () => {
  await connectAndSettle();
  for (let taps = 0; taps < 20; taps++) {
    connection.call("click");
    pass(200);
  }
  assert.equal(statuses.at(-1), "reconnecting");
  assert.equal((await connection.call("click")).error, "offline");
});

test("an idle page notices within eight seconds, and later replaces the socket", async () => {
  await connectAndSettle();
  pass(8000);
  assert.deepEqual([statuses.at(-1), sockets.length], ["reconnecting", 1]);
  pass(11_500);
  assert.equal(sockets.length, 2);
});

test("an idle page asks once in five seconds, and not at all while news comes", async () => {
  await connectAndSettle();
  const before = sockets[0].sent.length;
  for (let frames = 0; frames < 10; frames++) {
    pass(4000);
    sockets[0].deliver({});
  }
  for (let probes = 0; probes < 3; probes++) {
    pass(5000);
    await sockets[0].answer("time", { now: 1 });
  }
  assert.deepEqual([sockets[0].sent.length - before, statuses], [3, ["connecting", "online"]]);
});

test("a slow server keeps its socket, and its late reply still counts", async () => {
  await connectAndSettle();
  const slow = connection.call("drink");
  pass(9000);
  await sockets[0].answer("drink");
  assert.deepEqual([(await slow).ok, statuses.slice(-2), sockets.length], [true, ["reconnecting", "online"], 1]);
});

test("one slow call is no alarm while the server answers others", async () => {
  await connectAndSettle();
  connection.call("garden.state");
  for (let probes = 0; probes < 8; probes++) {
    pass(1000);
    await sockets[0].answer("time", { now: 1 });
  }
  assert.deepEqual(statuses, ["connecting", "online"]);
});

for (const occasion of ["visibilitychange", "online"]) {
  test(`on ${occasion} the socket is checked at once, and kept only if it answers`, async () => {
    await connectAndSettle();
    page.dispatchEvent(new Event(occasion));
    await sockets[0].answer("time", { now: 1 });
    pass(4000);
    assert.equal(statuses.at(-1), "online");
    page.dispatchEvent(new Event(occasion));
    pass(4000);
    assert.deepEqual([statuses.at(-1), sockets[0].readyState], ["reconnecting", 3]);
  });
}

function waitAfterClose(code, luck) {
  mock.method(Math, "random", () => luck);
  const before = sockets.length;
  sockets.at(-1).onclose({ code });
  let ms = 0;
  for (; sockets.length === before; ms += 25) mock.timers.tick(25);
  return ms;
}

test("phones that drop together come back at different times, and later after each failure", async () => {
  const lucky = waitAfterClose(1012, 0);
  await sockets.at(-1).accept();
  const unlucky = waitAfterClose(1012, 1);
  assert.ok(unlucky > 3 * lucky);
  assert.ok(waitAfterClose(1006, 1) > unlucky);
});

test("a full room says so and is left alone for a while", () => {
  assert.ok(waitAfterClose(4001, 0) > 5000);
  assert.equal(statuses.at(-1), "full");
});

test("the time is the server's, whatever the phone's date", async () => {
  mock.method(performance, "now", () => 70);
  await sockets[0].accept();
  await sockets[0].answer("time", { now: 5000 });
  assert.equal(connection.now(), 5000);
});

test("a closed connection stays closed", () => {
  connection.close();
  mock.timers.tick(60_000);
  page.dispatchEvent(new Event("online"));
  assert.equal(sockets.length, 1);
});
