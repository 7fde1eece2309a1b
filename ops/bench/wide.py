"""Everything but clicking: starting, idling, loading the page, and the moderator's heavier calls."""

import asyncio
import re
import subprocess
import threading
import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise

import click
import uvloop

from hellowin.application.rooms.traits import FIRST_ROOM
from hellowin.client import Client
from hellowin.entrypoints.composition.backends import open_backend
from ops.bench.support.rig import Rig, header, rig, row, start_load
from ops.bench.support.samples import store_in_format_1
from ops.bench.ticker import seat
from tests.support.caller import Caller
from tests.support.processes import HELLOWIN, SECRET, Server

PHONES, PHONES_AT_ONCE = 2000, 200
CROWD_WITHIN_S = 120
_REFERENCES = re.compile(r'(?:src|href)="(static/[^"]+)"')


@click.group(help=__doc__)
def main() -> None:
    pass


async def store_players(bench: Rig, redis_url: str | None) -> None:
    (bench.folder / "data").mkdir()
    async with open_backend(bench.folder / "data", redis_url) as backend:
        await seat(backend.room(FIRST_ROOM), [f"player{number:07}" for number in range(25_000)])


@main.command()
def start() -> None:
    """From the command until /readyz answers, and then the cost of an empty room."""
    header("Back end", "Ready, new", "Ready, 25,000 stored", "Idle CPU")
    for name in ("Embedded", "Redis"):
        cells = []
        for stored in (False, True):
            with rig() as bench:
                url = bench.redis() if name == "Redis" else None
                if stored:
                    uvloop.run(store_players(bench, url))
                began = time.monotonic()
                bench.serve(redis_url=url)
                cells.append(f"{time.monotonic() - began:.1f} s")
                if not stored:
                    time.sleep(2)
                    before_s = bench.cpu_s()
                    time.sleep(10)
                    idle = (bench.cpu_s() - before_s) / 10
        row(name, *cells, f"{idle:.1%}")


@main.command()
def migrate() -> None:
    """From the command until /readyz answers, with a room in stored format 1. No socket is open meanwhile."""
    header("Players", "Ready, after the migration", "Ready, the next time")
    for players in (10, 10_000, 50_000):
        with rig() as bench:
            store_in_format_1(bench.folder / "data", players)
            began = time.monotonic()
            server, migrated = bench.serve(), time.monotonic()
            server.restart()
            row(f"{players:,}", f"{migrated - began:.1f} s", f"{time.monotonic() - migrated:.1f} s")


def files_of_first_load(server: Server) -> list[str]:
    named = dict.fromkeys(_REFERENCES.findall(server.get("/").text))
    words = "/static/js/lang/en.js", "/api/words/en?phone=true"
    return ["/", *(f"/{path}" for path in named), *words, "/static/js/later.js"]


async def read_ok(reader: asyncio.StreamReader) -> None:
    """One whole HTTP answer, which must be 200."""
    head = await reader.readuntil(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 200"), head
    await reader.readexactly(int(head.partition(b"content-length: ")[2].partition(b"\r")[0]))


async def load_and_join(server: Server, paths: list[str]) -> None:
    numbers = iter(range(PHONES))
    requests = [f"GET {it} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\n\r\n".encode() for it in paths]

    async def usher(leader: Client) -> None:
        for number in numbers:
            reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
            for request in requests:
                writer.write(request)
                await read_ok(reader)
            writer.close()
            phone = await Client(server.url, follow=leader).__aenter__()
            assert (await phone.call("register", name=f"Guest {number}")).ok

    async with Client(server.url) as leader:
        await asyncio.gather(*(usher(leader) for _ in range(PHONES_AT_ONCE)))


@main.command()
def join() -> None:
    """Phones at one address fetch every file of a first load, connect and register."""
    header("Phones", "Files each", "All joined after")
    with rig() as bench:
        server = bench.serve()
        paths, began = files_of_first_load(server), time.monotonic()
        uvloop.run(load_and_join(server, paths))
        row(PHONES, len(paths), f"{time.monotonic() - began:.1f} s")


def timed(action: Callable[[], object], server: Server) -> str:
    """How long the action takes, and the longest that the server's event loop kept a neighbour waiting meanwhile."""
    answered, done = [], threading.Event()

    def knock() -> None:
        with server.http() as neighbour:
            while neighbour.get("/healthz") and not done.is_set():
                answered.append(time.monotonic())
        answered.append(time.monotonic())

    thread = threading.Thread(target=knock)
    thread.start()
    time.sleep(0.3)
    began = time.monotonic()
    action()
    took_s = time.monotonic() - began
    time.sleep(0.3)
    done.set()
    thread.join()
    stall_s = max(later - earlier for earlier, later in pairwise(answered) if later > began)
    return f"{took_s * 1000:.0f} ms ({stall_s * 1000:.0f})"


def wait_for_crowd(host: Caller, size: int) -> None:
    """Not by `limits.players`, which takes a crowd that has left for an outage and counts it for two minutes more."""
    give_up_at = time.monotonic() + CROWD_WITHIN_S
    while (crowd := host.state()["crowd"]) != size:
        if time.monotonic() > give_up_at:
            raise click.ClickException(f"After {CROWD_WITHIN_S} s the room has {crowd:,} players, not {size:,}.")
        time.sleep(0.5)


@main.command()
@click.option("--players", "sizes", type=int, multiple=True, default=(10, 10_000), show_default=True)
@click.option("--one-port", is_flag=True, help="Serve the sockets only beside the pages.")
def calls(sizes: tuple[int, ...], one_port: bool) -> None:
    """With everyone connected and nearly idle. In brackets, the longest stall that others saw."""
    columns = []
    for players in sizes:
        with rig() as bench:
            server = bench.serve(*(["--socket-port", "off"] if one_port else []))
            port = server.get("/api/socket").json()["port"] or server.port
            host = Caller(f"ws://127.0.0.1:{port}/ws").join("Host", moderatorSecret=SECRET)
            scenario = bench.folder / "idle.py"
            scenario.write_text("import asyncio\nasync def play(bot):\n    await asyncio.sleep(600)\n")
            uvloop.run(register_people(server, players))
            wait_for_crowd(host, 1)
            load = start_load(server, players, 600, "--scenario", str(scenario))
            bench.at_end(load.kill)
            wait_for_crowd(host, players + 1)
            actions: dict[str, Callable[[], object]] = {
                "state": partial(host.ok, "state"),
                "me": partial(host.ok, "me"),
                "health": partial(host.ok, "health"),
                "garden.state": partial(host.ok, "garden.state"),
                "player.search": partial(host.ok, "player.search", text="nobody"),
                "/api/state": partial(server.get, "/api/state"),
                "/api/results.csv": partial(server.get, "/api/results.csv", SECRET),
                "/api/results.json": partial(server.get, "/api/results.json", SECRET),
                "/api/results.xlsx": partial(server.get, "/api/results.xlsx", SECRET),
                "teams": partial(host.ok, "teams", count=8),
                "scene.next": partial(host.ok, "scene.next", scene=0, force=True),
                "reset": partial(host.ok, "reset", round=1, fresh=True),
                "wipe": partial(host.ok, "wipe", round=2),
            }
            columns.append({name: timed(action, server) for name, action in actions.items()})
    header("Call", *(f"{players:,} players" for players in sizes))
    for name in columns[0]:
        row(f"`{name}`", *(column[name] for column in columns))


@main.command()
def simulate() -> None:
    """A whole evening with no server, from the command to its end."""
    header("Players", "`hellowin simulate`")
    for players in (10, 40, 2000, 10_000):
        began = time.monotonic()
        subprocess.check_output([*HELLOWIN, "simulate", "--players", str(players), "--seed", "1"])
        row(f"{players:,}", f"{time.monotonic() - began:.1f} s")


async def register_people(server: Server, count: int) -> None:
    """Bots are left out of the export, so as many people come and go first."""
    numbers = iter(range(count))

    async def usher(leader: Client) -> None:
        for number in numbers:
            async with Client(server.url, follow=leader) as phone:
                assert (await phone.call("register", name=f"Guest {number}")).ok

    async with Client(server.url) as leader:
        await asyncio.gather(*(usher(leader) for _ in range(PHONES_AT_ONCE)))


if __name__ == "__main__":
    main()
