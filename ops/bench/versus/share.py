"""One web process with its share of a room of 100,000, while the feed carries the answers of all the others too.

The web process has a core to itself. Two cores cannot also play the other 90,000, so one sender stands in for them.
Of their clicks, the one in ten that earns a point has an answer in the feed. The sender makes that many, on a locked
element, so the feed is as full as the whole room's and the total stays that of the real sockets.
"""

import asyncio
import time
from itertools import count

import click
import uvloop

from hellowin.application.messages import Batch, Call
from hellowin.application.ports import CommandQueue
from hellowin.application.rooms.traits import FIRST_ROOM
from hellowin.domain.engine.players.scores import TAPS_PER_POINT
from hellowin.domain.mechanics.ritual.wire import Click
from hellowin.entrypoints.composition.backends import open_backend
from ops.bench.support.rig import GENERATOR_CORE, Rig, header, rig, row
from ops.bench.versus.servers import Hellowin
from ops.bench.versus.trial import CLICKS_PER_S, Trial, play
from tests.support.processes import Server

ROOM = 100_000
BATCH_S = 0.01


async def stand_in(queue: CommandQueue, players: int) -> None:
    calls = [Call(None, Click("circle"))] * round(players * CLICKS_PER_S / TAPS_PER_POINT * BATCH_S)
    began_s = time.monotonic()
    for number in count(1):
        await queue.push(Batch("others", number, calls))
        await asyncio.sleep(began_s + number * BATCH_S - time.monotonic())


async def measure(bench: Rig, sockets: int) -> Trial:
    url = bench.redis(GENERATOR_CORE)
    for role in ("ticker", "worker"):
        bench.start(Server(bench.folder, role=role, redis_url=url), GENERATOR_CORE)
    web = bench.start(Server(bench.folder, role="web", redis_url=url))
    web.wait_until(lambda: web.answers("/readyz"), "the room")
    bench.processes = [web]  # whose CPU and memory the trial reports
    async with open_backend(bench.folder, url) as backend, asyncio.TaskGroup() as group:
        others = group.create_task(stand_in(backend.room(FIRST_ROOM).queue, ROOM - sockets))
        trial = await play(bench, Hellowin(web), sockets, rooms=1)
        others.cancel()
    return trial


@click.command(help=__doc__)
@click.argument("shares", type=click.IntRange(1, ROOM), nargs=-1)
def main(shares: tuple[int, ...]) -> None:
    header("Sockets", "Holds", "p99", "The web process's core", "Memory", "Generator's core")
    for sockets in shares or (5000, 6250):
        with rig() as bench:
            it = uvloop.run(measure(bench, sockets))
        cores = f"{it.server_cpu:.0%}", f"{it.server_mb} MB", f"{it.generator_cpu:.0%}"
        row(f"{sockets:,}", "yes" if it.holds else "no", f"{it.p99_ms:.0f} ms", *cores)


if __name__ == "__main__":
    main()
