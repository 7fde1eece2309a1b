"""`hellowin load` as its users run it."""

import json
import signal
import subprocess
import time
from xml.etree import ElementTree

import psutil
import pytest

from tests.support.processes import HELLOWIN, PATIENCE_S, SECRET, environment, free_port

ANY_SPEED = ("--p99-ms", "60000")  # a busy machine must not fail a test that is not about speed


@pytest.fixture
def start_load(cleanup, tmp_path):
    def start(server, *options):
        command = [*HELLOWIN, "load", server.url, "--json", *options]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        load = cleanup.enter_context(subprocess.Popen(command, env=server.env, cwd=tmp_path, text=True, **pipes))
        cleanup.callback(load.kill)
        return load

    return start


def wait_for_play(load):
    assert any("calls/s" in line for line in load.stderr)


def report_of(load):
    out, errors = load.communicate(timeout=PATIENCE_S)
    assert "Traceback" not in errors
    return json.loads(out)


def test_two_processes_click_at_exactly_the_rate_and_see_every_click(start_server, start_load, dial, tmp_path):
    server = start_server()
    options = ["--players", "50", "--seconds", "2", "--rate", "3", "--processes", "2", "--only-clicks", "--drive"]
    load = start_load(server, *options, "--report", "out.html", *ANY_SPEED)
    report = report_of(load)

    assert (load.returncode, report["failures"]) == (0, [])
    assert (
        report["calls"]
        == report["replies"]["samples"]
        == report["seen"]["samples"]
        == dial(server).connect().state()["total"]
    )
    assert report["calls"] == 50 * 2 * 3
    assert report["traffic"]["bytes_per_s"] > 0
    assert "PASS" in (tmp_path / "out.html").read_text()
    assert server.get("/api/results.json", SECRET).json()["players"] == []


def test_a_server_frozen_for_two_seconds_fails_and_ctrl_c_still_prints_the_report(start_server, start_load):
    server = start_server(scene_stage_max="4,8")
    load = start_load(server, "--players", "20", "--seconds", "600")
    wait_for_play(load)
    server.signal_all(signal.SIGSTOP)
    time.sleep(2)
    server.signal_all(signal.SIGCONT)
    load.send_signal(signal.SIGINT)
    report = report_of(load)

    assert (load.returncode, report["interrupted"]) == (130, True)
    assert "over --p99-ms 500" in " ".join(report["failures"])


@pytest.mark.slow
@pytest.mark.parametrize("frozen_s", [0, 2])
@pytest.mark.parametrize("scenes", ["0,4", "4,8"], ids=["bar", "patch"])
def test_the_default_limits_tell_a_healthy_server_from_a_frozen_one(start_server, start_load, scenes, frozen_s):
    server = start_server(scene_stage_max=scenes)
    load = start_load(server, "--seconds", "10", "--min-load", "0.05")
    wait_for_play(load)
    server.signal_all(signal.SIGSTOP)
    time.sleep(frozen_s)
    server.signal_all(signal.SIGCONT)
    assert (report_of(load)["passed"], load.returncode) == ((False, 1) if frozen_s else (True, 0))


@pytest.mark.slow
def test_players_who_are_turned_away_or_dropped_fail_the_run(start_server, start_load):
    server = start_server(max_players=7)
    load = start_load(server, "--players", "10", "--seconds", "8", *ANY_SPEED)
    wait_for_play(load)
    server.restart()
    report = report_of(load)

    assert load.returncode == 1
    assert report["turned_away"] == {"`register` was refused: room full": 3}
    assert report["drops"] == {"connection lost": 7}


def run_alone(tmp_path, *options, **settings):
    env = environment(**settings) | {"TMPDIR": str(tmp_path)}
    command = [*HELLOWIN, "load", *options]
    return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=2 * PATIENCE_S)


def test_a_pipeline_runs_on_a_server_that_leaves_nothing_behind(tmp_path):
    options = ["--serve", "--players", "8", "--seconds", "3", "--limit", "click:p99=60000", *ANY_SPEED]
    reports = ["--junit", "load.xml", "--report", "load.html", "--json"]
    result = run_alone(tmp_path, *options, *reports, redis_url="unix:///of/the/real/party")
    report = json.loads(result.stdout)

    assert (result.returncode, report["failures"]) == (0, [])
    assert "bar" not in report["scenes"]
    assert report["methods"]["click"]["calls"] > 0
    assert report["server"]["memory_mb"] > 0
    assert ElementTree.parse(tmp_path / "load.xml").getroot().get("failures") == "0"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["load.html", "load.xml"]
    assert not [
        it for it in psutil.net_connections() if it.status == "LISTEN" and report["url"].endswith(f":{it.laddr.port}")
    ]


def test_a_spike_and_a_storm_in_two_rooms_lose_no_click_and_no_player(start_server, start_load, dial, tmp_path):
    servers = [start_server(data_dir=tmp_path / name) for name in "ab"]
    shape = ["--stages", "4:1,12:3,4:1", "--storm", "50%@1.5", "--processes", "2", "--rate", "5"]
    load = start_load(servers[0], servers[1].url, *shape, "--only-clicks", "--drive", *ANY_SPEED)
    report = report_of(load)

    totals = [dial(server).connect().state()["total"] for server in servers]
    assert (report["failures"], report["joined"], report["drops"]) == ([], 12, {})
    assert all(totals)
    assert sum(totals) == report["calls"]
    assert report["storm"]["dropped"] == report["storm"]["returns"]["samples"] == 6
    assert [it["after"] for it in report["recovery"]] == ["the storm", "12 players"]


ASSERTING = """
import asyncio

async def aside():
    assert not "in a task"

async def play(bot):
    def answered(reply):
        assert not "in a callback"

    bot.post("me", {}, answered)
    asyncio.create_task(aside())
    await bot.call("me")
    bot.check("is the first", bot.number == 0)
    assert bot.number == 0
"""


def test_failed_assertions_and_checks_are_counted_and_the_reports_are_written(start_server, start_load, tmp_path):
    (tmp_path / "mine.py").write_text(ASSERTING)
    load = start_load(start_server(), "--players", "3", "--scenario", "mine.py", "--report", "out.html", *ANY_SPEED)
    report = report_of(load)

    assert load.returncode == 1
    assert {name.split(": ")[-1]: it["failed"] for name, it in report["checks"].items()} == {
        'assert not "in a task"': 3,
        'assert not "in a callback"': 3,
        "is the first": 2,
        "assert bot.number == 0": 2,
    }
    assert "FAIL" in (tmp_path / "out.html").read_text()


@pytest.mark.slow
def test_the_search_finds_the_crowd_that_a_room_has_places_for(tmp_path):
    options = ["--serve", "--capacity", "--players", "4", "--seconds", "1", "--only-clicks", "--json", *ANY_SPEED]
    capacity = json.loads(run_alone(tmp_path, *options, max_players=6).stdout)["capacity"]
    assert (capacity["players"], [it["players"] for it in capacity["trials"]]) == (6, [4, 8, 6, 7])


@pytest.mark.slow
@pytest.mark.parametrize("processes", ["1", "2"])
def test_a_scenario_that_never_awaits_is_named_and_ended(start_server, start_load, tmp_path, processes):
    (tmp_path / "spin.py").write_text("async def play(bot):\n    while True: pass\n")
    load = start_load(start_server(), "--players", "2", "--processes", processes, "--scenario", "spin.py")
    _, errors = load.communicate(timeout=PATIENCE_S)
    assert load.returncode == 1
    assert "spin.py: `play` has not awaited" in errors.splitlines()[-1]


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ([], "cannot reach ws://127.0.0.1"),
        (["--drive"], "needs the moderator secret"),
        (["--report", "hunter.py"], "would overwrite hunter.py"),
    ],
)
def test_a_wrong_start_gets_one_line(tmp_path, options, problem):
    (tmp_path / "hunter.py").write_text("async def play(bot): ...")
    command = [*HELLOWIN, "load", f"127.0.0.1:{free_port()}", *options]
    result = subprocess.run(
        command, cwd=tmp_path, env=environment(), capture_output=True, text=True, timeout=PATIENCE_S
    )
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert problem in result.stderr


def test_rooms_are_created_played_in_and_deleted(start_server, start_load, dial):
    server = start_server()
    report = report_of(
        start_load(server, "--rooms", "3", "--players", "6", "--seconds", "1", "--only-clicks", *ANY_SPEED)
    )

    assert (report["failures"], len(report["urls"])) == ([], 3)
    assert [it for it in report["warnings"] if "bottleneck" not in it] == []  # which a busy machine brings
    assert report["calls"] == report["seen"]["samples"] == 6 * 2
    assert [server.get(f"{url}api/state").status_code for url in report["urls"]] == [404] * 3
    assert dial(server).connect().state()["total"] == 0
