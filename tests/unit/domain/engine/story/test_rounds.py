import pytest

from hellowin.client import commands as c
from hellowin.client import events as e
from hellowin.domain.engine import loop
from hellowin.domain.game import catalog_with
from hellowin.domain.mechanics.question.wire import GetReport, ListQuestions
from hellowin.domain.policy.view import Phase
from tests.unit.domain.party import DAY, HOST, NIGHT, SUNSET, Party

STEP_PHASES = list(Phase)[2:-1]


def test_a_reset_starts_the_story_over_and_keeps_players_scores_and_k():
    party = Party(Phase.BOSS)
    party.host(c.SetMultiplier(2))
    party.host(c.SetBonus("bar", 7))
    party.shoot()
    party.host(c.LaunchSpecial())
    party.click("pumpkin-1")
    party.arm()
    party.host(c.Reset(2))
    state = party.state
    assert (state.round, state.scene, state.finale, state.total, state.boss, state.flyers) == (3, 0, None, 0, None, [])
    assert {(it.stage, it.clicks) for it in state.elements} == {(0, 0)}
    assert (state.limits.limits.bar, state.top[0].points, state.walkers[0].armed) == (10, 25, False)


@pytest.mark.parametrize("command", [c.Reset(1), c.Jump(1, 2), c.Wipe(1)])
def test_thirty_presses_end_one_round(command):
    party = Party()
    for _ in range(30):
        party.host(command)
    assert [it.round for it in party.heard(e.RoundStarted)] == [2]


def test_a_move_left_over_from_an_earlier_round_does_nothing():
    party = Party()
    party.call(HOST, c.NextScene(0, force=True))
    [move] = party.room.due
    party.call(HOST, c.Reset(1))
    party.host(move)
    assert party.state.scene == 0


@pytest.mark.parametrize("at", [DAY, SUNSET, NIGHT, *STEP_PHASES])
def test_a_jump_leaves_the_field_as_playing_that_far_would(at):
    jumped, played = Party(at), Party(DAY)
    while (played.room.progress.scene, played.phase) != (jumped.room.progress.scene, jumped.phase):
        played.meet_goal()
        if played.room.progress.ready:
            played.move_on()
    assert jumped.state.elements == played.state.elements
    assert (jumped.state.goal, jumped.state.dice.won) == (played.state.goal, played.state.dice.won)


@pytest.mark.parametrize(("command", "field"), [(c.Jump(1, 5), "scene"), (c.Jump(1, 2, step=3), "step")])
def test_a_jump_to_nowhere_names_the_field(command, field):
    refusal = Party().refusal(HOST, command)
    assert refusal.error == "bad request"
    assert field in refusal.details["detail"]


def test_a_wipe_leaves_nothing_of_the_last_party_and_round_numbers_go_on():
    party = Party(DAY, players=["ann", "bob"])
    party.shoot()
    party.host(c.Kick("bob"))
    loop.apply(party.room, "ann", c.Click("pumpkin-1"))
    party.host(c.Wipe(2))
    assert (party.state.walkers, party.state.top, party.reloaded().scores) == ([], [], {})
    assert (party.heard(e.RoundStarted), party.panel.players) == ([e.RoundStarted(3, wiped=True)], 0)
    party.join("ann", "bob")
    assert (party.me().points, party.state.crowd) == (0, 2)


REPEATABLE = [
    (DAY, c.NextScene(1, force=True)),
    (Phase.RISING, c.NextStep(3)),
    (DAY, c.Reset(2)),
    (DAY, c.Jump(2, 4, 5)),
    (DAY, c.Wipe(2)),
    (DAY, c.Pause(on=True)),
    (DAY, c.SetMultiplier(0.5)),
    (DAY, c.SetBonus("boss", 10)),
    (0, c.SetAutopilot(on=True)),
    (DAY, c.SetBots(3)),
    (DAY, c.LockRoom(on=True)),
    (DAY, c.SetPace(5)),
    (DAY, c.Rename("ann", "Annie")),
    (DAY, c.Kick("ann")),
    (DAY, c.Ban("ann")),
    (DAY, c.Admit("ann")),
    (DAY, c.SetTeams(2)),
    (DAY, c.OpenEntries(on=True)),
    (DAY, c.TrustText(on=True)),
    (DAY, c.StartChallenge("tug", "key")),
]


@pytest.mark.parametrize(("at", "command"), REPEATABLE)
def test_a_moderators_call_acts_once_however_often_it_is_sent(at, command):
    party = Party(at)
    before = party.fingerprint()
    party.host(command)
    assert party.fingerprint() != before
    party.wait(1000)
    party.forget()
    once = party.fingerprint()
    party.host(command)
    assert (party.fingerprint(), party.personal) == (once, {})
    assert party.events == []


def test_the_only_moderator_calls_that_act_again_are_those_meant_to():
    others = {kind for kind, method in catalog_with().methods.items() if method.caller == "moderator"}
    others -= {type(command) for _at, command in REPEATABLE}
    others -= {c.Begin, c.SkipChallenge, c.Rematch, c.MoveToTeam, c.Rehearse}  # each has a test of its own
    others -= {c.RevealChallenge, c.NextChallenge, c.ApproveEntry, c.EraseEntry}  # these too
    others -= {c.Search, c.ListEntries, ListQuestions, GetReport}  # these only read
    assert others == {c.OwlSay, c.OwlRoll, c.LaunchSpecial, c.LaunchWave}
