"""The supervisor with stand-ins for processes, and a hundred times as fast."""

import os
import threading
from itertools import count

import pytest

from hellowin.adapters.processes.heartbeat import BEAT_S, Heartbeat
from hellowin.adapters.processes.supervisor import Child, Supervisor
from hellowin.entrypoints.composition.guarded_policy import load_for_play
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


@pytest.mark.parametrize("in_policy", [False, True])
def test_only_a_policy_that_froze_its_process_is_kept_from_the_next(in_policy):
    heartbeat = Heartbeat()
    heartbeat.in_policy(heartbeat.note_freeze, 2) if in_policy else heartbeat.note_freeze()
    heartbeat.reset()
    _policy, guard = load_for_play("race", heartbeat)
    if in_policy:
        with pytest.raises(TimeoutError, match="it hung"):
            guard(lambda: "asked")
    else:
        assert guard(lambda: "asked") == "asked"


@pytest.mark.parametrize(("limit_s", "trouble"), [(-0.3, "was frozen by its policy"), (3600, "was frozen for 5 s")])
def test_a_policy_is_given_up_early_only_if_it_has_used_its_processor_time(supervise, caplog, limit_s, trouble):
    ended, blamed = threading.Event(), []

    def create(heartbeat):
        blamed.append(heartbeat.policy_hung)
        if len(blamed) == 1:
            entered = threading.Event()
            threading.Thread(target=heartbeat.in_policy, args=[lambda: entered.set() or ended.wait(), limit_s]).start()
            entered.wait()
        return StandIn(heartbeat)

    supervise(create)
    try:
        eventually(lambda: len(blamed) >= 2)
    finally:
        ended.set()
    assert (caplog.messages[0], blamed[1]) == (f"The web process {trouble}; starting another", True)


def test_a_policy_that_was_spoiled_since_the_start_is_reported_and_stops_nothing():
    policy, guard = load_for_play("gone.py:Mine", Heartbeat())
    assert type(policy).__name__ == "Mine"
    with pytest.raises(TimeoutError, match="there is no file"):
        guard(lambda: "asked")
