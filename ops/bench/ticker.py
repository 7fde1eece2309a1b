"""The ticker alone, through a real Redis: how soon it has stored the clicks that many web processes send it."""

import asyncio
import time
from random import Random

import click
import uvloop

from hellowin.application.messages import Batch, Call, PrivateUpdate, Update
from hellowin.application.ports import RoomPorts
from hellowin.application.rooms.traits import FIRST_ROOM
from hellowin.application.ticker.loaded_room import LoadedRoom
from hellowin.application.ticker.records import RecordKeeper
from hellowin.domain.engine.loop import TICK_MS
from hellowin.domain.engine.screens.own_views import PLAYERS_AT_ONCE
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

SENDERS, BATCH_S = 8, 0.01
WARM_UP_S, SECONDS = 2, 6
# Redis rewrites its log in another process. With no third core for that, it stops Redis and the generator.
NO_REWRITES = "--auto-aof-rewrite-percentage", "0"


async def seat(room: RoomPorts, players: list[str]) -> None:
    """Store a room in which these have registered."""
    tuning = Tuning(scene_stage_max=(4, 8, 11), max_players=len(players))
    game = Game(classic().show, tuning, LockstepPolicy(), Random(0))
    loaded = at_once(LoadedRoom.loading("bench", game, await room.store.load(), _now, set()))
    loaded.room.online = dict.fromkeys(players, False)
    for first in range(0, len(players), 400):
        calls = [Call(it, Register(f"Guest {it[-6:]}")) for it in players[first : first + 400]]
        loaded.room.record.head_count = len(players)
        cycle = loaded.cycle([Batch("bench", 0, calls)], None, max(_now(), loaded.room.now + 4))
        assert cycle
        assert await room.lease.hold("bench")
        assert await room.store.commit("bench", cycle[0])
    await room.lease.release("bench")


class Sender:
    """Stands for a web process. It sends on schedule, whatever the answers do, so that a stall shows."""

    def __init__(self, room: RoomPorts, place: int, players: list[str]) -> None:
        self.name, self._room, self._place, self._players = f"sender{place}", room, place, players
        random = Random(place)
        self._calls = [Call(random.choice(players), Click(random.choice(PUMPKINS))) for _ in range(100_000)]
        self._number = 0
        self.due_at: dict[int, float] = {}
        self.waits: list[float] = []

    async def greet(self, seconds: int) -> None:
        for second in range(seconds):
            await self._push([], joined={} if second else dict.fromkeys(self._players, False))
            await asyncio.sleep(1)

    async def click(self, size: int) -> None:
        began = time.monotonic() + self._place * BATCH_S / SENDERS
        for turn in range(round((WARM_UP_S + SECONDS) / BATCH_S)):
            await asyncio.sleep(began + turn * BATCH_S - time.monotonic())
            if turn * BATCH_S >= WARM_UP_S:
                self.due_at[self._number + 1] = began + turn * BATCH_S
            first = turn * size % (len(self._calls) - size)
            await self._push(self._calls[first : first + size], joined={})

    def take(self, _update: Update, mail: PrivateUpdate | None) -> None:
        answered = (self.due_at.pop(number, None) for number in (mail.answers if mail else ()))
        self.waits += [time.monotonic() - due for due in answered if due]

    async def _push(self, calls: list[Call], joined: dict[str, bool]) -> None:
        self._number += 1
        assert await self._room.queue.push(Batch(self.name, self._number, calls, joined=joined)), "the queue is full"


async def measure(per_s: int, crowd: int, *, rewrites: bool) -> None:
    players, size = [f"player{number:07}" for number in range(crowd)], round(per_s * BATCH_S / SENDERS)
    with rig() as bench:
        url = bench.redis(GENERATOR_CORE, () if rewrites else NO_REWRITES)
        async with open_backend(bench.folder, url) as backend:
            await seat(room := backend.room(FIRST_ROOM), players)
            senders = [Sender(room, place, players[place::SENDERS]) for place in range(SENDERS)]
            timed = senders[0]
            following = asyncio.create_task(room.feed.follow(timed.name, timed.take, lambda: None))
            settings = {"scene_stage_max": "4,8,11", "max_players": str(crowd)}
            ticker = bench.start(Server(bench.folder, role="ticker", redis_url=url, **settings))
            # A ticker that has just loaded a room first tells each player their own views again.
            settle_s = 4 + crowd // 20_000 + crowd * TICK_MS // PLAYERS_AT_ONCE // 1000
            await asyncio.gather(*(sender.greet(settle_s) for sender in senders))
            before_s = cpu_s(ticker)
            await asyncio.gather(*(sender.click(size) for sender in senders))
            while await room.queue.depth() or timed.due_at:
                await asyncio.sleep(0.1)
            busy = (cpu_s(ticker) - before_s) / (WARM_UP_S + SECONDS)
            following.cancel()
            stored = RecordKeeper.read(await room.store.load()).head.room.round.figures["clicks"]
    sent = size * SENDERS * round((WARM_UP_S + SECONDS) / BATCH_S)
    latencies = (f"{percentile(timed.waits, share) * 1000:.0f} ms" for share in (0.5, 0.99))
    row(f"{per_s:,}", f"{crowd:,}", *latencies, f"{busy:.0%}", f"{stored:,} of {sent:,}")


def _now() -> int:
    return time.time_ns() // 1_000_000


@click.command(help=__doc__)
@click.argument("rates", type=int, nargs=-1)
@click.option("--players", type=click.IntRange(SENDERS), default=25_000, show_default=True)
@click.option("--rewrites", is_flag=True, help="Let Redis rewrite its log, on the core that it shares.")
def main(rates: tuple[int, ...], players: int, rewrites: bool) -> None:
    header("Clicks a second", "Players", "p50 to the feed", "p99", "Ticker's core", "Stored")
    for per_s in rates or (100_000, 150_000, 200_000):
        uvloop.run(measure(per_s, players, rewrites=rewrites))


if __name__ == "__main__":
    main()
