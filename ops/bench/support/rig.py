"""What the benchmarks share: real servers on core 0, the generator on core 1, and everything on loopback."""

import json
import resource
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, TypeVar

import psutil

from tests.support.processes import HELLOWIN, SECRET, Process, RedisServer, Server

SERVER_CORE, GENERATOR_CORE = 0, 1

Started = TypeVar("Started", bound=Process)


class Rig:
    def __init__(self, folder: Path, stack: ExitStack) -> None:
        self.folder = folder
        self.processes: list[Process] = []
        self._stack = stack

    def start(self, process: Started, core: int = SERVER_CORE) -> Started:
        process.command = ["taskset", "-c", str(core), *process.command]
        self.processes.append(process)
        self.at_end(process.kill)
        process.start()
        return process

    def at_end(self, stop: Callable[[], object]) -> None:
        self._stack.callback(stop)

    def redis(self, core: int = SERVER_CORE, options: Sequence[str] = ()) -> str:
        return self.start(RedisServer(self.folder / "redis", *options), core).url

    def serve(self, *arguments: str, redis: bool = False, **settings: object) -> Server:
        return self.start(Server(self.folder, *arguments, **({"redis_url": self.redis()} if redis else {}) | settings))

    def cpu_s(self) -> float:
        return sum(map(cpu_s, self.processes))

    def memory_mb(self) -> int:
        return sum(member.memory_info().rss for process in self.processes for member in process.family()) >> 20


@contextmanager
def rig() -> Iterator[Rig]:
    _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    psutil.Process().cpu_affinity([GENERATOR_CORE])
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        yield Rig(Path(folder), stack)


def cpu_s(process: Process) -> float:
    return sum(sum(member.cpu_times()[:2]) for member in process.family())


def start_load(server: Server, players: int, seconds: float, *options: str) -> "subprocess.Popen[str]":
    command = [*HELLOWIN, "load", server.url, "--players", str(players), "--seconds", str(seconds), "--json", *options]
    environment = server.env | {"HELLOWIN_MODERATOR_SECRET": SECRET, "HELLOWIN_METRICS_TOKEN": SECRET}
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)


def report_of(load: "subprocess.Popen[str]") -> Any:
    return json.loads(load.communicate()[0])


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    print("|" + "---|" * len(cells))
