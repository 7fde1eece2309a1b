import pytest

from hellowin.client import commands as c
from hellowin.client import events as e
from hellowin.domain.policy.view import Phase
from hellowin.domain.protocol import Reveal
from hellowin.domain.wire.parts import Person
from tests.unit.domain.party import DAY, HOST, NIGHT, Party


def test_an_evening_passes_through_every_scene_and_step_once():
    party = Party()
    party.play_to_dawn()
    assert [(it.scene, it.setting, it.stage_max) for it in party.heard(e.SceneEntered)] == [
        (1, "day", 4),
        (2, "sunset", 8),
        (3, "night", 11),
        (4, "moon", 11),
    ]
    assert [it.step for it in party.heard(e.StepEntered)] == list(range(8))
    assert [(it.scene, it.step) for it in party.heard(e.Ready)] == [
        *((scene, None) for scene in range(4)),
        *((4, step) for step in range(6)),
    ]
    assert {it.type: it.stage for it in party.state.elements} == {"pumpkin": 11, "bonfire": 7, "circle": 4}
    assert party.state.setting == "dawn"


def test_a_ready_scene_says_so_once_and_waits_for_the_moderator():
    party = Party(DAY)
    party.finish()
    party.wait(10_000)
    assert (party.state.scene, party.heard(e.Ready)) == (1, [e.Ready(1)])


def test_a_scene_stays_ready_when_its_goal_grows():
    party = Party(bar_base=1)
    party.drink()
    party.host(c.SetBonus("bar", 50))
    assert party.state.ready


@pytest.mark.parametrize(
    ("at", "command"),
    [
        (0, c.NextScene(0)),
        (DAY, c.NextScene(1)),
        (NIGHT, c.NextStep(0, force=True)),
        (Phase.CIRCLE, c.NextStep(1)),
        (Phase.CIRCLE, c.NextStep(2, force=True)),
        (Phase.DICE, c.NextStep(2)),
        (Phase.CURSED, c.NextStep(6)),
        (Phase.BOSS, c.NextStep(7)),
    ],
)
def test_the_story_does_not_run_ahead_of_the_crowd(at, command):
    assert Party(at).refusal(HOST, command).error == "not ready"


@pytest.mark.parametrize(
    ("at", "command", "entered"),
    [(DAY, c.NextScene(1, force=True), e.SceneEntered), (Phase.RISING, c.NextStep(3), e.StepEntered)],
)
def test_thirty_presses_move_one_step(at, command, entered):
    party = Party(at)
    for _ in range(15):
        party.call(HOST, command)
    for _ in range(15):
        party.host(command)
    assert len(party.heard(entered)) == 1


def test_there_is_no_scene_after_the_finale_and_dawn_is_endless():
    party = Party(Phase.DAWN)
    party.host(c.NextScene(4, force=True))
    party.host(c.NextStep(7, force=True))
    party.wait(5000)
    assert (party.state.scene, party.state.finale.step, party.state.ready) == (4, 7, False)


def test_an_accepted_move_survives_a_crash():
    party = Party(DAY)
    party.call(HOST, c.NextScene(1, force=True))
    party.restart()
    party.work()
    assert party.state.scene == 2


@pytest.mark.parametrize("cutscene", [Phase.RISING, Phase.TWIST, Phase.REVEAL])
def test_a_cutscene_is_ready_at_once(cutscene):
    assert Party(cutscene).state.ready


def test_the_cursed_world_needs_both_its_drinks_and_its_zombies():
    party = Party(Phase.CURSED, cursed_drinks_base=1, cursed_zombies_base=1)
    party.drink()
    assert (party.state.ready, party.state.goal.done, party.state.goal.also.done) == (False, 1, 0)
    party.shoot("zombie")
    assert party.state.ready


def test_the_bars_mugs_do_not_count_toward_the_cursed_world():
    party = Party()
    party.drink()
    while party.phase is not Phase.CURSED:
        party.move_on(force=True)
    assert party.state.goal.done == 0


def test_the_reveal_is_withheld_until_step_four_and_then_true():
    party = Party(players=["ann", "bob"], pumpkin_per_player=0)
    party.drink()
    party.shoot("fly")
    party.move_on(force=True)
    party.click("pumpkin-1", 5)
    party.finish("pumpkin-2", player="bob")
    while party.phase is not Phase.DICE:
        party.move_on(force=True)
    party.roll()
    party.move_on(force=True)
    party.move_on()
    assert party.state.finale.reveal is None
    assert not any(it.reveal for it in party.heard(e.StepEntered) + party.heard(e.RevealChanged))

    party.move_on()
    truth = Reveal(13, 3, 5, 1, 1, 0, 0, 1, Person("bob", "Bob"))
    assert party.heard(e.StepEntered)[-1].reveal == party.state.finale.reveal == truth
