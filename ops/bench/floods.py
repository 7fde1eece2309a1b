"""What floods cost honest players, on loopback and for a few seconds each: `python -m ops.bench.floods --help`."""

import secrets
import select
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from itertools import count

import click

from ops.bench.support.rig import Rig, cpu_s, header, report_of, rig, row, start_load
from tests.integration.faults.raw_socket import MIB, RawSocket, calls, frame
from tests.support.processes import PATCH_FIRST, Server

Dial = Callable[..., RawSocket]
Flood = Callable[[Dial], Iterator[None]]  # yields often, so that it can be stopped

ONE_PLAYER = "f" * 16
MOST_SOCKETS = 2000
CLICKS = calls("click", 64, element="pumpkin-1")


def pump(sockets: list[RawSocket], payload: bytes, *, read: bool = True) -> Iterator[None]:
    """Send as fast as the server takes it."""
    poller, by_number = select.poll(), {raw.fileno(): raw for raw in sockets}
    for raw in sockets:
        raw.setblocking(False)
        poller.register(raw, select.POLLOUT | select.POLLIN * read)
    while True:
        for number, _events in poller.poll(50):
            try:
                by_number[number].push(payload)
                with suppress(BlockingIOError):
                    if read and not by_number[number].recv(MIB):
                        raise ConnectionResetError
            except ConnectionError:
                poller.unregister(number)
        yield


def quiet(_dial: Dial) -> Iterator[None]:
    return pump([], b"")


def one_socket(payload: bytes) -> Flood:
    return lambda dial: pump([dial(playerSecret=secrets.token_hex(16))], payload)


def one_player(dial: Dial) -> Iterator[None]:
    return pump([dial(playerSecret=ONE_PLAYER) for _ in range(200)], CLICKS)


def never_reading(dial: Dial) -> Iterator[None]:
    return pump([dial(playerSecret=secrets.token_hex(16)) for _ in range(50)], calls("state", 64), read=False)


def guessing(dial: Dial) -> Iterator[None]:
    for number in range(MOST_SOCKETS):
        dial(moderatorSecret=f"guess-{number}")
        time.sleep(0.002)
        yield
    yield from quiet(dial)


def never_speaking(dial: Dial) -> Iterator[None]:
    for _ in range(MOST_SOCKETS):
        dial()
        yield
    yield from quiet(dial)


def new_identities(dial: Dial) -> Iterator[None]:
    for number in count():
        with dial(playerSecret=secrets.token_hex(16)) as raw:
            raw.sendall(calls("register", name=f"Guest {number}"))
            raw.recv(MIB)
        yield


def oversized(dial: Dial) -> Iterator[None]:
    message = frame(b" " * MIB)
    while True:
        with dial() as raw:
            raw.sendall(message)
            raw.recv(MIB)
        yield


FLOODS: dict[str, Flood] = {
    "None": quiet,
    "One socket: clicks": one_socket(CLICKS),
    "One socket: `state`": one_socket(calls("state", 64)),
    "One socket: junk": one_socket(calls("boo", 64)),
    "200 sockets of one player": one_player,
    "New identities": new_identities,
    "2,000 sockets that never speak": never_speaking,
    "50 sockets that never read": never_reading,
    "Frames of 1 MiB": oversized,
    "Guesses at the secret": guessing,
}


def measure(bench: Rig, server: Server, flood: Flood, players: int, seconds: int) -> list[object]:
    """The flood begins once the honest players have joined and been shown, which would mask what it costs them."""
    descriptors = sum(it.num_fds() for it in server.family())
    load = start_load(server, players, seconds, "--only-clicks", "--warm-up", "3")
    with ExitStack() as opened:
        opened.callback(load.kill)
        while load.poll() is None and sum(it.num_fds() for it in server.family()) < descriptors + players * 0.9:
            time.sleep(0.05)
        time.sleep(2.5)
        began, memory = time.monotonic(), [bench.memory_mb()]
        for _ in flood(lambda **hello: opened.enter_context(RawSocket(server, **hello))):
            passed = time.monotonic() - began
            if passed > len(memory) * seconds / 4:
                memory.append(bench.memory_mb())
            if passed > seconds:
                break
        report = report_of(load)
    time.sleep(0.5)  # for the flood's sockets to be freed
    core = report["server"]["cpu"]
    return [report["replies"]["p99_ms"], report["refused"] or "none", f"{core:.0%}", " ".join(map(str, memory))]


@click.command(context_settings={"show_default": True})
@click.option("--redis", is_flag=True, help="Use Redis instead of the embedded back end.")
@click.option("--players", type=click.IntRange(20, 2000), default=200, help="Honest ones, clicking twice a second.")
@click.option("--seconds", type=click.IntRange(1, 120), default=4, help="For each flood.")
@click.option("--only", default="", help="Run the floods whose names hold this text.")
@click.option("--huge", is_flag=True, help="Instead, measure the memory that unfinished messages hold.")
def floods(redis: bool, players: int, seconds: int, only: str, huge: bool) -> None:
    """Print honest players' p99, and the server's processor time and memory, under each flood."""
    with rig() as bench:
        server = bench.serve(redis=redis, max_players=2000 + players, **PATCH_FIRST)
        if huge:
            hold_huge_messages(bench, server)
            return
        header("Flood", "Honest p99, ms", "Honest calls refused", "Server's core", "MB, at each quarter")
        for name, flood in FLOODS.items():
            if flood is quiet or only.lower() in name.lower():
                row(name, *measure(bench, server, flood, players, seconds))


def hold_huge_messages(bench: Rig, server: Server) -> None:
    header("Sockets with 60 MiB unfinished", "MB before", "MB held", "MB after closing", "Server's CPU, s")
    for sockets in (1, 20):
        before, cpu_before = bench.memory_mb(), cpu_s(server)
        with ExitStack() as opened:
            for _ in range(sockets):
                opened.enter_context(RawSocket(server)).begin_message(60)
            time.sleep(1)
            held = bench.memory_mb()
        time.sleep(1)
        row(sockets, before, held, bench.memory_mb(), round(cpu_s(server) - cpu_before, 2))


if __name__ == "__main__":
    floods()
