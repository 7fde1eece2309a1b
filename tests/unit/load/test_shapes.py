import math

import pytest
from click.testing import CliRunner

from hellowin.entrypoints.cli import main
from hellowin.load.measuring.figures import summarise
from hellowin.load.planning.plan import LoadPlan
from hellowin.load.planning.shape import DropStorm
from tests.unit.load.runs import LIMITS, answer, healthy_run, shape_of


def test_the_last_bots_to_come_are_the_first_to_go():
    spike = shape_of((2, 10), (5, 5), (2, 10), (3, 1))
    assert [spike.visits(number) for number in (1, 2, 4)] == [[(0, math.inf)], [(10, 15), (25, math.inf)], [(10, 15)]]


@pytest.mark.parametrize("ramp_s", [0, 2, 60])
def test_the_bots_visits_add_up_to_the_crowd_that_is_asked_for(ramp_s):
    shape = shape_of((10, 4), (100, 5), (0, 3), (40, 4), ramp_s=ramp_s)
    visits = [visit for number in range(shape.peak) for visit in shape.visits(number)]
    for at in (tenths / 10 for tenths in range(160)):
        assert sum(comes <= at < goes for comes, goes in visits) == pytest.approx(shape.players_at(at), abs=1.01)
    assert shape.players_at(15) == 40


@pytest.mark.parametrize(("players", "rooms", "processes"), [(10, 2, 2), (7, 3, 8), (3, 3, 2)])
def test_every_bot_has_one_worker_and_the_first_worker_is_in_every_room(players, rooms, processes):
    plan = LoadPlan(tuple("abc"[:rooms]), shape_of((players, 1)), processes=processes)
    seats = [(number, room) for it in range(plan.workers) for room in range(rooms) for number in plan.numbers(it, room)]
    assert sorted(seats) == [(number, plan.room_of(number)) for number in range(players)]
    assert all(plan.numbers(0, room) for room in range(rooms))


@pytest.mark.parametrize(("slow", "seconds"), [([7], 0), ([9, 10, 12], 3), ([19], None)])
def test_recovery_from_a_spike_lasts_until_the_last_slow_second(slow, seconds):
    run = healthy_run(shape=shape_of((2, 5), (9, 5), (2, 10)))
    for second in slow:
        answer(run, second, "click", 3, ms=900)
    summary = summarise(run, LIMITS)
    assert [(it.at_s, it.seconds) for it in summary.recovery] == [(10, seconds)]
    assert summary.failures == ([] if seconds is not None else ["the server did not recover after 9 players"])


@pytest.mark.parametrize(("returns_ms", "seconds"), [([200, 2500], 2.5), ([200], None)])
def test_a_storm_is_not_over_before_its_last_bot_is_back(returns_ms, seconds):
    run = healthy_run(storm=DropStorm(1, at_s=5))
    run.measured.stormed = 2
    for ms in returns_ms:
        run.measured.returns.add(ms)
    summary = summarise(run, LIMITS)
    assert (summary.recovery[0].seconds, summary.passed) == (seconds, seconds is not None)


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ("--stages 100", "PLAYERS:SECONDS"),
        ("--stages 10:5,", "PLAYERS:SECONDS"),
        ("--stages ten:5", "not a whole number"),
        ("--stages 10:0", "not in the range"),
        ("--stages 0:5", "no stage has a player"),
        ("--stages 5:5 --players 9", "either --stages or --players"),
        ("--storm 0.5", "SHARE@SECOND"),
        ("--storm 50%@30", "before play ends"),
        ("--storm 80@5", "as 0.25 or as 25%"),
        ("--max-regression 25", "as 0.25 or as 25%"),
        ("--max-refused 110%", "not in the range"),
        ("--max-regression 250% --only-clicks --whole-evening", "either --only-clicks or --whole-evening"),
        ("--limit click=5", "METHOD:FIGURE=VALUE"),
        ("--limit click:p42=5", "not one of p50"),
        ("--rooms 3 --players 2", "at least as many players"),
        ("--capacity --stages 5:5", "either --capacity or --stages"),
    ],
)
def test_a_wrong_option_is_named_before_anything_starts(options, problem, monkeypatch):
    monkeypatch.setenv("PYTHON_DOTENV_DISABLED", "1")
    result = CliRunner().invoke(main, ["load", "--serve", *options.split()])
    assert result.exit_code == 2
    assert problem in result.output
