import pytest

from hellowin.client import commands as c
from hellowin.client import events as e
from hellowin.shows.files import show_of
from hellowin.testing import Room
from tests.unit.domain.party import Party, crowd

TUG = {"name": "rope", "mechanics": {"tug": {}}}


def opening_with(act, guests=("ann",)):
    return Room(guests=guests, show={"acts": [act, {"name": "day"}, {"name": "dawn"}]})


@pytest.mark.parametrize("auto", [False, True])
def test_one_early_guest_gets_only_halfway_and_nothing_covers_the_code(auto):
    party = Party()
    party.host(c.SetPace(15))
    party.host(c.SetAutopilot(auto))
    need = party.state.goal.need
    for _ in range(need):
        party.drink()
    party.wait(300_000)
    assert (party.state.goal.done, party.state.goal.waiting, party.state.ready) == (need // 2, True, False)
    assert not any(event.challenge for event in party.heard(e.ChallengeChanged))
    assert (party.panel.next.key, party.panel.left_ms) == ("begin", 900_000)

    party.host(c.Begin(party.state.round))
    party.meet_goal()
    assert party.state.ready


def test_an_early_guest_leaves_half_of_the_circle_to_the_others():
    room = opening_with({"name": "circle"})
    room.host(c.SetPace(15))
    for _ in range(200):
        room.call("ann", c.Click("circle"))
        room.tick()
    assert (room.state.scene, room.state.finale.step, room.state.ready) == (0, 0, False)
    assert room.state.goal.done == room.state.goal.need // 2


@pytest.mark.parametrize("act", [TUG, {"name": "rising"}], ids=["a challenge", "a cutscene"])
def test_an_act_that_runs_by_itself_waits_with_no_length_until_guests_stop_coming(act):
    room = opening_with(act, guests=())
    room.host(c.SetAutopilot(on=True))
    for guest in crowd(6):
        room.join(guest)
        room.wait(20_000)
        assert (room.state.playing.index, room.state.challenge, room.state.goal.waiting) == (0, None, True)
    room.restart()
    room.wait_until(lambda: room.state.challenge or room.state.playing.index, most_ms=30_000)


def test_the_autopilot_begins_at_once_when_it_is_given_a_room_of_guests():
    party = Party(players=3)
    party.host(c.SetPace(5))
    party.host(c.SetAutopilot(on=True))
    party.wait(5000)
    assert party.panel.left_ms < 300_000


def test_a_crowd_can_meet_the_first_goal_with_no_word_from_the_host():
    party = Party(players=4)
    party.host(c.SetPace(5))
    party.meet_goal()
    party.wait(1000)
    assert party.panel.next.key == "scene"


def test_a_second_press_does_nothing_in_this_round_or_the_next():
    room = opening_with({"name": "rising"})
    press = c.Begin(room.state.round)
    room.host(press)
    said = room.heard(e.OwlSpoke)
    room.host(press)
    assert room.heard(e.OwlSpoke) == said
    room.host(c.Reset(room.state.round))
    room.host(press)
    assert room.panel.next.key == "begin"


def test_the_bar_welcomes_nobody_once_it_is_moved():
    show = show_of({"title": "Ours", "acts": [{"name": name} for name in ("day", "bar", "dawn")]})
    assert [act.opening_line for act in show.acts] == ["day", "bar", "dawn"]
