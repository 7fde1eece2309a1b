"""Benchmarks of the gardens. Each prints its figures and stops by itself."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import islice, takewhile
from random import Random
from typing import Any

import click
import dramatiq
import msgspec
import psutil
from dramatiq.brokers.redis import RedisBroker
from dramatiq.brokers.stub import StubBroker

from hellowin.application.gardens.answers import answer_call
from hellowin.application.gardens.service import PLAYERS_PER_JOB
from hellowin.application.gardens.store import GardenStore
from hellowin.application.gardens.transact import Change, transact
from hellowin.application.monitor import Monitor
from hellowin.application.rooms.traits import FIRST_ROOM
from hellowin.domain.garden.account import Account
from hellowin.domain.garden.catalogue import CATALOGUE
from hellowin.domain.garden.commands import GardenCall, GetGarden, RunNow, SubmitBatch
from hellowin.domain.garden.rules import new_garden
from hellowin.entrypoints.composition.gardens import declare_garden_actor, open_garden_store
from ops.bench.gardeners import STYLES, batched, chores
from ops.bench.support.rig import rig

START = 1_800_000_000_000
IDLE_REFRESH_MS = 15_000  # as in public/js/garden/drawer.js


def serve(store: GardenStore, player: str, now: int, call: GardenCall) -> tuple[Any, int]:
    """Answer one call as web does. Returns the reply and the number of records written."""
    change = Change(player, partial(answer_call, call, now), since_ms=START)
    writes = transact(store.shard_of(player), [change])
    if isinstance(change.outcome, Exception):
        raise change.outcome
    return change.outcome, len(writes)


@contextmanager
def scratch_store(redis: bool) -> Iterator[tuple[GardenStore, str | None]]:
    """An empty store in a temporary folder, on a private append-only Redis if asked."""
    with rig() as bench:
        url = bench.redis() if redis else None
        with closing(open_garden_store(bench.folder, [], url)) as store:
            yield store, url


def compare(store: GardenStore, style: str, players: int, minutes: int) -> dict[str, Counter[str]]:
    """Send the same play in batches and singly, in simulated time, and check that both end in the same garden."""
    end = START + minutes * 60_000
    tallies = {"batches": Counter[str](), "one at a time": Counter[str]()}
    for number in range(players):
        endless = chores(new_garden(START), START, STYLES[style], Random(number))
        played = list(takewhile(lambda chore: chore.at < end, endless))
        batches = list(batched(iter(played)))
        # Only the batching client is charged for these, though the other would need them to see a grant too.
        refreshes = [
            (at, GetGarden())
            for at in range(START + IDLE_REFRESH_MS, end, IDLE_REFRESH_MS)
            if not any(batch.commands[0].at <= at <= sent for sent, batch in batches)
        ]
        singles = [(chore.at, RunNow(str(chore.at), chore)) for chore in played]
        gardens = []
        for (way, tally), calls in zip(tallies.items(), ([*batches, *refreshes], singles), strict=True):
            player = f"{style} {way} {number}"
            tally["commands"] += len(played)
            for at, call in [(START, GetGarden()), *sorted(calls, key=lambda timed: timed[0])]:
                tally["requests"] += 1
                tally["writes"] += serve(store, player, at, call)[1]
                tally["writes"] += len(transact(store.shard_of(player), [Change(player, Account.settle)]))
            gardens.append(msgspec.structs.replace(serve(store, player, end, GetGarden())[0].garden, batch=0))
        if gardens[0] != gardens[1]:
            raise click.ClickException(f"the two ways ended in different gardens: {gardens}")
    return tallies


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.option("--players", type=click.IntRange(1, 1000), default=20, show_default=True)
@click.option("--minutes", type=click.IntRange(1, 60), default=10, show_default=True)
def traffic(players: int, minutes: int) -> None:
    """Requests and store writes for the same play, in batches and one command at a time."""
    with scratch_store(redis=False) as (store, _):
        for style in STYLES:
            tallies = compare(store, style, players, minutes)
            for way, tally in tallies.items():
                click.echo(f"{style}, {way}: " + ", ".join(f"{total} {name}" for name, total in tally.items()))
            click.echo(
                f"{style}: {tallies['one at a time']['requests'] / tallies['batches']['requests']:.1f}× fewer requests"
            )


@main.command()
@click.option("--players", type=click.IntRange(1, 100_000), default=10_000, show_default=True)
@click.option("--per-job", type=click.IntRange(1, PLAYERS_PER_JOB), default=10, show_default=True)
@click.option("--redis", is_flag=True, help="Use a private redis-server as store and broker, in place of SQLite.")
def settle(players: int, per_job: int, redis: bool) -> None:
    """How fast one worker process settles batches of 20, one to a player."""
    batch = list(islice(chores(new_garden(START), START, CATALOGUE.seeds[:1], Random(0)), 20))
    names = [f"player-{number}" for number in range(players)]
    with scratch_store(redis) as (store, url):
        broker = RedisBroker(url=url, middleware=[]) if url else StubBroker(middleware=[])  # unbounded, unlike ours
        offer = declare_garden_actor(broker, store, Monitor())
        for name in names:
            serve(store, name, batch[-1].at, SubmitBatch(0, 1, batch))
        for start in range(0, players, per_job):
            offer(names[start : start + per_job], FIRST_ROOM)
        worker = dramatiq.Worker(broker, worker_threads=2, worker_timeout=50)
        started, cpu_before = time.perf_counter(), cpu_seconds()
        worker.start()
        while store.counts()[0] and time.perf_counter() < started + 120:
            time.sleep(0.05)
        wall_s, cpu_s = time.perf_counter() - started, cpu_seconds() - cpu_before
        worker.stop()
        if any(store.counts()):
            raise click.ClickException(f"batches unsettled and failed: {store.counts()}")
    total = players * len(batch)
    click.echo(f"{total} commands: {total / wall_s:,.0f} a second, {total / cpu_s:,.0f} a CPU second (store included)")


def cpu_seconds() -> float:
    return time.process_time() + sum(sum(child.cpu_times()[:2]) for child in psutil.Process().children())


if __name__ == "__main__":
    main()
