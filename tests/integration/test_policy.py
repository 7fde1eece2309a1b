"""A policy's author at work, in a folder of their own."""

import re
import subprocess

import pytest

from tests.support.processes import HELLOWIN, PATIENCE_S, environment, eventually, free_port

slow = pytest.mark.slow

ONE_STAGE = {"scene_stage_max": "1,2", "bonfire_stage_max": "0", "pumpkin_base": 2, "pumpkin_per_player": 0}
RAISING = """
from hellowin.policy import LockstepPolicy

class Raising(LockstepPolicy):
    def is_due(self, room, element):
        return 1 / 0 if element.clicks else False
"""
HANGING = """
import re
import time
from hellowin.policy import LockstepPolicy

class Hanging(LockstepPolicy):
    def is_due(self, room, element):
        while element.clicks:
            {}
        return False
"""


def run(folder, *command, **settings):
    env = environment(**settings)
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=PATIENCE_S)


def hang(server, player, method, **data):
    player.call(method, **data)
    server.wait_until(lambda: "was held up by" in server.log, "the supervisor")


def finish(player, pumpkin):
    for _ in range(2):
        player.ok("click", element=pumpkin)
    player.event("pumpkin", element=pumpkin, stage=1)


def test_a_policy_that_lacks_a_method_stops_start_up_with_one_line(tmp_path):
    (tmp_path / "mine.py").write_text("class Empty: ...")
    served = run(tmp_path, *HELLOWIN, "serve", "--port", str(free_port()), policy="mine.py:Empty")
    [line] = served.stderr.splitlines()
    assert (served.returncode != 0, served.stdout) == (True, "")
    assert "mine.py:Empty" in line
    assert "stage_max" in line


def test_a_policy_that_raises_in_play_shows_on_the_panel_and_the_evening_goes_on(
    tmp_path, start_server, dial, moderate
):
    (tmp_path / "raising.py").write_text(RAISING)
    server = start_server(policy="raising:Raising", **ONE_STAGE)
    player, host = dial(server).join("Ann"), moderate(server)
    assert host.event("panel")["faults"] == []
    finish(player, "pumpkin-1")
    [fault] = eventually(lambda: host.event("panel")["faults"], "the fault")
    assert fault["message"].startswith("Raising: ZeroDivisionError")
    assert player.seen("panel") == []


@pytest.mark.parametrize(
    ("source", "backend", "says"),
    [
        (HANGING.format("pass"), "embedded", "hanging.py line"),
        pytest.param(HANGING.format("time.sleep(1000)"), "redis", "hanging.py line 9, in is_due", marks=slow),
        pytest.param(HANGING.format("re.match('(a+)+$', 'a' * 80 + 'b')"), "redis", "hanging.py line 9", marks=slow),
        pytest.param("while True: pass", "embedded", "hanging.py line 1", marks=slow),
    ],
    ids=["spins", "sleeps", "freezes its process", "on import"],
    indirect=["backend"],
)
def test_a_policy_that_hangs_is_named_and_the_default_one_plays_on(
    tmp_path, start_server, backend, dial, moderate, source, says
):
    (tmp_path / "hanging.py").write_text(source)
    server = start_server(policy="hanging:Hanging", **backend, **ONE_STAGE)
    hang(server, dial(server).join("Ann"), "click", element="pumpkin-2")
    server.wait_until(lambda: server.answers("/readyz"), "the room")

    finish(dial(server).join("Bob"), "pumpkin-1")
    [fault] = moderate(server).event("panel")["faults"]
    assert fault["message"].startswith("Hanging: TimeoutError")
    assert says in server.log


@pytest.mark.quick_case("embedded")
def test_the_policy_can_be_changed_on_stored_data(start_server, dial, backend):
    server = start_server(**backend, **ONE_STAGE)
    player = dial(server).join("Ann")
    finish(player, "pumpkin-1")
    player.ok("click", element="pumpkin-5")
    server.kill()

    player = dial(start_server(policy="relay", **backend, **ONE_STAGE)).connect(player.secret)
    state = player.state()
    assert (state["total"], state["goal"]["done"], player.ok("me")["player"]["clicks"]) == (3, 3, 3)
    assert [element["id"] for element in state["elements"] if element["open"]] == ["pumpkin-2"]
    finish(player, "pumpkin-2")


@slow
def test_a_ticker_that_runs_alone_replaces_a_policy_that_hangs(tmp_path, start_server, start_redis, dial):
    (tmp_path / "hanging.py").write_text(HANGING.format("pass"))
    settings = {"policy": "hanging:Hanging", "redis_url": start_redis().url} | ONE_STAGE
    ticker, _, web = (start_server(role=role, **settings) for role in ("ticker", "worker", "web"))
    web.wait_until(lambda: web.answers("/readyz"), "the room")
    hang(ticker, dial(web).join("Ann"), "click", element="pumpkin-2")
    web.wait_until(lambda: web.answers("/readyz"), "the room")
    finish(dial(web).join("Bob"), "pumpkin-1")
    ticker.popen.terminate()
    assert ticker.popen.wait(PATIENCE_S) == 0


def test_a_simulation_names_a_policy_that_hangs(tmp_path):
    (tmp_path / "hanging.py").write_text(HANGING.format("time.sleep(1000)"))
    simulated = run(tmp_path, *HELLOWIN, "simulate", "--players", "5", "--policy", "hanging:Hanging")
    assert simulated.returncode == 1
    assert re.search("the policy 'hanging:Hanging'.* at hanging.py line 9, in is_due", simulated.stderr)
