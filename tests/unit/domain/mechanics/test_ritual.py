import pytest

from hellowin.client import commands as c
from hellowin.client import events as e
from hellowin.domain.mechanics.ritual.wire import Advance
from hellowin.domain.policy.view import Phase
from tests.unit.domain.party import DAY, HOST, NIGHT, SUNSET, Party


def test_a_click_counts_but_only_a_transition_changes_the_stage():
    party = Party(DAY)
    party.click("pumpkin-3", 2)
    assert (party.element("pumpkin-3").stage, party.element("pumpkin-3").clicks) == (0, 2)
    assert party.heard(e.Clicks) == [e.Clicks(2, {"pumpkin-3": 2})]
    assert [move.key for move in party.room.due] == ["2:pumpkin-3:1"]
    party.work()
    assert (party.element("pumpkin-3").stage, party.element("pumpkin-3").clicks) == (1, 0)
    assert party.heard(e.Clicks)[-1] == e.Clicks(2, {"pumpkin-3": 0})


def test_a_transition_delivered_many_times_happens_once():
    party = Party(DAY)
    party.click("pumpkin-3", 2)
    [move] = party.room.due
    for _ in range(3):
        party.call(HOST, move)
        party.click("pumpkin-3", 2)
    assert party.heard(e.StageReached) == [e.StageReached("pumpkin-3", 1)]


@pytest.mark.parametrize(
    "move", [Advance(1, "pumpkin-1", 1), Advance(2, "pumpkin-1", 2), Advance(2, "pumpkin-2", 1), Advance(2, "moon", 1)]
)
def test_a_transition_that_is_not_due_does_nothing(move):
    party = Party(DAY)
    party.click("pumpkin-1", 2)
    before = party.fingerprint()
    party.call(HOST, move)
    assert party.fingerprint() == before


def test_clicks_above_the_threshold_count_in_the_total_and_are_burnt():
    party = Party(DAY)
    party.click("pumpkin-1", 7)
    party.work()
    party.wait(600)  # for the panel's turn
    assert (party.state.total, party.panel.figures.burnt) == (7, 5)
    assert (party.element("pumpkin-1").stage, party.element("pumpkin-1").clicks) == (1, 0)


def test_a_finished_pumpkin_waits_for_the_rest_and_saves_up_no_clicks():
    party = Party(DAY)
    party.finish("pumpkin-1")
    party.click("pumpkin-1", 10)
    party.move_on(force=True)
    party.tick()
    assert (party.element("pumpkin-1").stage, party.element("pumpkin-1").clicks) == (4, 0)


@pytest.mark.parametrize(
    ("at", "element", "error"),
    [
        (DAY, "pumpkin-19", "unknown element"),
        (0, "pumpkin-1", "locked"),
        (DAY, "bonfire", "locked"),
        (SUNSET, "bonfire", "locked"),
        (NIGHT, "circle", "locked"),
        (Phase.CIRCLE, "bonfire", "locked"),
        (Phase.DICE, "circle", "locked"),
    ],
)
def test_a_click_on_what_is_not_open_is_refused(at, element, error):
    assert Party(at).refusal("ann", c.Click(element)).error == error


def test_the_last_pumpkin_opens_the_bonfire_and_the_bonfire_makes_the_scene_ready():
    party = Party(SUNSET)
    party.finish()
    assert party.element("bonfire").open
    assert (party.state.ready, party.state.goal.key) == (False, "bonfire")
    party.finish("bonfire")
    assert (party.state.ready, party.element("bonfire").stage) == (True, 4)
    assert party.owl_lines() == ["last-pumpkin", "bonfire-open", "bonfire-done", "scene-ready"]


def test_pumpkins_take_clicks_in_the_finale_but_do_not_move():
    party = Party(Phase.CIRCLE)
    party.click("pumpkin-1", 5)
    assert (party.state.total, party.room.due) == (5, [])


def test_a_lowered_threshold_moves_a_pumpkin_without_another_click():
    party = Party(DAY, players=3)
    party.click("pumpkin-1", 6)
    assert party.room.due == []
    party.host(c.SetMultiplier(0.5))
    assert party.element("pumpkin-1").stage == 1


def test_the_goal_counts_each_useful_click_and_is_met_exactly_at_the_end():
    party = Party(DAY)
    party.click("pumpkin-1", 5)
    assert (party.state.goal.done, party.state.goal.need) == (2, 18 * 4 * 2)
    party.finish()
    assert party.state.goal.done == party.state.goal.need


def test_an_anonymous_click_counts_for_the_room_and_for_nobody():
    party = Party(DAY, players=())
    party.click("pumpkin-1", player=None)
    assert (party.state.total, party.room.scores) == (1, {})


def test_a_pumpkin_left_unfinished_is_closed_in_the_finale():
    party = Party(NIGHT)
    party.finish("pumpkin-1")
    party.move_on(force=True)
    assert [element.id for element in party.state.elements if element.open] == ["pumpkin-1", "circle"]
