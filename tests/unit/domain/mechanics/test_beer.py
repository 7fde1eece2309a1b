import pytest

from hellowin.client import commands as c
from hellowin.client import events as e
from hellowin.domain.policy.view import Phase
from tests.unit.domain.party import DAY, Party

PAIR = ["ann", "bob"]


def test_the_owl_pours_in_batches_until_every_character_has_a_place():
    party = Party(players=40)
    party.wait(90_000)
    batches = [it.pouring.batch for it in party.heard(e.PourStarted) if it.pouring]
    assert (batches[0], batches[-1]) == (3, 1)
    assert (party.state.bar.mugs, party.state.bar.pouring) == (40, None)


def test_a_big_crowd_is_not_starved_by_a_small_counter():
    party = Party(players=1000)
    party.wait(6000)
    assert party.state.bar.mugs >= 190


def test_the_last_mug_goes_to_the_first_to_arrive_not_the_first_to_ask():
    party = Party(players=PAIR, bar_pour_ms=60_000)
    party.run_errand("ann", c.Move(50, 97))
    party.run_errand("bob", c.Move(50, 50))
    party.wait_until(lambda: party.state.bar.mugs == 1)
    party.call("ann", c.TakeMug())
    party.call("bob", c.TakeMug())
    party.tick(5000)
    assert (party.told("ann", e.Took), party.told("bob", e.Took)) == ([e.Took(False)], [e.Took(True)])
    assert (party.walker("ann").mug, party.walker("bob").mug, party.state.bar.mugs) == (None, "full", 0)


def test_asking_twice_fetches_one_mug():
    party = Party(players=PAIR)
    party.wait(6000)
    party.call("ann", c.TakeMug())
    party.run_errand("ann", c.TakeMug())
    assert (party.told("ann", e.Took), party.state.bar.mugs) == ([e.Took(True)], 1)


def test_walking_off_cancels_the_errand():
    party = Party()
    party.call("ann", c.TakeMug())
    party.call("ann", c.Move(5, 95))
    party.wait(10_000)
    assert party.told("ann", e.Took) == []


def test_an_errand_is_finished_after_a_restart():
    party = Party()
    party.call("ann", c.TakeMug())
    party.restart()
    party.wait(10_000)
    assert party.walker().mug == "full"


def test_a_clink_happens_on_arrival_once_and_counts_for_both():
    party = Party(players=PAIR)
    party.fetch_mug("ann")
    party.fetch_mug("bob")
    party.run_errand("bob", c.Move(95, 95))
    party.call("ann", c.Clink("bob"))
    assert party.heard(e.Clinked) == []
    party.wait(10_000)
    assert [(it.walker, it.partner) for it in party.heard(e.Clinked)] == [("ann", "bob")]
    assert [it.mug for it in party.state.walkers] == ["clinked", "clinked"]


def test_nobody_clinks_with_someone_who_has_left():
    party = Party(players=PAIR, walk_leave_after=0)
    party.fetch_mug()
    party.run_errand("bob", c.Move(95, 95))
    party.call("ann", c.Clink("bob"))
    party.leave("bob")
    party.wait(10_000)
    assert (party.heard(e.Clinked), party.walker().mug) == ([], "full")


@pytest.mark.parametrize(("at", "partner"), [(0, "owl"), (Phase.CURSED, "pumpkin-")])
def test_someone_alone_can_clink_and_drink_for_three_points(at, partner):
    party = Party(at)
    assert party.drink().points == 3
    assert party.heard(e.Clinked)[0].partner.startswith(partner)
    assert (party.walker().mug, party.me().mugs, party.state.goal.done) == (None, 1, 1)


def test_the_bar_is_ready_when_the_crowd_has_drunk_its_goal_or_the_goal_drops():
    party = Party()
    party.drink()
    party.drink()
    assert not party.state.ready
    party.host(c.SetBonus("bar", -3))
    assert party.state.ready


def test_leaving_the_bar_clears_mugs_and_errands_and_sends_everyone_home():
    party = Party(players=PAIR)
    party.fetch_mug("ann")
    party.call("bob", c.TakeMug())
    party.move_on(force=True)
    party.wait(10_000)
    assert [(it.mug, it.walk.path) for it in party.state.walkers] == [(None, [it.home]) for it in party.state.walkers]
    assert (party.state.bar.mugs, party.state.bar.pouring, len(party.heard(e.Regrouped))) == (0, None, 1)


@pytest.mark.parametrize(
    ("at", "with_mug", "command", "error"),
    [
        (DAY, False, c.TakeMug(), "not now"),
        (DAY, False, c.Clink(), "not now"),
        (DAY, False, c.Drink(), "not now"),
        (0, False, c.TakeBeer("pumpkin-1"), "not now"),
        (Phase.CURSED, False, c.TakeMug(), "not now"),
        (0, False, c.Clink(), "no beer"),
        (0, False, c.Drink(), "no beer"),
        (0, True, c.TakeMug(), "has beer"),
        (Phase.CURSED, True, c.TakeBeer("pumpkin-1"), "has beer"),
        (0, True, c.Drink(), "not clinked"),
        (0, True, c.Clink("ann"), "no target"),
        (0, True, c.Clink("nobody"), "no target"),
        (0, True, c.Clink("pumpkin-1"), "no target"),
        (Phase.CURSED, True, c.Clink("owl"), "no target"),
        (Phase.CURSED, False, c.TakeBeer("bonfire"), "no target"),
    ],
)
def test_a_call_out_of_turn_is_refused(at, with_mug, command, error):
    party = Party(at)
    if with_mug:
        party.fetch_mug()
    assert party.refusal("ann", command).error == error


@pytest.mark.parametrize("command", [c.TakeMug(), c.Clink(), c.Drink()])
def test_beer_is_for_characters(command):
    assert Party().refusal("stranger", command).error == "no character"
