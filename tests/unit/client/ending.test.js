import assert from "node:assert/strict";
import { test } from "node:test";
import { lightName } from "../../../public/js/field/scenery.js";
import { podiumOf } from "../../../public/js/hud/podium.js";
import { loadLanguage } from "../../../public/js/i18n.js";
import { addMechanic } from "../../../public/js/mechanics/loader.js";
import { awardsOf } from "../../../public/js/mechanics/prizes/awards.js";
import prizes from "../../../public/js/mechanics/prizes/index.js";
import { keepsakeOf } from "../../../public/js/mechanics/prizes/keepsake.js";
import { winnersOf } from "../../../public/js/mechanics/prizes/winners.js";
import { boonText } from "../../../public/js/mechanics/boss/clock.js";
import { tableRemark } from "../../../public/js/mechanics/teams/identity.js";
import { rankedTeams } from "../../../public/js/mechanics/teams/standings.js";
import { cueKey } from "../../../public/js/panel/lead/cue.js";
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

test("the host's list has each winner with their code and all that they won", () => {
  const awards = [{ for: "shots", ...row("ann") }, { for: "shots", ...row("flo") }, { for: "rings", ...row("flo") }];
  const winners = [{ ...row("ann"), claim: "K7XT", place: 1 }, { ...row("flo"), claim: "C4HM", place: null }];
  const state = dawn({ views: { prizes: { awards } } });
  const listed = winnersOf(state, { views: { prizes: { winners } } }).map(({ name, code, titles }) => `${name} ${code}: ${titles}`);
  assert.deepEqual(listed, ["ann K7XT: place 1,Best shot", "flo C4HM: Best shot,Most rings"]);
  assert.deepEqual(awardsOf(state).map(({ winners }) => winners.length), [2, 1]);
});

test("a tie that the podium has no room for shares one step, and nobody in it is left out", () => {
  const podium = (points, tied) => {
    const { alone, level, unnamed } = podiumOf({ top: points.map((it, n) => row(`p${n}`, it)), tied });
    return [alone.length, level.length, unnamed];
  };
  assert.deepEqual(podium([9, 9, 7, 1], 0), [3, 0, 0]);
  assert.deepEqual(podium([9, 8, 7, 7, 1], 0), [2, 2, 0]);
  assert.deepEqual(podium([9, 8, 7, 7, 1, 1, 1, 1, 1, 1], 5), [2, 2, 0]);
  assert.deepEqual(podium(Array(10).fill(3), 25), [0, 10, 25]);
});

test("a guest is told why a table's link has left them in another team", () => {
  const remarks = ["", "?team=1", "?team=0", "?team=5"].map((query) => tableRemark(query, 1, 2));
  assert.deepEqual(remarks, ["", "", "teams.table.other", "teams.table.none"]);
});

test("the picture to share has the guest's own awards, and never their code", () => {
  const awards = [{ for: "shots", id: "me" }, { for: "cures", id: "bob" }];
  const state = dawn({ ending: "won", views: { prizes: { awards }, show: { title: "Year 5" } } });
  const keepsake = keepsakeOf({ state, me: walker("me"), profile: profile({ clicks: 0, shots: 2, views: { prizes: { claim: "K7XT" } } }) });
  assert.deepEqual([keepsake.title, keepsake.awards, keepsake.counts], ["Year 5", ["🎯 Best shot"], [["2", "hits"]]]);
  assert.doesNotMatch(JSON.stringify(keepsake), /K7XT/);
});
