"""Stopping is prompt, polite and complete."""

import os
import pty
import subprocess
import time
from contextlib import suppress
from signal import SIGHUP, SIGINT, SIGKILL, SIGTERM

import psutil
import pytest

from tests.support.processes import PATIENCE_S, QUICK_PATCH, SECRET, Server, eventually

slow = pytest.mark.slow


def any_alive(processes):
    def alive(process):
        with suppress(psutil.NoSuchProcess):
            return process.status() != psutil.STATUS_ZOMBIE

    return any(map(alive, processes))


def sigterm(pid):
    os.kill(pid, SIGTERM)


def ctrl_c(pid):
    os.killpg(pid, SIGINT)


@pytest.mark.parametrize(
    ("stop", "backend", "within_s"),
    [
        (sigterm, "redis", PATIENCE_S),
        (ctrl_c, "embedded", PATIENCE_S),
        *(pytest.param(stop, it, 3, marks=slow) for stop in (sigterm, ctrl_c) for it in ("embedded", "redis")),
    ],
    indirect=["backend"],
)
def test_a_stop_asks_everyone_back_and_waits_for_no_stalled_socket(serve_under, backend, dial, stall, stop, within_s):
    server = serve_under("setsid", **backend)
    ann, family = dial(server).join("Ann"), server.family()
    stall(server)
    began = time.monotonic()
    stop(server.popen.pid)

    assert server.popen.wait(within_s) == 0
    print(f"\nStopped {time.monotonic() - began:.2f} s after {stop.__name__}")
    assert ann.wait_closed() == 1012
    eventually(lambda: not any_alive(family), "the children to end")
    assert "Traceback" not in server.log


@pytest.mark.parametrize("stop", [ctrl_c, lambda pid: os.kill(pid, SIGKILL)], ids=["Ctrl-C", "kill -9"])
def test_the_process_that_reads_a_hosts_files_ends_with_the_server(serve_under, stop):
    server = serve_under("setsid")
    before = server.family()
    assert server.get("/api/show", SECRET).is_success
    family = server.family()
    assert len(family) == len(before) + 1

    stop(server.popen.pid)
    eventually(lambda: not any_alive(family), "the children to end")
    assert "Traceback" not in server.log


def test_a_stop_sent_to_every_process_restarts_none(serve_under, start_redis, gather):
    server = serve_under("setsid", redis_url=start_redis().url, **QUICK_PATCH)
    gather(server).story_moves()
    os.killpg(server.popen.pid, SIGTERM)
    assert server.popen.wait(PATIENCE_S) == 0
    assert "ERROR" not in server.log


@pytest.mark.parametrize("backend", ["embedded", pytest.param("redis", marks=slow)], indirect=True)
def test_a_killed_parent_leaves_no_child(start_server, backend):
    server = start_server(**backend)
    children = server.family()[1:]
    assert children
    server.popen.kill()
    eventually(lambda: not any_alive(children), "the children to end")


def test_a_server_whose_terminal_closes_plays_on_and_logs_to_its_folder(tmp_path, cleanup, dial):
    server, (window, terminal) = Server(tmp_path), pty.openpty()
    cleanup.callback(server.kill)
    server.log_path = tmp_path / "data" / "serve.log"
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    server.popen = subprocess.Popen(server.command, env=server.env, cwd=tmp_path, start_new_session=True, **streams)
    os.close(terminal)
    eventually(lambda: b"/panel" in os.read(window, 65536), "the banner")
    ann, family = dial(server).join("Ann"), server.family()

    os.close(window)
    os.killpg(server.popen.pid, SIGHUP)  # as the shell in that window does
    eventually(lambda: server.log_path.exists() and "plays on after SIGHUP" in server.log, "a line in the log")
    assert ann.ok("me")["player"]["name"] == "Ann"
    assert server.family() == family

    next(it for it in family if "spawn_main" in " ".join(it.cmdline())).kill()
    server.wait_until(lambda: "starting another" in server.log and server.answers("/readyz"), "another process")


# 110 clicks last until both old processes have been given up, and their players waited for.
@pytest.mark.parametrize("clicks", [3, pytest.param(110, marks=slow)])
def test_a_rolling_restart_of_web_processes_drops_no_character(cluster, gather, dial, clicks):
    webs = cluster.web, cluster.another("web")
    crowd, watcher = gather(*webs), dial(cluster.another("web")).connect()
    for web in webs:
        web.popen.terminate()
        assert web.popen.wait(PATIENCE_S) == 0
        crowd.plays_on()
        web.start()

    crowd.plays_on(clicks)
    assert all(player.dialled >= 3 for player in crowd.players)
    assert not watcher.seen("leave")
    assert len(watcher.state()["walkers"]) == len(crowd.players)
    crowd.check_accounts()
