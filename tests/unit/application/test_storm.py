"""Set STORM_SEEDS=first-last to replay a seed, or to run many more."""

import logging
import os
from collections import Counter

import pytest

from hellowin.application.ticker.records import RecordKeeper
from tests.support.memory_backend import MemoryStore
from tests.support.storm import weather_storm, weather_storm_in_rooms
from tests.support.virtual_time import run_virtually

FIRST, LAST = map(int, os.environ.get("STORM_SEEDS", "0-99").split("-"))


@pytest.fixture(autouse=True)
def _quiet(caplog):
    caplog.set_level(logging.CRITICAL)


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
def test_nothing_acknowledged_is_lost_nothing_is_applied_twice_and_every_view_ends_true(seed):
    faults = run_virtually(weather_storm(seed))
    assert faults.total() > 0


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1, 16))
def test_the_same_holds_in_rooms_that_tickers_share(seed):
    assert run_virtually(weather_storm_in_rooms(seed)).total() > 0


def test_the_storm_brings_every_kind_of_fault_and_replays_from_its_seed():
    runs = [run_virtually(weather_storm(seed)) for seed in range(12)]
    assert len(sum(runs, Counter())) == 17
    assert run_virtually(weather_storm(3)) == runs[3]


def storm_until_a_promise_breaks():
    for seed in range(50):
        run_virtually(weather_storm(seed))


def test_the_storm_catches_a_store_with_no_fence(monkeypatch):
    monkeypatch.setattr(MemoryStore, "passes_fence", lambda *_: True)
    with pytest.raises(AssertionError, match=r"lost|twice|sum"):
        storm_until_a_promise_breaks()


def test_the_storm_catches_a_ticker_with_no_duplicate_check(monkeypatch):
    monkeypatch.setattr(RecordKeeper, "mark", lambda *_: None)
    with pytest.raises(AssertionError, match="applied twice"):
        storm_until_a_promise_breaks()
