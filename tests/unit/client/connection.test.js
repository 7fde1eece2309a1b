import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { openConnection } from "../../../public/js/net/connection.js";
import { settled } from "./samples.js";

let sockets, page, connection, statuses, asked, webAnswers;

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
  [asked, webAnswers] = [[], false];
  Object.assign(globalThis, {
    fetch: async (url) => (asked.push(url), { json: () => (webAnswers ? { port: null } : JSON.parse("<html>")) }),
    WebSocket: FakeSocket,
    document: page,
    addEventListener: page.addEventListener.bind(page),
    location: new URL("https://party.test/"),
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
  assert.equal(sockets[0].url, "wss://party.test/ws");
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

test("the clock finds the server's time through a link whose delay is uneven, and a stall does not move it", async () => {
  let now = 0;
  mock.method(performance, "now", () => now);
  await sockets[0].accept();
  // Each way takes at least 300 ms, but no trip is quick both ways.
  for (const [there, back] of [[300, 900], [450, 300], [9000, 300], [400, 440]]) {
    now += there + back;
    await sockets[0].answer("time", { now: 50_000 + now - back });
  }
  sockets[0].deliver({ events: [{ type: "snapshot", state: { now: 50_000 + now - 2000 } }] });
  assert.equal(connection.now(), 50_000 + now);

  now += 600;
  await sockets[0].answer("time", { now: 1000 }); // the server's clock was set
  assert.equal(connection.now(), 1300);
});

/** Time passes, and each new socket meets its fate. */
async function passDialling(ms, fate = () => {}) {
  for (let passed = 0; passed < ms; passed += 100) {
    if (sockets.at(-1).onclose) fate(sockets.at(-1));
    await settled();
    mock.timers.tick(100);
  }
}

const FATES = {
  refused: (socket) => socket.onclose({ code: 1006 }),
  swallowed() {},
  "opened and then swallowed": (socket) => socket.readyState || ((socket.readyState = FakeSocket.OPEN), socket.onopen()),
};

for (const [name, fate] of Object.entries(FATES)) {
  test(`when sockets are ${name} but pages load, the guest and the server are told within six seconds`, async () => {
    webAnswers = true;
    await passDialling(6000, fate);
    assert.equal(statuses.at(-1), "blocked");
    await passDialling(30_000, fate);
    assert.ok(statuses.slice(statuses.indexOf("blocked")).every((it) => it === "blocked"));
    assert.deepEqual(asked.filter((it) => it.includes("?")), ["api/socket?failed=socket"]);
  });

  test(`when sockets are ${name} on their own port too, the guest is still told in time`, async () => {
    connection.close();
    [sockets, globalThis.location] = [[], new URL("http://party.test/")];
    globalThis.fetch = async () => ({ json: () => ({ port: 81, pagesPort: 80 }) });
    connection = openConnection();
    connection.onStatus((status) => statuses.push(status));
    await settled();
    await passDialling(8000, (socket) => (socket.onopen || name === "refused") && fate(socket));
    assert.deepEqual([sockets[0].url, sockets.at(-1).url], ["ws://party.test:81/ws", "ws://party.test/ws"]);
    assert.equal(statuses.at(-1), "blocked");
  });
}

test("a server that is away is not taken for a blocking network, not even as it comes back", async () => {
  await passDialling(6000, FATES.refused);
  assert.equal(statuses.at(-1), "unreachable");
  await passDialling(4100);
  webAnswers = true;
  sockets.at(-1).onclose({ code: 1006 });
  await passDialling(4100);
  await sockets.at(-1).accept();
  assert.deepEqual([statuses.at(-1), statuses.includes("blocked")], ["online", false]);
});

test("a page whose address the server does not know says so", () => {
  sockets[0].onclose({ code: 4003 });
  assert.deepEqual([statuses.at(-1), asked], ["refused", []]);
});

test("a page that is left hangs up, and dials at once when it comes back from the browser's cache", async () => {
  await connectAndSettle();
  page.dispatchEvent(new Event("pagehide"));
  assert.equal(sockets[0].readyState, 3);
  page.dispatchEvent(Object.assign(new Event("pageshow"), { persisted: true }));
  await sockets[1].accept();
  assert.deepEqual(statuses.slice(-2), ["reconnecting", "online"]);
});

test("a closed connection stays closed", () => {
  connection.close();
  mock.timers.tick(60_000);
  page.dispatchEvent(new Event("online"));
  assert.equal(sockets.length, 1);
});
