"""How long each heavy moment of an evening keeps other players waiting.

A cell has the longest turn of the server's event loop in ms, and in brackets the seconds that the whole thing took.
Exits with 1 if a turn passes 150 ms with up to 10,000 players.
"""

import asyncio
import sys
import tempfile
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import asynccontextmanager
from itertools import cycle
from multiprocessing import get_context
from pathlib import Path
from random import Random
from typing import TypeVar

import click
import uvloop
from msgspec import json

from hellowin.domain.engine.challenges.runner import GRACE_MS
from ops.bench.support import samples
from ops.bench.support.inside import Inside, Phone, inside, spread, timed
from ops.bench.support.rig import header, row
from tests.support.processes import HELLOWIN, SECRET, environment

LIMIT_S, LIMIT_UP_TO = 0.15, 10_000
NEIGHBOURS = 1000
TAPS_IN_LAST_SECOND = {"tug": 4, "beat": 1, "freeze": 4, "spotlight": 2, "vote": 1}
QUESTIONS = {
    "choice": {"options": ["This", "That"], "correct": [1]},
    "number": {"answer": 206},
    "order": {"options": list("abcdef")},
    "text": {"words": ["garlic", "a wooden stake"]},
}
ANSWERS: dict[str, Callable[[Random], object]] = {
    "choice": lambda random: random.randint(1, 2),
    "number": lambda random: random.gauss(200, 50),
    "order": lambda random: random.sample(range(1, 7), 6),
    "text": lambda random: random.choice(["Garlic", samples.name_of(random)]),
}

Result = TypeVar("Result")
Moments = AsyncIterator[tuple[str, Awaitable[object]]]
Scenario = Callable[[Inside, Path, int], Moments]


async def gather(server: Inside, count: int) -> list[Phone]:
    phones = []
    for _ in range(count):
        phones.append(await server.connect())
        await asyncio.sleep(0)
    return phones


async def register(host: Phone, phones: list[Phone]) -> None:
    """All within a second, and again if the server was too busy."""
    random = Random(1)
    while (await host.state())["crowd"] < len(phones):
        await spread(phones, lambda phone: phone.send("register", name=samples.name_of(random)))


async def last_second(server: Inside, host: Phone, phones: list[Phone], field: str = "choice") -> None:
    """Everyone acts within one second, and then the challenge ends."""
    random, challenge = Random(1), (await host.state())["challenge"]
    while server.clock.unix_ms() < (under_way := challenge["startsAt"] + 700):
        server.clock.skip_toward(under_way)
        await host.ok("me")
    await spread(
        phones, lambda it: it.send("challenge.act", challenge=challenge["id"], **{field: ANSWERS[field](random)})
    )
    while "until" not in (challenge := (await host.state())["challenge"]):
        server.clock.skip_toward(challenge["endsAt"] + GRACE_MS)
        await host.ok("me")
    await asyncio.sleep(1 + len(set(phones)) / 2000)  # in which each guest is told their own result
    await host.ok("challenge.skip", challenge=challenge["id"])


async def ask_me(phones: list[Phone], host: Phone) -> None:
    await spread(phones, lambda phone: phone.send("me"))
    await host.ok("me")


async def play(server: Inside, _folder: Path, players: int) -> Moments:
    host, phones = await server.connect(moderatorSecret=SECRET), await gather(server, players)
    yield "Everyone registers within a second", register(host, phones)
    yield "Forming eight teams", host.ok("teams", count=8)
    yield "Team standings, for a second", asyncio.sleep(1)
    for kind, taps in TAPS_IN_LAST_SECOND.items():
        await host.ok("challenge.start", kind=kind, key=kind)
        yield f"`{kind}`: its last second and its result", last_second(server, host, phones * taps)
    questions = [{"text": "Which?", "kind": kind, **fields} for kind, fields in QUESTIONS.items()]
    await server.request("PUT", "/api/show.json", json.encode({"title": "Ours", "questions": questions}))
    for kind in QUESTIONS:
        await host.ok("challenge.start", kind="question", key=kind)
        yield f"A `{kind}` question: its last second and its result", last_second(server, host, phones, kind)
    await host.ok("entry.trust", on=True)
    await host.ok("challenge.start", kind="epitaphs", key="epitaphs")
    yield "Epitaphs: everyone writes in one second", last_second(server, host, phones, "text")
    yield "Dawn, with its awards", host.ok("jump", round=1, scene=4, step=7)
    yield "Everyone asks for their own result within a second", ask_me(phones, host)
    yield "`reset` with `fresh`", host.ok("reset", round=2, fresh=True)
    yield "`wipe`", host.ok("wipe", round=3)


async def keep_playing(phones: list[Phone]) -> None:
    """Each acts once a second. A walk, unlike a click, writes a row."""
    random, calls = Random(1), cycle(["click"] * 3 + ["move"])

    def act(phone: Phone) -> Awaitable[None]:
        if next(calls) == "click":
            return phone.send("click", element=f"pumpkin-{random.randint(1, 18)}")
        return phone.send("move", x=random.randint(3, 97), y=random.randint(45, 97))

    while True:
        await spread(phones, act)


async def wake(server: Inside, code: str) -> None:
    await (await server.connect(code)).state()


async def command(folder: Path, *arguments: str) -> None:
    process = await asyncio.create_subprocess_exec(
        *HELLOWIN, *arguments, env=environment(data_dir=folder), stdout=asyncio.subprocess.PIPE
    )
    await process.communicate()
    assert not process.returncode


@asynccontextmanager
async def crowd_at_play(server: Inside, players: int) -> AsyncIterator[None]:
    host, phones = await server.connect(moderatorSecret=SECRET), await gather(server, players)
    await host.ok("jump", round=1, scene=1)
    await register(host, phones)
    async with asyncio.TaskGroup() as group:
        playing = group.create_task(keep_playing(phones))
        yield
        playing.cancel()


async def show(server: Inside, _folder: Path, players: int) -> Moments:
    """The host edits the show while the crowd plays."""
    table, workbook, edited = await asyncio.to_thread(apart, samples.largest_files)
    async with crowd_at_play(server, players):
        yield "Importing the largest `.csv`", server.request("PUT", "/api/questions", table)
        yield "Importing the largest `.xlsx`", server.request("PUT", "/api/questions", workbook)
        yield "Saving a show with the largest logo", server.request("PUT", "/api/show.json", edited)
        yield "The first phone fetches that logo", server.request("GET", "/api/logo?small=true")
        yield "Downloading that show", server.request("GET", "/api/show")
        text = (await server.request("GET", "/api/show")).content
        yield "Uploading it", server.request("PUT", "/api/show", text)
        faulty = text.replace(b"seconds = 20", b"seconds = 2")
        yield "Uploading it with a fault in each question", server.request("PUT", "/api/show", faulty, 400)
        yield "The shows that ship", server.request("GET", "/api/shows")
        yield "The template for questions", server.request("GET", "/api/questions/template.xlsx")


async def stored(server: Inside, folder: Path, players: int) -> Moments:
    """The players are stored in a room with a code, and the first room's crowd plays meanwhile."""
    code = (await server.request("POST", "/api/rooms", status=201)).json()["code"]
    await server.backend.room(code).store.replace(await asyncio.to_thread(apart, samples.played_room, players))
    async with crowd_at_play(server, NEIGHBOURS):
        yield "Waking the room", wake(server, code)
        for kind in ("json", "csv", "xlsx"):
            yield f"`results.{kind}`", server.request("GET", f"/r/{code}/api/results.{kind}")
        yield "`hellowin backup`", command(folder, "backup", str(folder / "saved.hellowin"))
        yield "Deleting the room, with its backup", server.request("DELETE", f"/api/rooms/{code}")


PARTS = {"play": (play, (10, 10_000)), "show": (show, (10, 10_000)), "stored": (stored, (10, 10_000, 50_000))}


def apart(work: Callable[..., Result], *arguments: object) -> Result:
    """In a fresh process, so that no run inherits another's memory or threads."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def measure(scenario: Scenario, players: int) -> dict[str, tuple[float, float]]:
    async def run(folder: Path) -> dict[str, tuple[float, float]]:
        async with inside(folder) as server:
            return {name: await timed(action) async for name, action in scenario(server, folder, players)}

    with tempfile.TemporaryDirectory() as folder:
        return uvloop.run(run(Path(folder)))


@click.command(help=__doc__)
@click.argument("parts", type=click.Choice(list(PARTS)), nargs=-1)
@click.option("--players", "sizes", type=int, multiple=True, help="In place of each part's usual crowds.")
def main(parts: tuple[str, ...], sizes: tuple[int, ...]) -> None:
    columns: dict[int, dict[str, tuple[float, float]]] = defaultdict(dict)
    for scenario, usual in (PARTS[part] for part in parts or PARTS):
        for players in sizes or usual:
            columns[players] |= apart(measure, scenario, players)
    header("Moment", *(f"{players:,} players" for players in columns))
    for name in dict.fromkeys(name for column in columns.values() for name in column):
        cells = (column.get(name) for column in columns.values())
        row(name, *(f"{it[1] * 1000:.0f} ms ({it[0]:.1f} s)" if it else "" for it in cells))
    held = (column for players, column in columns.items() if players <= LIMIT_UP_TO)
    if late := {name for column in held for name, (_, turn_s) in column.items() if turn_s > LIMIT_S}:
        sys.exit(f"Over {LIMIT_S * 1000:.0f} ms: {'; '.join(sorted(late))}")


if __name__ == "__main__":
    main()
