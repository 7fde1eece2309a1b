"""Real processes for tests: each on a free port and its own folder, and ended by id."""

import os
import random
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from itertools import cycle
from pathlib import Path

import httpx
import psutil

SECRET = "test-moderator-secret"
PATIENCE_S = 60
HELLOWIN = [sys.executable, "-m", "hellowin"]
PATCH_FIRST = {"scene_stage_max": "4,8,11", "bonfire_stage_max": "0,4,7"}  # no bar, so the pumpkins are open at once
QUICK_PATCH = PATCH_FIRST | {"pumpkin_base": 3, "pumpkin_per_player": 0}  # three clicks a stage, whatever the crowd


def _own_ports():
    """Below those that the system hands out, and shared with no other pytest worker, so a free one stays free."""
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    ports = range(11_000 + worker, 16_000, int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1")))
    return cycle(random.SystemRandom().sample(ports, len(ports)))


_PORTS = _own_ports()


def free_port():
    def probe():
        with suppress(OSError), socket.create_server(("127.0.0.1", next(_PORTS))) as listener:
            return listener.getsockname()[1]

    return eventually(probe, "a free port")


def listens(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), 1):
        return True
    return False


def eventually(check, what="the condition"):
    """Wait for a truthy result and return it. The limit only ends a test that would otherwise hang."""
    give_up_at = time.monotonic() + PATIENCE_S
    while not (result := check()):
        assert time.monotonic() < give_up_at, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


def environment(**settings):
    """This process's environment with only these Hellowin settings. None leaves one unset."""
    clean = {name: value for name, value in os.environ.items() if not name.startswith(("HELLOWIN_", "OTEL_"))}
    return clean | {f"HELLOWIN_{name.upper()}": str(value) for name, value in settings.items() if value is not None}


class Process:
    def __init__(self, command, log: Path, env=None):
        self.command, self.env, self.log_path = command, env, log
        self.popen = None

    def start(self):
        with self.log_path.open("a") as log:
            self.popen = subprocess.Popen(self.command, env=self.env, stdout=log, stderr=log, cwd=self.log_path.parent)
        return self

    @property
    def log(self):
        return self.log_path.read_text()

    def family(self):
        """The process and all of its descendants."""
        with suppress(psutil.NoSuchProcess):
            if self.popen and self.popen.poll() is None:
                parent = psutil.Process(self.popen.pid)
                return [parent, *parent.children(recursive=True)]
        return []

    def signal_all(self, number):
        for process in self.family():
            with suppress(psutil.NoSuchProcess):
                process.send_signal(number)

    def kill(self):
        self.signal_all(signal.SIGKILL)
        if self.popen:
            self.popen.wait()

    def wait_until(self, check, what):
        def alive_and_checked():
            assert self.popen.poll() is None, f"the process ended:\n{self.log}"
            return check()

        eventually(alive_and_checked, what)
        return self


class RedisServer(Process):
    def __init__(self, folder: Path, *options):
        folder.mkdir(parents=True, exist_ok=True)
        self.port, self.folder = free_port(), folder
        self.url = f"redis://127.0.0.1:{self.port}/0"
        flags = ["--bind", "127.0.0.1", "--port", str(self.port), "--dir", str(folder), "--appendonly", "yes"]
        super().__init__(["redis-server", *flags, "--save", "", *options], folder / "redis.log")

    def start(self):
        super().start()
        return self.wait_until(self._answers, "Redis")

    def _answers(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port), 1) as probe:
            probe.sendall(b"PING\r\n")
            return probe.recv(16).startswith(b"+PONG")
        return False


class Server(Process):
    """`hellowin serve`, or another role. Keyword arguments are settings: `pumpkin_base=1` is HELLOWIN_PUMPKIN_BASE."""

    def __init__(self, folder: Path, *arguments, role="serve", **settings):
        folder.mkdir(parents=True, exist_ok=True)
        self.role, self.port = role, free_port()
        self.url, self.ws_url = f"http://127.0.0.1:{self.port}", f"ws://127.0.0.1:{self.port}/ws"
        self.settings = {"data_dir": folder / "data", "moderator_secret": SECRET} | settings
        self.listens = role in ("serve", "web")
        command = [*HELLOWIN, role, *(["--port", str(self.port)] if self.listens else []), *arguments]
        super().__init__(command, folder / f"{role}-{self.port}.log", environment(**self.settings))

    def start(self):
        """Returns once `serve` is ready, or `web` is listening."""
        super().start()
        probe = "/readyz" if self.role == "serve" else "/healthz"
        return self.wait_until(lambda: self.answers(probe), probe) if self.listens else self

    def start_failing(self):
        """Returns once the process has refused to start."""
        Process.start(self)
        try:
            assert self.popen.wait(PATIENCE_S) != 0
        finally:
            self.kill()
        return self

    def restart(self):
        """`kill -9`, and start again on the same port and data."""
        self.kill()
        return self.start()

    def get(self, path, secret=None, **options):
        headers = options.pop("headers", {}) | ({"Authorization": f"Bearer {secret}"} if secret else {})
        with self.http() as client:
            return client.get(path, headers=headers, **options)

    def http(self):
        # Plain HTTP, so the slow loading of certificates is skipped.
        return httpx.Client(base_url=self.url, trust_env=False, verify=False, timeout=PATIENCE_S)

    def run(self, *arguments):
        """Another `hellowin` command with the same settings."""
        return subprocess.run([*HELLOWIN, *arguments], env=self.env, capture_output=True, text=True, timeout=PATIENCE_S)

    def answers(self, path):
        with suppress(httpx.TransportError):
            return self.get(path).status_code == 200
        return False
