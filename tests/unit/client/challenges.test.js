import assert from "node:assert/strict";
import { test } from "node:test";
import { addWords } from "../../../public/js/i18n.js";
import host, { offer } from "../../../public/js/challenges/host.js";
import shell from "../../../public/js/challenges/index.js";
import { countdown, phaseOf, roughly } from "../../../public/js/challenges/phases.js";
import { statureOf, tauntKey } from "../../../public/js/challenges/villain.js";
import { gazeAt } from "../../../public/js/mechanics/freeze/gaze.js";
import spotlight from "../../../public/js/mechanics/spotlight/index.js";
import tug from "../../../public/js/mechanics/tug/index.js";
import { leadOf, sidesShown } from "../../../public/js/mechanics/tug/rope.js";

for (const { words } of [shell, host, tug]) addWords(words);

test("a challenge is explained, counted in, played, and waits for its result", () => {
  const challenge = { startsAt: 6000, endsAt: 9000 };
  const seen = [0, 3000, 5999, 6000, 9000].map((now) => `${phaseOf(challenge, now)} ${countdown(challenge, now)}`);
  assert.deepEqual(seen, ["intro 0", "intro 3", "intro 1", "play 0", "over 0"]);
  assert.equal(phaseOf({ ...challenge, until: 15_000 }, 8900), "result"); // on a phone whose clock is behind
});

test("the owl warns before each look", () => {
  const looks = [2000, 6000].map((begins) => [begins, begins + 1500]);
  const gazes = [1199, 1200, 2000, 3500, 5500, 9000].map((now) => gazeAt(looks, now));
  assert.deepEqual(gazes, ["away", "turning", "looking", "away", "turning", "away"]);
});

test("a phone shows its own side against the best of the rest, and the pumpkin moves toward the stronger", () => {
  const pulls = [3, 9, 5, 1];
  assert.deepEqual(sidesShown(pulls), [0, 1, 2, 3]);
  assert.deepEqual([...sidesShown(pulls, 3), ...sidesShown(pulls, 1)], [3, 1, 1, 2]);
  assert.deepEqual(leadOf(pulls, [1, 2]), { side: 1, share: 0.5 });
});

test("the villain says each of his taunts before he repeats one, and grows with his lead", () => {
  const keys = [1, 2, 4, 5].map((times) => tauntKey("tug", "beaten", times));
  assert.deepEqual(keys, ["taunt.beaten.1", "taunt.beaten.2", "taunt.beaten.4", "taunt.beaten.1"]);
  assert.ok(statureOf({ room: 3, villain: 1 }) < statureOf(null) && statureOf(null) < statureOf({ room: 1, villain: 2 }));
});

test("the projector's seconds are a limit, which still holds when it is seen late", () => {
  assert.deepEqual([21, 20, 16, 1, 0].map(roughly), ["<25", "<20", "<20", "<5", "0"]);
});

test("the large button starts the offered challenge with the server's key, and waits while one runs", () => {
  const next = { method: "challenge.start", data: { kind: "tug", key: "woven 1.0" } };
  const offered = offer({ challenge: null }, { next });
  assert.deepEqual([offered.title, offered.order], ["Start a challenge: Tug of war", next]);
  const running = offer({ challenge: { kind: "tug" } }, { next: { method: null } });
  assert.deepEqual([running.title, running.order], ["Now playing: Tug of war", undefined]);
  assert.equal(offer({ challenge: { kind: "tug" } }, { next: { method: null }, paused: true }), undefined);
});

test("a guest who is drawn while cheering does not throw by accident", () => {
  const sent = [];
  const game = spotlight.challenge.create({ play() {}, act: ({ at }) => sent.push(at) });
  for (const [now, id] of [
    [0, "bob"],
    [1200, "me"],
    [1400, "me"],
    [2300, "me"],
  ]) {
    const turn = { now, me: { id: "me" }, live: { thrower: { id }, turnAt: 1000, aim: null } };
    game.update(turn);
    game.tap(turn);
  }
  assert.deepEqual(sent, [0, 2300]);
});
