from itertools import pairwise
from random import Random

import pytest

from hellowin.client import commands as c
from hellowin.client import events as e
from hellowin.domain.mechanics.flyers.flights import plan_flight
from hellowin.domain.mechanics.flyers.wire import Shot
from hellowin.domain.policy.view import Phase
from tests.unit.domain.party import DAY, DUSK, NIGHT, SUNSET, Party

MISS = Shot(hit=False, points=0)
QUIET = {"flyer_interval": (3_600_000, 3_600_000)}


def launches(party, *kinds):
    return [flyer for flyer in party.heard(e.FlyerLaunched) if not kinds or flyer.kind in kinds]


def launch(party):
    party.host(c.LaunchSpecial())
    return launches(party)[-1]


@pytest.mark.parametrize(
    ("at", "kinds"),
    [
        (0, {"fly"}),
        (DAY, {"duck", "chicken"}),
        (SUNSET, {"crow"}),
        (NIGHT, {"bat"}),
        (Phase.DICE, {"ghost"}),
        (Phase.CURSED, {"ghost", "zombie"}),
        (Phase.DAWN, {"bird"}),
    ],
)
def test_each_scene_has_its_own_flyers(at, kinds):
    party = Party(at, flyer_interval=(400, 400))
    party.wait(8000)
    assert {flyer.kind for flyer in launches(party)} - {"witch"} == kinds


def test_flyers_come_at_the_set_interval_and_zombies_too_for_a_lone_player():
    party = Party(Phase.CURSED)
    party.wait(60_000)
    for kinds, least, most in ((("ghost", "witch"), 3000, 8000), (("zombie",), 2000, 5000)):
        gaps = [b.launched_at - a.launched_at for a, b in pairwise(launches(party, *kinds))]
        assert least - 250 <= min(gaps) < max(gaps) <= most + 200


def test_the_witch_is_rare():
    party = Party(DAY, flyer_interval=(200, 200))
    party.wait(100_000)
    assert 0.04 < len(launches(party, "witch")) / len(launches(party)) < 0.12


def test_a_far_flyer_is_slow_and_worth_more():
    random = Random(1)
    flights = [plan_flight(random, "f", "crow", 0) for _ in range(30)]
    assert {(it.depth, it.expires_at, it.score) for it in flights} == {
        ("far", 16_000, 3),
        ("middle", 6500, 2),
        ("near", 4000, 1),
    }


def test_nothing_flies_over_an_empty_room():
    party = Party(DAY, players=())
    party.wait(20_000)
    assert launches(party) == []


def test_the_first_shot_hits_and_one_within_300_ms_earns_a_point_once():
    party = Party(players=["ann", "bob", "cy"], **QUIET)
    shot = c.Shoot(launch(party).flyer)
    assert [party.call("ann", shot), party.call("ann", shot)] == [Shot(hit=True, points=10), MISS]
    party.tick(300)
    assert [party.call("bob", shot), party.call("bob", shot)] == [Shot(hit=False, points=1), MISS]
    party.room.now += 1
    assert party.call("cy", shot) == MISS
    party.wait(10_000)
    assert (party.heard(e.FlyerShot), party.heard(e.FlyerEscaped)) == ([e.FlyerShot(shot.flyer, "ann")], [])


@pytest.mark.parametrize("ticked", [True, False])
@pytest.mark.parametrize(("late_ms", "hit"), [(500, True), (501, False)])
def test_a_flyer_is_shot_within_its_grace_or_escapes_but_never_both(late_ms, hit, ticked):
    party = Party(**QUIET)
    flyer = launch(party)
    party.room.now = flyer.expires_at + late_ms
    if ticked:
        party.tick(0)
    assert party.call("ann", c.Shoot(flyer.flyer)).hit is hit
    party.tick()
    assert (len(party.heard(e.FlyerShot)), len(party.heard(e.FlyerEscaped))) == (hit, not hit)


@pytest.mark.parametrize("now", [0, DUSK])
def test_a_flyer_that_never_was_earns_nothing(now):
    party = Party()
    party.room.now = now
    assert party.call("ann", c.Shoot("f999")) == MISS


def test_flyers_in_the_air_are_in_the_snapshot_and_survive_a_restart():
    party = Party(**QUIET)
    flyer = launch(party)
    party.restart()
    assert party.state.flyers == [flyer]
    assert party.call("ann", c.Shoot(flyer.flyer)).hit


def test_ten_waves_all_fly_at_most_eight_a_second_and_forty_at_once():
    party, most_out = Party(DAY, players=26, **QUIET), 0
    for _ in range(10):
        party.host(c.LaunchWave())
    for _ in range(200):
        party.tick()
        most_out = max(most_out, len([it.flyer for it in party.state.flyers]))
    times = [flyer.launched_at for flyer in launches(party)]
    assert (len(times), most_out) == (100, 40)
    assert min(ninth - first for first, ninth in zip(times, times[8:], strict=False)) >= 1000


def test_the_special_leaves_at_once_even_into_a_full_sky():
    party = Party(**QUIET)
    flyers = [party.host(c.LaunchSpecial()).flyer for _ in range(41)]
    assert [flyer.flyer for flyer in party.state.flyers] == flyers[1:]
    assert party.heard(e.FlyerEscaped) == [e.FlyerEscaped(flyers[0])]


def test_a_zombie_is_worth_two_points_and_a_crowd_raises_more_of_them():
    alone, together = Party(Phase.CURSED), Party(Phase.CURSED, players=20)
    for party in (alone, together):
        party.wait(8000)
    assert len(launches(together, "zombie")) > 5 * len(launches(alone, "zombie"))
    assert alone.call("ann", c.Shoot(launches(alone, "zombie")[-1].flyer)) == Shot(hit=True, points=2)
