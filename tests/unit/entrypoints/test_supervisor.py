"""The supervisor with stand-ins for processes, and a hundred times as fast."""

import os
import threading
from itertools import count

import pytest

from hellowin.adapters.processes.hangs import HangWatch
from hellowin.adapters.processes.heartbeat import BEAT_S
from hellowin.adapters.processes.supervisor import Child, Supervisor
from hellowin.domain.game import Game, catalog_with
from hellowin.entrypoints.composition.watched_game import game_for_play
from hellowin.shows.files import read_show
from tests.support.processes import eventually


class StandIn:
    """It beats once, and then does nothing until it is ended."""

    def __init__(self, heartbeat, exitcode=None):
        self.pid, self.exitcode, self._heartbeat = os.getpid(), exitcode, heartbeat
        self.sentinel, self._alive = os.pipe()

    def start(self):
        self._heartbeat.beats.value = 1
        if self.exitcode:
            self.kill()

    def kill(self):
        os.write(self._alive, b".")

    terminate = kill

    def join(self, _timeout=None):
        pass


@pytest.fixture
def supervise():
    supervisor = Supervisor(check_every_s=BEAT_S / 100)
    yield lambda *arguments: supervisor.start(Child("web", *arguments))
    supervisor.stop()


def test_a_child_is_tried_again_however_often_it_dies_or_cannot_be_started(supervise, caplog):
    attempts = count()

    def create(heartbeat):
        if next(attempts) % 2:
            raise OSError("no memory")
        return StandIn(heartbeat, exitcode=1)

    supervise(create)
    eventually(lambda: len(caplog.messages) >= 10)
    assert caplog.messages[8:10] == [
        "The web process ended with code 1; starting another",
        "The web process could not be started (no memory); starting another",
    ]


def test_each_freeze_in_a_row_is_waited_for_twice_as_long(supervise, caplog):
    supervise(StandIn)
    eventually(lambda: len(caplog.messages) >= 3)
    assert caplog.messages[:3] == [f"The web process was frozen for {it} s; starting another" for it in (5, 10, 20)]


def test_a_child_past_its_memory_limit_is_replaced(supervise, caplog):
    supervise(StandIn, 1)
    eventually(lambda: "The web process grew past 1 MiB; starting another" in caplog.messages)


def test_code_that_hangs_is_named_and_the_next_child_refuses_to_run_it(supervise, caplog, monkeypatch):
    monkeypatch.setattr(HangWatch, "ask_for_place", lambda *_: None)  # the stand-in's process is the test's own
    ended, watches = threading.Event(), []

    def create(heartbeat):
        watches.append(heartbeat.hangs)
        if len(watches) == 1:
            entered = threading.Event()
            threading.Thread(target=heartbeat.hangs.watched("the door", lambda: entered.set() or ended.wait())).start()
            entered.wait()
        return StandIn(heartbeat)

    supervise(create)
    try:
        eventually(lambda: len(watches) >= 2)
    finally:
        ended.set()
    told = "The web process was held up by the door: it kept the room waiting for 2 s; starting another"
    assert caplog.messages[0] == told
    assert watches[1].watched("the window", str.upper)("open") == "OPEN"
    with pytest.raises(TimeoutError, match="kept the room waiting"):
        watches[1].watched("the door", str.upper)("open")


@pytest.mark.parametrize(
    ("looks_in_call", "looks_between", "suspended", "blamed"),
    [(100, 0, False, True), (4, 1, False, True), (1, 0, False, False), (4, 10, False, False), (100, 0, True, False)],
    ids=["endless", "always slow", "always busy and prompt", "seldom slow", "suspended"],
)
def test_only_code_that_holds_the_room_up_is_blamed(looks_in_call, looks_between, suspended, blamed):
    hangs, verdicts = HangWatch(), []

    def look(times):
        verdicts.extend(hangs.look(lambda: suspended) for _ in range(times))

    for _ in range(100):
        hangs.watched("the door", look)(looks_in_call)
        look(looks_between)
    assert any(verdicts) == blamed


def test_a_policy_that_was_spoiled_since_the_start_is_reported_and_stops_nothing():
    game = game_for_play(Game(read_show("classic", catalog_with().show).show), "gone.py:Mine", HangWatch())
    assert type(game.policy).__name__ == "Mine"
    with pytest.raises(TimeoutError, match="there is no file"):
        game.guard(lambda: "asked")
