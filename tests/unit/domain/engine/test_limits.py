import math
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hellowin.client import commands as c
from hellowin.client import events as e
from hellowin.domain.engine.players import presence
from hellowin.domain.engine.story.scale import limit
from hellowin.domain.protocol import Targets
from tests.unit.domain.party import Party, crowd, seeded


@seeded
@given(st.integers(0, 1000), st.integers(0, 1000), st.integers(0, 50_000), st.integers(10, 1000))
def test_the_ceiling_is_that_of_exact_arithmetic(base_tenths, step_tenths, players, k_hundredths):
    exact = Fraction(k_hundredths, 100) * Fraction(base_tenths + step_tenths * (max(1, players) - 1), 10)
    assert limit(base_tenths / 10, step_tenths / 10, players, k_hundredths / 100) == max(1, math.ceil(exact))


@seeded
@given(st.floats(0, 100), st.floats(0, 100), st.integers(0, 50_000), st.floats(0.1, 9))
def test_a_limit_never_falls_as_the_crowd_or_k_grows(base, per_player, players, k):
    size = limit(base, per_player, players, k)
    assert 1 <= size <= min(limit(base, per_player, players + 1, k), limit(base, per_player, players, k + 1))


@pytest.mark.parametrize(
    ("players", "targets", "burst"),
    [
        (0, Targets(2, 8, 15, 5, 10, 15, 45, 1), 5),
        (1, Targets(2, 8, 15, 5, 10, 15, 45, 1), 5),
        (40, Targets(197, 788, 1575, 64, 322, 483, 2385, 4), 13),
        (100, Targets(497, 1988, 3975, 154, 802, 600, 5985, 10), 25),
    ],
)
def test_the_default_limits_follow_the_crowd(players, targets, burst):
    assert Party(players=players).state.limits == e.Limits(players, 1, targets, burst)


def test_k_scales_every_goal_but_not_a_wave_and_is_announced_once():
    party = Party()
    party.host(c.SetMultiplier(2))
    party.wait(1000)
    assert party.heard(e.Limits) == [e.Limits(1, 2, Targets(4, 16, 30, 10, 20, 30, 90, 1), 5)]


@pytest.mark.parametrize(("goal", "usual"), [("bar", 5), ("drinks", 10), ("zombies", 15), ("boss", 45)])
def test_a_bonus_is_added_after_k_and_never_takes_a_goal_below_one(goal, usual):
    party = Party()
    party.host(c.SetMultiplier(2))
    party.host(c.SetBonus(goal, 3))
    assert getattr(party.state.limits.limits, goal) == usual * 2 + 3
    party.host(c.SetBonus(goal, -1000))
    assert getattr(party.state.limits.limits, goal) == 1


def test_a_new_head_count_must_hold_for_three_seconds():
    party = Party()
    party.join("bob")
    party.wait(3000)
    assert (party.state.crowd, party.state.limits.players) == (2, 1)
    party.tick()
    assert party.state.limits.players == 2


def test_someone_who_looks_in_and_leaves_does_not_move_the_limits():
    party = Party(walk_leave_after=1000)
    party.join("bob")
    party.wait(1000)
    party.leave("bob")
    party.wait(12_000)
    assert party.heard(e.Limits) == []


def test_a_count_that_never_holds_still_is_followed_within_ten_seconds():
    party = Party(players=200)
    for newcomer in range(50):
        party.join(f"late-{newcomer}")
        party.tick()
    assert 200 < party.state.limits.players < 250


def test_a_crowd_that_pours_in_raises_the_limits_before_it_can_flatten_them():
    party = Party()
    party.join(*crowd(100)[1:])
    assert party.wait_until(lambda: party.state.limits.players == 100) < 1500


def test_a_restart_keeps_the_head_count_while_players_reconnect():
    party = Party(players=30)
    party.restart(reconnect=False)
    party.wait(19_000)
    assert party.state.limits.players == 30
    for player in crowd(12):
        presence.arrive(party.room, player)
    party.wait(125_000)
    assert party.state.limits.players == 12
