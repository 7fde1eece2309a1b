import pytest

from hellowin.client import commands as c
from hellowin.client import events as e
from hellowin.domain.mechanics.dice.mechanic import SIXES
from hellowin.domain.policy.view import Phase
from tests.unit.domain.party import DAY, Party


def paused(at, **options):
    party = Party(at, **options)
    party.host(c.Pause(on=True))
    return party


@pytest.mark.parametrize(("at", "element"), [(DAY, "pumpkin-1"), (Phase.CIRCLE, "circle")])
def test_a_click_goes_through_and_counts_for_nothing(at, element):
    party = paused(at)
    assert party.click(element, 20).counted is False
    assert (party.state.total, party.element(element).clicks, party.me().points) == (0, 0, 0)


@pytest.mark.parametrize("at", [0, Phase.CURSED])
def test_a_mug_is_drunk_but_not_counted(at):
    party = paused(at)
    assert party.drink().counted is False
    assert (party.walker().mug, party.state.goal.done, len(party.heard(e.Drank))) == (None, 0, 1)


def test_a_roll_is_seen_but_its_sixes_never_win():
    party = paused(Phase.DICE)
    assert party.roll(throw=SIXES).counted is False
    party.host(c.Pause(on=False))
    assert (party.heard(e.Rolled), party.state.dice.won) == ([e.Rolled("ann", (6, 6, 6))], False)


def test_the_owls_third_roll_wins_once_the_pause_is_lifted():
    party = paused(Phase.DICE)
    for _ in range(3):
        party.host(c.OwlRoll())
    assert not party.state.dice.won
    party.host(c.Pause(on=False))
    assert party.state.ready


def test_the_boss_keeps_its_health():
    party = paused(Phase.BOSS, boss_hp_base=1)
    party.arm()
    struck = party.call("ann", c.Strike())
    assert (struck.hp, struck.counted, party.room.due) == (1, False, [])


def test_shots_score_but_a_zombie_does_not_count_toward_the_goal():
    party = paused(Phase.CURSED)
    party.wait(1000)
    zombie = next(flyer for flyer in party.state.flyers if flyer.kind == "zombie")
    assert party.call("ann", c.Shoot(zombie.flyer)).points == 2
    assert party.state.goal.also.done == 0


def test_a_move_that_was_due_waits_and_catches_up():
    party = Party(DAY)
    party.click("pumpkin-1", 2)
    [move] = party.room.due
    party.host(c.Pause(on=True))
    party.host(move)
    assert party.element("pumpkin-1").stage == 0
    party.host(c.Pause(on=False))
    assert party.element("pumpkin-1").stage == 1


def test_a_scene_does_not_become_ready_until_the_pause_is_lifted():
    party = Party()
    party.drink()
    party.host(c.Pause(on=True))
    party.host(c.SetBonus("bar", -4))
    assert not party.state.ready
    party.host(c.Pause(on=False))
    assert party.state.ready


def test_the_riddles_hints_wait():
    party = paused(Phase.BOSS)
    party.wait(31_000)
    assert party.state.riddle.hint == 0


def test_only_the_panel_knows():
    party = Party(DAY)
    before = party.state
    party.host(c.Pause(on=True))
    assert (party.state, party.events, party.panel.paused) == (before, [], True)


def test_the_moderator_can_still_move_on_and_a_reset_lifts_the_pause():
    party = paused(0)
    party.move_on(force=True)
    assert (party.state.scene, party.panel.paused) == (1, True)
    party.host(c.Reset(1))
    assert not party.panel.paused
