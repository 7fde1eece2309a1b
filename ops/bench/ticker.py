"""The ticker alone, with 25,000 players: through a real Redis, and under each layout of its storage."""

import asyncio
import time
from contextlib import nullcontext
from random import Random
from unittest.mock import patch

import click
import uvloop

from hellowin.application.messages import Batch, Call
from hellowin.application.ports import RoomPorts
from hellowin.application.rooms.traits import FIRST_ROOM
from hellowin.application.ticker import records
from hellowin.application.ticker.loaded_room import LoadedRoom
from hellowin.domain.engine.slices import at_once
from hellowin.domain.game import Game
from hellowin.domain.mechanics.ritual.spots import PUMPKINS
from hellowin.domain.mechanics.ritual.wire import Click
from hellowin.domain.policy.lockstep import LockstepPolicy
from hellowin.domain.tuning import Tuning
from hellowin.domain.wire.commands import Register
from hellowin.entrypoints.composition.backends import open_backend
from hellowin.shows.files import classic
from ops.bench.support.rig import GENERATOR_CORE, cpu_s, header, percentile, rig, row
from tests.support.processes import Server

PLAYERS = [f"player{number:07}" for number in range(25_000)]
SENDERS, BATCH_S = 8, 0.01
WARM_UP_S, SECONDS = 2, 6
SETTLE_S = 12  # a ticker that has just loaded a room first tells each player their own views again
GAME = Game(classic().show, Tuning(scene_stage_max=(4, 8, 11)), LockstepPolicy(), Random(0))


def clicks_of(players: list[str], seed: int) -> list[Call]:
    random = Random(seed)
    return [Call(random.choice(players), Click(random.choice(PUMPKINS))) for _ in range(100_000)]


async def seat_everyone(room: RoomPorts) -> LoadedRoom:
    """A stored room of registered players, and the same in memory."""
    loaded = at_once(LoadedRoom.loading("bench", GAME, await room.store.load(), _now, set()))
    for first in range(0, len(PLAYERS), 400):
        await apply(room, loaded, [Call(it, Register(f"Guest {it[-5:]}")) for it in PLAYERS[first : first + 400]])
    loaded.room.record.head_count = len(PLAYERS)
    await apply(room, loaded, [])
    return loaded


async def apply(room: RoomPorts, loaded: LoadedRoom, calls: list[Call]) -> None:
    cycle = loaded.cycle([Batch("bench", 0, calls)], None, max(_now(), loaded.room.now + 4))
    assert cycle
    assert await room.lease.hold("bench")
    assert await room.store.commit("bench", cycle[0])


async def send(room: RoomPorts, sender: int, per_s: int, due_at: dict[tuple[str, int], float]) -> None:
    """On schedule, whatever the answers do, so that a stall shows."""
    name, own, size = f"sender{sender}", PLAYERS[sender::SENDERS], round(per_s * BATCH_S / SENDERS)
    calls = clicks_of(own, sender)
    for second in range(SETTLE_S):
        await room.queue.push(Batch(name, second + 1, [], joined=dict.fromkeys(own, False), roster=True))
        await asyncio.sleep(1)
    began = time.monotonic() + 0.5 + sender * BATCH_S / SENDERS
    for turn in range(round((WARM_UP_S + SECONDS) / BATCH_S)):
        await asyncio.sleep(began + turn * BATCH_S - time.monotonic())
        if turn * BATCH_S >= WARM_UP_S:
            due_at[name, SETTLE_S + 1 + turn] = began + turn * BATCH_S
        first = turn * size % (len(calls) - size)
        assert await room.queue.push(Batch(name, SETTLE_S + 1 + turn, calls[first : first + size])), "the queue is full"


async def through_redis(per_s: int) -> None:
    with rig() as bench:
        url = bench.redis(GENERATOR_CORE)
        async with open_backend(bench.folder, url) as backend:
            room = backend.room(FIRST_ROOM)
            await seat_everyone(room)
            await room.lease.release("bench")
            place = await room.feed.end()
            ticker = bench.start(Server(bench.folder, role="ticker", redis_url=url, scene_stage_max="4,8,11"))
            while not await room.feed.read(place, ""):
                pass
            due_at: dict[tuple[str, int], float] = {}
            waits: list[float] = []
            senders = asyncio.gather(*(send(room, sender, per_s, due_at) for sender in range(SENDERS)))
            await asyncio.sleep(SETTLE_S + 0.5)
            before_s = cpu_s(ticker)
            while not senders.done() or any(name == "sender0" for name, _ in due_at):
                for reached, _, mail in await room.feed.read(place, "sender0"):
                    place = reached
                    answered = [due_at.pop(("sender0", number), None) for number in (mail.answers if mail else ())]
                    waits += [time.monotonic() - due for due in answered if due]
            await senders
            busy = (cpu_s(ticker) - before_s) / (WARM_UP_S + SECONDS)
            await asyncio.sleep(0.5)
            stored = records.RecordKeeper.read(await room.store.load()).head.room.round.figures["clicks"]
    sent = round(per_s * BATCH_S / SENDERS) * SENDERS * round((WARM_UP_S + SECONDS) / BATCH_S)
    latencies = (f"{percentile(waits, share) * 1000:.0f} ms" for share in (0.5, 0.99))
    row(f"{per_s:,}", *latencies, f"{busy:.0%}", f"{stored:,} of {sent:,}")


async def layout(*, redis: bool, journal: bool) -> float:
    """Wall time a click, rules included, at 400 clicks a commit."""
    with rig() as bench, nullcontext() if journal else patch.multiple(records, SCORES_PER_PLAYER=0, FOLDED_AT_ONCE=0):
        async with open_backend(bench.folder, bench.redis() if redis else None) as backend:
            room = backend.room(FIRST_ROOM)
            loaded, calls = await seat_everyone(room), clicks_of(PLAYERS, 0)
            for lap in range(6):
                if lap == 3:  # the journal is full by now, and folding
                    began = time.perf_counter()
                for first in range(0, len(calls), 400):
                    await apply(room, loaded, calls[first : first + 400])
            took_s = time.perf_counter() - began
            await room.lease.release("bench")
    return took_s / (3 * len(calls))


def _now() -> int:
    return time.time_ns() // 1_000_000


@click.command()
@click.argument("rates", type=int, nargs=-1)
@click.option("--layouts/--no-layouts", default=True)
def main(rates: tuple[int, ...], layouts: bool) -> None:
    header("Clicks a second", "p50 to the feed", "p99", "Ticker's core", "Stored")
    for per_s in rates or (50_000, 100_000, 150_000, 200_000):
        uvloop.run(through_redis(per_s))
    if layouts:
        header("Layout", "SQLite", "Redis")
        for name, journal in (("A record rewritten for each changed score", False), ("The journal", True)):
            costs = (uvloop.run(layout(redis=redis, journal=journal)) for redis in (False, True))
            row(name, *(f"{cost_s * 1e6:.1f} µs" for cost_s in costs))


if __name__ == "__main__":
    main()
