import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { addWords } from "../../../../public/js/i18n.js";
import { createPanelSession } from "../../../../public/js/panel/session.js";
import { isDoubleTap } from "../../../../public/js/panel/double-tap.js";
import { sendOnce } from "../../../../public/js/panel/once.js";
import { giveCandy, loadGrants, takeBack } from "../../../../public/js/panel/grants.js";
import { save } from "../../../../public/js/storage.js";

await addWords(new URL("../../../../public/js/host/lang/", import.meta.url));
beforeEach(() => save("panel.grants", null));

const OK = { ok: true };
const refused = (error, detail) => ({ ok: false, error, detail });

/** A session whose calls wait until the test answers them. */
function openDesk() {
  const [calls, told] = [[], []];
  const connection = {
    call: (method, data) => new Promise((answer) => calls.push({ method, data, answer })),
    onStatus: (listener) => listener("online"),
    onEvent() {},
  };
  const session = createPanelSession(connection, { tell: (text) => told.push(text) }, { moderatorSecret: "secret" });
  const answered = (action, reply) => (calls.at(-1).answer(reply), action);
  return { session, calls, told, answered };
}

test("a second tap is ignored on the same control or in the same place, but only for a moment", () => {
  const first = { control: "give", at: 0, x: 100, y: 100, count: 1 };
  const after = (second) => isDoubleTap(first, { ...first, at: 200, ...second });
  assert.ok(after({ x: 200 }));
  assert.ok(after({ control: "yes", x: 110 }));
  assert.ok(after({ control: "scrolled into place", y: 900, count: 2 }));
  assert.ok(!after({ control: "ban", y: 160 }));
  assert.ok(!after({ control: "chosen by keyboard", count: 0 }));
  assert.ok(!after({ at: 700 }));
});

test("pressing again before the reply sends nothing, and after it acts again", async () => {
  const { session, calls, answered } = openDesk();
  await answered(Promise.all([session.send("flyers.burst"), session.send("flyers.burst")]), OK);
  assert.equal(calls.length, 1);
  await answered(session.send("flyers.burst"), OK);
  assert.equal(calls.length, 2);
});

test("a dial turned up, down and up again before any reply ends up", () => {
  const { session, calls } = openDesk();
  for (const k of [2, 1, 2]) session.send("thresholds", { k });
  assert.deepEqual(calls.map(({ data }) => data.k), [2, 1, 2]);
});

test("a grant keeps its key until it is confirmed, whatever is given or refused in between", async () => {
  const { session, calls, answered } = openDesk();
  await answered(giveCandy(session, "ada", 25), refused("timeout"));
  await answered(giveCandy(session, "ada", 5), OK);
  for (const reply of [refused("busy"), OK, OK]) await answered(giveCandy(session, "ada", 25), reply);
  const keys = calls.map(({ data }) => data.key);
  assert.deepEqual(keys.map((key) => keys.indexOf(key)), [0, 1, 0, 0, 4]);
  assert.deepEqual(loadGrants(session).map(({ candy, confirmed }) => confirmed && candy), [5, 25, 25]);
});

test("an order whose reply was lost keeps its key for a minute, or until it is confirmed", async (t) => {
  t.mock.timers.enable({ apis: ["Date"] });
  const { session, calls, answered } = openDesk();
  const press = (line, reply) => answered(sendOnce(session, "owl.say", { line }), reply);
  await press("cheer", refused("timeout"));
  await press("hush", OK);
  for (const reply of [refused("busy"), OK, refused("offline")]) await press("cheer", reply);
  t.mock.timers.tick(60_000);
  await press("cheer", OK);
  const keys = calls.map(({ data }) => data.key);
  assert.deepEqual(keys.map((key) => keys.indexOf(key)), [0, 1, 0, 0, 4, 5]);
});

test("the gifts of a party are not listed after a wipe, even one that the panel did not see", async () => {
  const { session, answered } = openDesk();
  session.panel = { wipes: 0 };
  await answered(giveCandy(session, "ada", 25), OK);
  assert.deepEqual([0, 1].map((wipes) => loadGrants({ panel: { wipes } }).length), [1, 0]);
});

test("a refused grant is not listed", async () => {
  const { session, answered } = openDesk();
  await answered(giveCandy(session, "ada", 25), refused("busy"));
  assert.deepEqual(loadGrants(session), []);
});

test("a grant is listed until it is known to be taken back, and the host hears how much came back", async () => {
  const { session, told, answered } = openDesk();
  await answered(giveCandy(session, "ada", 25), OK);
  await answered(takeBack(session, loadGrants(session)[0]), refused("offline"));
  await answered(takeBack(session, loadGrants(session)[0]), { ok: true, candy: 10 });
  assert.deepEqual([loadGrants(session), told.at(-1)], [[], "Taken back: 10 of 25"]);
});

test("a wipe refused for want of a backup says why", async () => {
  const { session, told, answered } = openDesk();
  await answered(session.send("wipe", { round: 1 }), refused("no backup", "The disk is full."));
  assert.match(told[0], /^Nothing was wiped.*The disk is full\.$/);
});

test("the panel is live only while the room answers, and a failed check hides no problem", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { session, answered } = openDesk();
  await answered(session.checkHealth(), { ok: true, ready: false, problems: ["The disk is full."] });
  assert.equal(session.status(), "stalled");
  await answered(session.checkHealth(), refused("timeout"));
  assert.deepEqual(session.problems, ["The disk is full."]);
  await answered(session.checkHealth(), { ok: true, ready: true });
  assert.deepEqual([session.status(), session.problems], ["online", []]);
  session.checkHealth();
  t.mock.timers.tick(4000);
  assert.equal(session.status(), "stalled");
});
