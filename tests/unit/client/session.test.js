// Node has no localStorage, so these also run as a browser with blocked storage does.
import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { doorKey } from "../../../public/js/phone/entry.js";
import { createSession, linkedTeam, playerSecret, refreshMs } from "../../../public/js/state/session.js";
import { load, save } from "../../../public/js/storage.js";
import { profile, room, settled, standing, walker } from "./samples.js";

const STRANGER = { ok: true, player: profile({ name: "", look: null, walker: null }) };
let session, replies, calls, listener;

function hear(event) {
  listener(event);
  return settled();
}
const snapshot = (more) => hear({ type: "snapshot", state: room(more) });
const count = (wanted) => calls.filter(([method]) => method === wanted).length;

function open(team, witness) {
  const connection = {
    now: () => 0,
    onStatus() {},
    onEvent: (added) => (listener = added),
    call: async (...call) => calls.push(call) && structuredClone(replies[call[0]]),
  };
  return createSession(connection, witness, team);
}

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout"] });
  save("name", null);
  calls = [];
  replies = { me: { ok: true, player: profile() }, register: { ok: true, player: profile() } };
  session = open();
});

afterEach(() => mock.timers.reset());

test("a player keeps one secret, of a form that the server takes", () => {
  save("secret", "spoilt");
  assert.match(playerSecret(), /^[A-Za-z0-9-]{16,128}$/);
  assert.equal(playerSecret(), playerSecret());
});

test("a newcomer meets the entry screen", async () => {
  replies.me = STRANGER;
  await snapshot();
  assert.deepEqual([session.place, count("register")], ["outside", 0]);
});

test("after a wipe a player joins by choice, whether they saw it or slept through it", async () => {
  for (const news of [[{ type: "reset", round: 2, wiped: true }], []]) {
    replies.me = { ok: true, player: profile() };
    await snapshot();
    replies.me = STRANGER;
    for (const event of news) await hear(event);
    await snapshot();
    assert.deepEqual([session.place, doorKey(session), count("register")], ["outside", "door.wiped", 0]);
  }
});

test("a player who was kicked while away is not registered again", async () => {
  await snapshot();
  replies.me = { ok: true, player: profile({ name: "", walker: null }) };
  await snapshot();
  assert.deepEqual([session.place, session.reason, count("register")], ["outside", "kicked", 0]);
});

test("after `busy` a phone rests from that call for about a second, whichever mechanic's it is", async () => {
  Object.assign(replies, { "bell.ring": { ok: false, error: "busy" }, move: { ok: true } });
  await session.call("bell.ring");
  mock.timers.tick(499);
  assert.equal((await session.call("bell.ring")).error, "busy");
  await session.call("move");
  assert.deepEqual([count("bell.ring"), count("move")], [1, 1]);
  mock.timers.tick(1001);
  await session.call("bell.ring");
  assert.equal(count("bell.ring"), 2);
});

const UNLOCKED = { type: "crowd", count: 0, locked: false };
for (const news of [UNLOCKED, { type: "admitted" }, { type: "snapshot", state: room() }]) {
  test(`a guest who waits at a locked door comes in on \`${news.type}\``, async () => {
    replies = { me: STRANGER, register: { ok: false, error: "room locked" } };
    await snapshot({ locked: true });
    await session.register("Ann");
    await hear({ type: "crowd", count: 1, locked: true });
    assert.deepEqual([doorKey(session), count("register")], ["door.locked.waiting", 1]);
    replies.register = { ok: true, player: profile({ name: "Ann" }) };
    await hear(news);
    assert.deepEqual(calls.at(-1), ["register", { name: "Ann", look: undefined, team: undefined, language: "en" }]);
    assert.equal(session.place, "inside");
  });
}

test("a kicked guest is told that they can join again only while they can", async () => {
  await snapshot({ locked: true });
  await hear({ type: "removed", banned: false });
  assert.equal(doorKey(session), "door.locked.kicked");
  await hear({ type: "crowd", count: 0, locked: false });
  assert.deepEqual([doorKey(session), count("register")], ["door.kicked", 0]);
});

test("a lifted ban brings back the form, even if the news of it was missed", async () => {
  for (const news of [{ type: "admitted" }, { type: "snapshot", state: room() }]) {
    await hear({ type: "removed", banned: true });
    replies.me = { ok: true, player: profile({ name: "", walker: null }) };
    await hear(news);
    assert.deepEqual([session.place, doorKey(session)], ["outside", "door.admitted"]);
  }
});

test("a name other than the one typed is explained, even when the reply is lost", async () => {
  replies.register = { ok: true, player: profile({ name: "Ann (2)" }), nameChange: "taken" };
  await session.register("Ann");
  assert.deepEqual(session.nameChange, { why: "taken", name: "Ann (2)" });
  replies = { register: { ok: false, error: "offline" }, me: { ok: true, player: profile({ name: "Bob (2)" }) } };
  await session.register("Bob");
  await snapshot();
  assert.deepEqual(session.nameChange, { why: "other", name: "Bob (2)" });
});

test("after a drop your character stands where the server has it", async () => {
  await snapshot();
  await hear({ type: "move", walker: "me", walk: standing(5, 5, 900) });
  await snapshot({ now: 9000 });
  assert.deepEqual(session.me.walk, profile().walker.walk);
});

test("a reply does not undo the newer events that came with it", async () => {
  replies.me.player.walker.mug = "full";
  await snapshot();
  listener({ type: "snapshot", state: room() });
  replies.me = { ok: true, player: profile({ walker: walker("me", { act: 1 }) }) };
  await hear({ type: "regroup", act: 1, at: 5 });
  assert.equal(session.me.mug, undefined);
});

test("a kicked player does not come back by itself", async () => {
  await snapshot();
  await hear({ type: "removed", banned: false });
  replies.me = STRANGER;
  await snapshot();
  assert.deepEqual([session.place, session.reason, session.me, count("register")], ["outside", "kicked", null, 0]);
});

test("a banned player stops asking", async () => {
  replies.me = { ok: false, error: "banned" };
  await snapshot();
  mock.timers.tick(60_000);
  assert.deepEqual([session.place, count("me")], ["banned", 1]);
});

test("the name that the host gave is the one remembered", async () => {
  await snapshot();
  await hear({ type: "name", player: "me", name: "Polite" });
  assert.deepEqual([session.me.name, load("name")], ["Polite", "Polite"]);
});

test("leaving the stage does not remove your own character", async () => {
  await snapshot();
  await hear({ type: "leave", walker: "me" });
  assert.equal(session.me.id, "me");
});

test("late news of your character does not undo a newer walk", async () => {
  await snapshot();
  replies.move = { ok: true, walk: standing(5, 5, 900) };
  await session.call("move");
  await hear({ type: "you", walker: walker("me", { mug: "full" }) });
  assert.deepEqual([session.me.mug, session.me.walk], ["full", standing(5, 5, 900)]);
});

test("points show at once, and a flurry of them asks for the rank once", async () => {
  await snapshot();
  replies.shoot = { ok: true, points: 2 };
  for (let shots = 0; shots < 5; shots++) await session.call("shoot");
  await hear({ type: "top", board: [] });
  mock.timers.tick(999);
  assert.deepEqual([session.profile.points, count("me")], [10, 1]);
  mock.timers.tick(60_000);
  assert.equal(count("me"), 2);
});

test("a larger room asks for ranks less often, down to once in five seconds", () => {
  assert.deepEqual([1, 500, 1500, 10_000].map(refreshMs), [1500, 1500, 3000, 5000]);
});

test("only a link that names a possible team names one", () => {
  assert.deepEqual(["?team=0", "?a=1&team=7"].map(linkedTeam), [0, 7]);
  for (const query of ["", "?team=", "?team=8", "?team=-1", "?team=2.5", "?team=two"])
    assert.equal(linkedTeam(query), undefined, query);
});

test("a table's link moves a guest who is already in, and only once", async () => {
  session = open(2);
  await snapshot();
  await snapshot();
  assert.deepEqual(calls.filter(([method]) => method === "register").map(([, { team }]) => team), [2]);
});

test("a guest's own views follow their event, which no older reply undoes until the next snapshot", async () => {
  await snapshot();
  await hear({ type: "own", views: { teams: { team: 1 } } });
  await session.register("Ann");
  assert.deepEqual(session.profile.views, { teams: { team: 1 } });
  await snapshot();
  assert.deepEqual(session.profile.views, {});
});

test("a guest asks for their points once when a challenge has its result, though the top ten stands still", async () => {
  await snapshot();
  const asked = [];
  for (const until of [undefined, 9000, 9000]) {
    await hear({ type: "challenge", challenge: { id: 1, kind: "spotlight", until } });
    mock.timers.tick(10_000);
    await settled();
    asked.push(count("me"));
  }
  assert.deepEqual(asked, [1, 2, 2]);
});

test("candy is told once, whether the phone heard of it, was offline or was closed, and not after a wipe", async () => {
  const told = [];
  const reload = () => (session = open(undefined, ({ type, amount }) => type === "candy" && told.push(amount)));
  const comeBackTo = (candyGiven) => ((replies.me = { ok: true, player: profile({ views: { garden: { candyGiven } } }) }), snapshot());
  reload();
  await comeBackTo(0);
  await hear({ type: "candy", amount: 5 });
  await comeBackTo(5);
  await comeBackTo(30);
  reload();
  await comeBackTo(20);
  await comeBackTo(20);
  replies.me = STRANGER;
  await snapshot();
  await session.register("Ann");
  await comeBackTo(0);
  assert.deepEqual(told, [5, 25, -10]);
});

test("a kicked guest who was let in while their phone was away is told so", async () => {
  replies.me = { ok: true, player: profile({ name: "", walker: null, admitted: true }) };
  await snapshot({ locked: true });
  assert.deepEqual([session.place, doorKey(session)], ["outside", "door.admitted"]);
});
