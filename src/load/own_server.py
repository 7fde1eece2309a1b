"""A throw-away server for `--serve`."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from ..adapters.processes.system import OWN_GROUP, STOP_REQUEST
from ..application.errors import StartupError
from ..settings.env_file import DISABLED
from .server_api import request

START_S, STOP_S = 60, 15
NOT_INHERITED = ("HELLOWIN_REDIS_URL", "HELLOWIN_GARDEN_REDIS_URLS", "HELLOWIN_PUBLIC_URL")  # they are a real room's


@contextmanager
def own_server(secret: str) -> Iterator[str]:
    """Gives its address. It has this process's settings, but its own folder, port and moderator secret."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory(prefix="hellowin-load-") as folder:
        log = Path(folder, "server.log")
        settings = {name: value for name, value in os.environ.items() if name not in NOT_INHERITED}
        settings |= {"HELLOWIN_DATA_DIR": str(Path(folder, "data")), "HELLOWIN_MODERATOR_SECRET": secret, DISABLED: "1"}
        with log.open("wb") as output:
            server = subprocess.Popen(
                [sys.executable, "-m", "hellowin", "serve", "--port", str(port)],
                env=settings,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,  # after Ctrl-C it still owes the last replies
                creationflags=OWN_GROUP,
            )
        try:
            url = f"http://127.0.0.1:{port}"
            _wait_until_ready(server, url, secret, log)
            yield url
        finally:
            _stop(server)


def _wait_until_ready(server: "subprocess.Popen[bytes]", url: str, secret: str, log: Path) -> None:
    give_up_at = time.monotonic() + START_S
    while server.poll() is None and time.monotonic() < give_up_at:
        with suppress(StartupError):
            request("GET", f"{url}/readyz", secret)
            return
        time.sleep(0.05)
    last_words = log.read_text("utf-8", errors="replace").strip().rpartition("\n")[2].removeprefix("Error: ")
    raise StartupError(f"the server for --serve did not start: {last_words}")


def _stop(server: "subprocess.Popen[bytes]") -> None:
    server.send_signal(STOP_REQUEST)
    try:
        server.wait(STOP_S)
    except subprocess.TimeoutExpired:
        for child in psutil.Process(server.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                child.kill()
        server.kill()
        server.wait()
