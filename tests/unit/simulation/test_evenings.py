from itertools import groupby

import pytest

from hellowin.application.simulation.evening import Evening
from hellowin.application.simulation.plan import Plan
from hellowin.policy import Goal, LockstepPolicy, Phase, RacePolicy, RelayPolicy
from tests.support.games import classic_game

PARTS = ["bar", "day", "sunset", "night", "circle", "dice", "rising", "twist", "reveal", "cursed", "boss"]


def play(plan, policy=LockstepPolicy, **tuning):
    return Evening(plan, classic_game(policy(), **tuning)).play()


@pytest.mark.parametrize(
    "plan", [Plan(1), Plan(2, leaving=0.5), Plan(40), Plan(40, idle=1 / 3), Plan(120, leaving=0.5)], ids=str
)
def test_a_crowd_reaches_dawn_with_no_force_and_no_part_drags_or_flashes_by(plan):
    report = play(plan)
    assert (report.dawn, report.stuck, report.forces) == (True, None, 0)
    assert [part.name for part in report.parts] == PARTS
    assert all(8 <= part.seconds <= 200 for part in report.parts), report.parts


def test_a_lively_crowd_is_never_eased():
    assert {(part.k, part.eased) for part in play(Plan(10)).parts} == {(1, 0)}


def test_a_slow_crowd_is_eased_and_not_forced():
    report = play(Plan(10, idle=0.9))
    assert report.stuck is None
    assert report.parts[1].eased
    assert max(part.seconds for part in report.parts) < 300


@pytest.mark.parametrize(("players", "pace"), [(5, 5), (50, 5), (5, 15), pytest.param(5, 30, marks=pytest.mark.slow)])
def test_a_pace_lands_within_a_quarter_of_its_length_with_a_third_idle(players, pace):
    report = play(Plan(players, pace=pace, idle=1 / 3))
    assert report.stuck is None
    assert report.seconds == pytest.approx(pace * 60, rel=0.25)


def test_the_demo_shows_a_watcher_every_part_in_about_five_minutes():
    report = play(Plan(1, pace=5, idle=1, bots=25))
    assert report.stuck is None
    assert report.seconds == pytest.approx(300, rel=0.25)
    assert all(part.seconds >= 15 for part in report.parts if part.goal.need)


@pytest.mark.parametrize(("pace", "forces", "ending"), [(None, 7, "won"), (5, 6, "lost")])
def test_the_autopilot_gets_an_idle_crowd_to_dawn_and_the_report_says_that_it_forced(pace, forces, ending):
    report = play(Plan(3, pace=pace, idle=1))
    assert (report.dawn, report.stuck, report.forces, report.ending) == (True, "bar", forces, ending)


def test_a_lull_halves_the_goals_at_most():
    assert min(part.k for part in play(Plan(3, idle=1)).parts) == 0.5


def test_an_empty_room_waits_and_is_reported_as_stuck():
    report = play(Plan(2, pace=5, leaving=1))
    assert (report.dawn, report.stuck, report.forces) == (False, "sunset", 0)


@pytest.mark.parametrize("policy", [RelayPolicy, RacePolicy])
def test_the_bots_play_under_other_policies(policy):
    assert play(Plan(6, pace=5), policy).stuck is None


def test_an_evening_with_no_bar_reaches_dawn():
    report = play(Plan(3, pace=5), scene_stage_max=(3, 6), bonfire_stage_max=(0, 2))
    assert report.stuck is None
    assert [part.name for part in report.parts] == ["day", "sunset", *PARTS[4:]]


def test_a_goal_that_ignores_k_is_left_its_time():
    class Vigil(LockstepPolicy):
        def is_ready(self, room):
            return room.elapsed_ms >= 300_000 if room.phase is Phase.CIRCLE else super().is_ready(room)

        def goal(self, room):
            return (
                Goal("Keep watch", room.elapsed_ms // 1000, 300) if room.phase is Phase.CIRCLE else super().goal(room)
            )

    report = play(Plan(1), Vigil)
    assert report.stuck is None
    assert report.parts[4].k == 1


def test_a_policy_that_raises_does_not_end_the_evening_and_is_reported():
    class Clumsy(LockstepPolicy):
        def is_due(self, room, element):
            raise ValueError("dropped it")

    report = play(Plan(2, pace=5), Clumsy)
    assert report.dawn
    assert report.faults == ["Clumsy: ValueError: dropped it"]


def challenges(report):
    return [stretch.name for stretch in report.timeline if stretch.verb == "challenge.act"]


def longest_activity_s(report):
    runs = (
        list(run) for verb, run in groupby(report.timeline, lambda stretch: stretch.verb) if verb != "challenge.act"
    )
    return max(run[-1].end_ms - run[0].start_ms for run in runs) / 1000


@pytest.mark.parametrize("pace", [15, 30])
def test_a_longer_evening_is_more_varied(pace):
    report = play(Plan(6, pace=pace))
    clicking_ms = sum(it.end_ms - it.start_ms for it in report.timeline if it.verb == "click")
    assert longest_activity_s(report) <= 90
    assert clicking_ms < 0.45 * report.seconds * 1000
    assert set(challenges(report)) == {"tug", "freeze", "beat", "vote", "spotlight"}
    assert challenges(report).count("vote") >= 2


def test_challenges_come_only_with_a_length_and_in_an_order_that_differs():
    orders = [tuple(challenges(play(Plan(3, seed, pace=5)))) for seed in range(3)]
    assert min(map(len, orders)) >= 2
    assert len(set(orders)) > 1
    assert challenges(play(Plan(3))) == []
