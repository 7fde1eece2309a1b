import assert from "node:assert/strict";
import { test } from "node:test";
import { lightName } from "../../../public/js/field/scenery.js";
import { loadLanguage } from "../../../public/js/i18n.js";
import { addMechanic } from "../../../public/js/mechanics/loader.js";
import prizes from "../../../public/js/mechanics/prizes/index.js";
import { keepsakeOf } from "../../../public/js/mechanics/prizes/keepsake.js";
import { winnersOf } from "../../../public/js/mechanics/prizes/winners.js";
import { boonText } from "../../../public/js/mechanics/boss/clock.js";
import { rankedTeams } from "../../../public/js/mechanics/teams/standings.js";
import { cueKey } from "../../../public/js/panel/cue.js";
import { recapKey } from "../../../public/js/phone/notes.js";
import { tuneFor, TUNES } from "../../../public/js/screen/tunes.js";
import { playing, profile, room, serveClassicWords, walker } from "./samples.js";

serveClassicWords();
await Promise.all([loadLanguage(), addMechanic(prizes)]);

const dawn = (more) => room({ setting: "dawn", playing: playing("dawn", {}, { last: true }), teams: [], ...more });
const row = (id, points) => ({ id, name: id, points });

test("each ending has its own sky, music, cue and recap", () => {
  const staged = (state) => [lightName(state), tuneFor(state), cueKey(state), recapKey(state, 0)];
  const top = [row("ann", 3), row("bob", 2), row("cy", 1)];
  assert.deepEqual(staged(dawn({ top, ending: "won" })), ["dawn", TUNES.dawn, "cue.dawn", "recap.dawn"]);
  assert.deepEqual(staged(dawn({ top, ending: "lost" })), ["eclipse", TUNES.lost, "cue.dawn-lost", "recap.dawn-lost"]);
});

test("what the room earned, by challenges or a rematch, is said once the monster is awake", () => {
  const duel = (boss) => boonText(room({ playing: playing("boss", { boss: {} }), boss }));
  assert.match(duel({ hp: 5, weaker: 12 }), / 12% weaker/);
  assert.match(duel({ hp: 5, weaker: -5 }), / 5% stronger/);
  assert.deepEqual([duel({ hp: 5 }), duel(null)], ["", ""]);
});

test("teams with equal points share a rank", () => {
  const ranks = rankedTeams([1, 4, 4].map((points) => ({ points }))).map(({ team, rank }) => [team, rank]);
  assert.deepEqual(ranks, [[1, 1], [2, 1], [0, 3]]);
});

test("the host's list has each winner once, those tied for third too", () => {
  const top = [row("ann", 9), row("bob", 8), row("cy", 7), row("di", 7), row("ed", 1), row("flo", 1)];
  const awards = [{ for: "shots", ...row("ann") }, { for: "rings", ...row("flo") }];
  const listed = winnersOf(dawn({ top, views: { prizes: { awards } } })).map(({ id, titles }) => `${id}: ${titles}`);
  assert.deepEqual(listed, ["ann: place 1,Best shot", "bob: place 2", "cy: place 3", "di: place 3", "flo: Most rings"]);
});

test("the picture to share has the guest's own awards, and never their code", () => {
  const awards = [{ for: "shots", id: "me" }, { for: "cures", id: "bob" }];
  const state = dawn({ ending: "won", views: { prizes: { awards } } });
  const keepsake = keepsakeOf({ state, me: walker("me"), profile: profile({ views: { prizes: { claim: "K7XT" } } }) });
  assert.deepEqual(keepsake.awards, ["🎯 Best shot"]);
  assert.doesNotMatch(JSON.stringify(keepsake), /K7XT/);
});
