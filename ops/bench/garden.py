"""Benchmarks of the gardens. Each prints its figures and stops by itself; docs/garden.md says what they mean."""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from copy import deepcopy
from functools import partial
from itertools import count, islice, takewhile
from random import Random
from typing import Any

import click
import dramatiq
import msgspec
import psutil
import uvloop
from dramatiq.brokers.redis import RedisBroker
from dramatiq.brokers.stub import StubBroker
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from hellowin.application.gardens.answers import answer_call
from hellowin.application.gardens.desk import PLAYERS_PER_JOB
from hellowin.application.gardens.transact import Change, transact
from hellowin.domain.garden.account import RETRY_MS, Account
from hellowin.domain.garden.actions import Chore, Harvest, Plant, Water
from hellowin.domain.garden.catalogue import CATALOGUE, Seed
from hellowin.domain.garden.commands import GardenCall, GetGarden, RunNow, SubmitBatch
from hellowin.domain.garden.rules import Garden, apply, new_garden
from hellowin.entrypoints.gardens import GardenStore, declare_garden_actor, open_garden_store
from ops.bench.rig import rig

START = 1_800_000_000_000
TAP_MS = (300, 700)
IDLE_REFRESH_MS = 15_000  # as in public/js/garden/drawer.js
LONGEST_WAIT = "ms at most from a last batch to its settled garden"
STYLES = {"quickest seed": CATALOGUE.seeds[:1], "any seed": CATALOGUE.seeds}


def chores(garden: Garden, now: int, seeds: Sequence[Seed], random: Random) -> Iterator[Chore]:
    """An attentive player, who taps about twice a second whenever a plot needs something. Never ends."""
    garden = deepcopy(garden)
    while True:
        now += random.randint(*TAP_MS)
        affordable = [seed for seed in seeds if seed.cost <= garden.candy]
        for plot, crop in enumerate(garden.plots):
            if crop and now >= crop.ready_at:
                chore: Chore = Harvest(plot, now)
            elif crop and not crop.watered:
                chore = Water(plot, now)
            elif not crop and affordable:
                chore = Plant(plot, random.choice(affordable).id, now)
            else:
                continue
            apply(garden, chore, now)
            yield chore
            break


def batched(play: Iterator[Chore]) -> Iterator[tuple[int, SubmitBatch]]:
    """Each batch and when it leaves, by the phone's rule: when it is full or old."""
    numbers, batch = count(1), []
    for chore in play:
        if batch and chore.at >= batch[0].at + CATALOGUE.batch_ms:
            yield batch[0].at + CATALOGUE.batch_ms, SubmitBatch(0, next(numbers), batch)
            batch = []
        batch.append(chore)
        if len(batch) == CATALOGUE.batch_commands:
            yield chore.at, SubmitBatch(0, next(numbers), batch)
            batch = []
    if batch:
        yield batch[0].at + CATALOGUE.batch_ms, SubmitBatch(0, next(numbers), batch)


def serve(store: GardenStore, player: str, now: int, call: GardenCall) -> tuple[Any, int]:
    """Answer one call as web does. Returns the reply and the number of records written."""
    change = Change(player, partial(answer_call, call, now), now)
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
        broker = RedisBroker(url=url) if url else StubBroker()
        offer = declare_garden_actor(broker, store)
        for name in names:
            serve(store, name, START, GetGarden())
            serve(store, name, batch[-1].at, SubmitBatch(0, 1, batch))
        for start in range(0, players, per_job):
            offer(names[start : start + per_job])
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


class Phone(WSListener):
    """Makes one call at a time, and parses only the frames that hold a reply."""

    def on_ws_connected(self, transport: WSTransport) -> None:
        self.transport = transport
        self.reply: asyncio.Future[dict[str, Any]] | None = None

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        payload = frame.get_payload_as_bytes()
        if b'"ping"' in payload:
            transport.send(WSMsgType.TEXT, b'{"id":0,"method":"time"}')
        if self.reply and b'"replies"' in payload:
            for reply in msgspec.json.decode(payload).get("replies", []):
                if reply["id"] and not self.reply.done():
                    self.reply.set_result(reply)

    async def call(self, method: str, **data: object) -> dict[str, Any]:
        self.reply = asyncio.get_running_loop().create_future()
        self.transport.send(WSMsgType.TEXT, msgspec.json.encode({"id": 1, "method": method, "data": data}))
        return await asyncio.wait_for(self.reply, 20)


async def garden_for(url: str, number: int, seconds: int, idle: bool, tally: Counter[str]) -> None:
    await asyncio.sleep(Random(number).uniform(0, CATALOGUE.batch_ms / 1000))
    transport, phone = await ws_connect(Phone, url, websocket_handshake_timeout=20)
    await phone.call("connect", playerSecret=secrets.token_hex(16))
    await phone.call("register", name=f"Gardener {number}")
    if idle:
        await asyncio.sleep(seconds)
    else:
        garden = msgspec.convert((await phone.call("garden.state"))["garden"], Garden)
        start, began = (await phone.call("time"))["now"], time.monotonic()
        endless = chores(garden, start, STYLES["quickest seed"], Random(number))
        for sent, batch in takewhile(lambda timed: timed[0] < start + seconds * 1000, batched(endless)):
            await asyncio.sleep(began + (sent - start) / 1000 - time.monotonic())
            reply = await phone.call("garden.submit", revision=0, batch=batch.batch, commands=batch.commands)
            tally.update({"batches": 1, "commands": len(batch.commands)} if reply["ok"] else [reply["error"]])
        asked = time.monotonic()
        while (reply := await phone.call("garden.state")).get("error") == "wait" and time.monotonic() < asked + 20:
            await asyncio.sleep(RETRY_MS / 1000)
        tally[LONGEST_WAIT] = max(tally[LONGEST_WAIT], round((time.monotonic() - asked) * 1000))
        tally.update({"failed batches": reply["garden"]["revision"]} if reply["ok"] else [reply["error"]])
        await asyncio.sleep(began + seconds - time.monotonic())
    tally["gardeners"] += 1
    transport.disconnect()


@main.command()
@click.option("--url", default="ws://127.0.0.1:8080/ws", show_default=True)
@click.option("--gardeners", type=click.IntRange(1, 10_000), default=1000, show_default=True)
@click.option("--seconds", type=click.IntRange(1, 600), default=60, show_default=True)
@click.option("--idle", is_flag=True, help="Join but do not garden: the control, since a socket has a cost of its own.")
def play(url: str, gardeners: int, seconds: int, idle: bool) -> None:
    """Garden flat out on a running server. The players join over the first ten seconds."""
    tally = Counter[str]()

    async def everyone() -> None:
        await asyncio.gather(*(garden_for(url, number, seconds, idle, tally) for number in range(gardeners)))

    uvloop.run(everyone())
    click.echo(", ".join(f"{total} {name}" for name, total in tally.items()))


if __name__ == "__main__":
    main()
