import assert from "node:assert/strict";
import { test } from "node:test";
import { createPlayer } from "../../../public/js/state/player.js";
import { playing, profile, pumpkin, room, settled, standing, walker } from "./samples.js";

const BAR = { setting: "bar", playing: playing("bar", { beer: {} }) };
const act = (mechanics, more) => ({ setting: "moon", playing: playing("any", mechanics), ...more });
const CURSE = { beer: { source: "pumpkins" }, flyers: { zombies: true } };

/** A player whose calls and effects are written down. The server answers from `replies`, then with a plain ok. */
function seat(state, me, ...replies) {
  const session = { state: room(state), me: walker("me", me), profile: profile(), time: 0, now: () => session.time };
  const [calls, effects] = [[], []];
  const note = (name) => (value) => effects.push([name, value]);
  const phone = Object.fromEntries(
    ["spark", "say", "play", "announce", "animate"].map((name) => [name, note(name)]),
  );
  phone.call = async (method, data) =>
    calls.push(data ? [method, data] : [method]) && (replies.shift() ?? { ok: true });
  const player = createPlayer(session, phone);
  function press() {
    player.action().run?.();
    return settled();
  }
  return {
    ...player,
    session,
    calls,
    press,
    did: (name) => effects.filter(([it]) => it === name).map(([, value]) => value),
  };
}

test("in the bar the large button gets a mug, clinks with the owl, then drinks", async () => {
  const player = seat(BAR);
  for (const mug of [undefined, "full", "clinked"]) {
    player.session.me.mug = mug;
    await player.press();
  }
  assert.deepEqual(player.calls, [["bar.take"], ["clink", { walker: "owl" }], ["drink"]]);
});

test("the large button clinks with the nearest other holder of a mug", async () => {
  const at = (id, x, mug) => walker(id, { mug, walk: standing(x, 90) });
  const walkers = [at("me", 50, "full"), at("dry", 51), at("far", 5, "full"), at("near", 60, "clinked")];
  const player = seat({ ...BAR, walkers }, { mug: "full" });
  await player.press();
  assert.deepEqual(player.calls, [["clink", { walker: "near" }]]);
});

test("pressing again does not restart a walk to the counter, but walking off ends the wait", async () => {
  const walk = {
    path: [
      [50, 90],
      [50, 46],
    ],
    startedAt: 0,
    arrivesAt: 3000,
  };
  const player = seat(BAR, { walk }, { ok: true, walk });
  await player.press();
  await player.press();
  assert.equal(player.calls.length, 1);
  player.session.me.walk = standing(5, 90, 100);
  assert.equal(player.action().name, "mug");
});

test("under the curse a pumpkin means beer, and otherwise a click", () => {
  const players = [seat(act(CURSE, { elements: [pumpkin(1)] })), seat({ elements: [pumpkin(1)] })];
  for (const player of players) player.tap({ kind: "element", id: "pumpkin-1" });
  assert.deepEqual(
    players.map(({ calls }) => calls),
    [[["beer", { pumpkin: "pumpkin-1" }]], [["click", { element: "pumpkin-1" }]]],
  );
});

test("a double tap on any step of a drink makes one call", () => {
  for (const mug of [undefined, "full", "clinked"]) {
    const player = seat(BAR, { mug });
    player.press();
    player.press();
    assert.equal(player.calls.length, 1);
  }
});

test("once the cursed beer is drunk, the large button goes for the nearest zombie", async () => {
  const zombie = (flyer, x) => ({ flyer, kind: "zombie", points: [[x, 90]], launchedAt: 0, expiresAt: 9 });
  const goal = { key: "drinks", done: 4, need: 5, also: { key: "zombies", done: 0, need: 5 } };
  const player = seat(act(CURSE, { goal, flyers: [zombie("far", 5), zombie("near", 60)] }));
  assert.equal(player.action().name, "mug");
  goal.done = 5;
  await player.press();
  assert.deepEqual(player.calls, [["shoot", { flyer: "near" }]]);
});

test("both drinkers hear a toast, and bystanders do not", () => {
  const player = seat(BAR);
  const pairs = [
    ["me", "ann"],
    ["ann", "me"],
    ["ann", "bob"],
  ];
  pairs.forEach(([from, partner], toast) => player.hear({ type: "clink", walker: from, partner, toast }));
  assert.deepEqual(player.did("say"), ["toast.0", "toast.1"]);
});

test("a tap sparks before the server has answered", () => {
  const player = seat({ elements: [pumpkin(1)] });
  player.tap({ kind: "element", id: "pumpkin-1" });
  assert.equal(player.did("spark").length, 1);
});

test("the large button passes over pumpkins that are finished or locked", async () => {
  const player = seat({ elements: [pumpkin(5, { stage: 4 }), pumpkin(4, { open: false }), pumpkin(2), pumpkin(1)] });
  await player.press();
  assert.deepEqual(player.calls, [["click", { element: "pumpkin-2" }]]);
});

test("a roll whose reply was lost is repeated, and the next waits for its turn", async () => {
  const thrown = (attempt) => ({ ok: true, attempt, dice: [1, 2, 3], openAt: 1800 });
  const player = seat(act({ dice: {} }), {}, { ok: false, error: "timeout" }, thrown(1), thrown(2));
  for (const time of [0, 0, 1799, 1800]) {
    player.session.time = time;
    await player.press();
  }
  assert.deepEqual(
    player.calls.map(([, { attempt }]) => attempt),
    [1, 1, 2],
  );
});

test("after rolls in another tab the count goes on from the server's", async () => {
  const player = seat(act({ dice: {} }), {}, { ok: false, error: "bad attempt", last: 7 }, { ok: false, error: "busy" });
  await player.press();
  await player.press();
  assert.deepEqual(player.calls.at(-1), ["roll", { attempt: 8 }]);
});

test("any triple but sixes gives a toy", async () => {
  const throws = [
    [4, 4, 4],
    [4, 4, 5],
    [6, 6, 6],
  ].map((dice, n) => ({ ok: true, attempt: n + 1, dice, openAt: 0 }));
  const player = seat(act({ dice: {} }), {}, ...throws);
  for (let presses = 0; presses < 3; presses++) await player.press();
  assert.equal(player.did("animate").length, 1);
  assert.equal(player.did("announce").length, 3);
});

test("only the armed strike the boss, but anyone cures a zombie", () => {
  const players = [seat(act({ riddle: {}, boss: {} })), seat(act({ riddle: {}, boss: {} }), { armed: true })];
  for (const player of players)
    for (const target of [{ kind: "boss" }, { kind: "walker", id: "ann" }]) player.tap(target);
  assert.deepEqual(
    players.map(({ calls }) => calls.map(([method]) => method)),
    [["cure"], ["strike", "cure"]],
  );
});

test("the keyboard aims only at flyers that are in the air", () => {
  const flight = (flyer, launchedAt, expiresAt) => ({ flyer, launchedAt, expiresAt });
  const player = seat({ flyers: [flight("gone", -9, 0), flight("up", -1, 9), flight("soon", 1, 9)] });
  assert.deepEqual(player.targets(), [{ kind: "flyer", id: "up", inSky: true }]);
});

test("a thumb still drumming on the button during a cutscene cheers once", async () => {
  const player = seat(act({}));
  for (let presses = 0; presses < 5; presses++) await player.press();
  assert.deepEqual(player.calls, [["emote", { emoji: "👏" }]]);
});

test("with no character there is nothing to do", () => {
  const player = seat(BAR);
  player.session.me = null;
  player.tap({ kind: "counter" });
  assert.deepEqual([player.action(), player.calls], [null, []]);
});
