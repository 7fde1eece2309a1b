import pytest

from hellowin.application.errors import StartupError
from hellowin.load.capacity import find_capacity
from hellowin.load.measuring.figures import summarise
from hellowin.load.reports.text import as_text
from hellowin.load.run import TooFewDescriptors
from tests.unit.load.runs import LIMITS, answer, healthy_run


def slow(run):
    answer(run, 0, "click", 50, ms=900)


def search(holds, spoil=slow, most=20_000):
    """Against a server that holds so many players."""

    def attempt(players):
        run = healthy_run(1, players=players)
        if players > holds:
            spoil(run)
        return summarise(run, LIMITS)

    return find_capacity(attempt, 100, 1, most)


@pytest.mark.parametrize("holds", [1, 7, 99, 100, 1234, 19_999])
def test_the_search_ends_within_a_tenth_of_what_the_server_holds(holds):
    summary = search(holds)
    assert holds / 1.1 <= summary.capacity.players == summary.players <= holds
    assert (summary.passed, summary.capacity.gave_out) == (True, "server")
    assert len(summary.capacity.trials) <= 12
    assert "The server gave out" in as_text(summary)


def test_a_server_that_holds_nobody_fails():
    summary = search(0)
    assert (summary.passed, summary.capacity.players) == (False, 0)


def test_nobody_is_blamed_when_the_largest_crowd_allowed_passes():
    capacity = search(1000, most=300).capacity
    assert ([it.players for it in capacity.trials], capacity.gave_out) == ([100, 200, 300], None)


def late(run):
    slow(run)
    run.measured.seconds[0].cpu[0] = 0.99


def out_of_files(_run):
    raise TooFewDescriptors("too few")


@pytest.mark.parametrize("spoil", [late, out_of_files])
def test_the_generator_owns_up_when_it_gave_out_first(spoil):
    assert search(500, spoil).capacity.gave_out == "generator"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda run: setattr(run, "interrupted", True),
        lambda run: setattr(run.measured.seconds[0].scenes["day"], "sent", 1),
    ],
)
def test_a_search_that_is_interrupted_or_reaches_no_load_stops_and_fails(spoil):
    summary = search(150, spoil)
    assert (summary.passed, summary.capacity.gave_out, len(summary.capacity.trials)) == (False, None, 2)


def test_a_server_that_falls_over_between_runs_does_not_take_the_report_with_it():
    def gone(_run):
        raise StartupError("cannot reach it")

    summary = search(150, gone)
    assert (summary.capacity.players, summary.failures) == (
        100,
        ["the search was cut short at 200 players: cannot reach it"],
    )
