"""One crowd on one server: everyone clicks, some watch, and the figures say whether the server held them."""

import asyncio
import math
import time
from dataclasses import dataclass
from random import Random

import psutil

from hellowin.domain.mechanics.ritual.spots import PUMPKINS
from ops.bench.support.rig import Rig, percentile
from ops.bench.versus.players import Player
from ops.bench.versus.servers import GameServer

CLICKS_PER_S = 2
WATCHERS = 40
SETTLE_S, WARM_UP_S, SECONDS, DRAIN_S = 2, 2, 6, 1.5
P99_LIMIT_MS, REPLY_P99_LIMIT_MS = 150, 250


@dataclass
class Trial:
    """Latency runs from when a click was due until a watcher is shown a total that includes it.

    The three `_cpu` figures are shares of one core. `stolen_cpu` is what the hypervisor took.
    """

    players: int
    p50_ms: float
    p99_ms: float
    reply_p99_ms: float
    miscounted: int
    dropped: int
    starved: int
    misanswered: int
    kb_per_phone_s: float
    server_cpu: float
    generator_cpu: float
    stolen_cpu: float
    server_mb: int

    @property
    def holds(self) -> bool:
        faults = self.miscounted or self.dropped or self.starved or self.misanswered
        return self.p99_ms <= P99_LIMIT_MS and self.reply_p99_ms <= REPLY_P99_LIMIT_MS and not faults


async def play(rig: Rig, server: GameServer, count: int, rooms: int) -> Trial:
    players = await _fill(server, count, rooms)
    await asyncio.sleep(SETTLE_S)
    watchers = Random(1).sample(players, min(WATCHERS, count))
    for watcher in watchers:
        watcher.sightings = []
    for player in players:
        player.frames = 0

    before = _cpu_s(rig)
    due = await _click(players, rooms)
    server_cpu, generator_cpu, stolen_cpu = (
        round((now - then) / (WARM_UP_S + SECONDS), 2) for now, then in zip(_cpu_s(rig), before, strict=True)
    )
    await asyncio.sleep(DRAIN_S)

    warm_up_clicks = WARM_UP_S * CLICKS_PER_S * count // rooms
    watched = [(due[it.number % rooms], it.sightings or []) for it in watchers]
    delays_s = [delay for clicks, seen in watched for delay in _delays_s(clicks, seen)[warm_up_clicks:]]
    waits_s = [wait for it in players for wait in it.reply_waits_s[WARM_UP_S * CLICKS_PER_S :]]
    fewest_frames = min(len(due[0]) - warm_up_clicks, SECONDS * 1000 / P99_LIMIT_MS)  # fewer could not meet the limit
    return Trial(
        players=count,
        p50_ms=round(percentile(delays_s, 0.5) * 1000, 1),
        p99_ms=round(percentile(delays_s, 0.99) * 1000, 1),
        reply_p99_ms=round(percentile(waits_s or [0], 0.99) * 1000, 1),
        miscounted=max(abs(len(clicks) - max((total for _, total in seen), default=0)) for clicks, seen in watched),
        dropped=sum(it.dropped for it in players),
        starved=sum(it.frames < fewest_frames for it in players),
        misanswered=sum(len(it.unanswered) + it.wrong_replies for it in players),
        kb_per_phone_s=round(
            sum(it.received_bytes for it in watchers) / len(watchers) / (WARM_UP_S + SECONDS) / 1000, 1
        ),
        server_cpu=server_cpu,
        generator_cpu=generator_cpu,
        stolen_cpu=stolen_cpu,
        server_mb=rig.memory_mb(),
    )


async def _fill(server: GameServer, count: int, rooms: int) -> list[Player]:
    opened = await asyncio.gather(*map(server.open_room, range(rooms)))
    numbers = iter(range(count))

    async def join_some() -> list[Player]:
        return [await server.join(opened[number % rooms], number) for number in numbers]

    return [it for some in await asyncio.gather(*(join_some() for _ in range(server.joins_at_once))) for it in some]


async def _click(players: list[Player], rooms: int) -> list[list[float]]:
    """On a schedule that no answer holds back. Returns when each room's clicks were due."""
    order, due = Random(2).sample(players, len(players)), [list[float]() for _ in range(rooms)]
    step_s, began_s, sent = 1 / (len(players) * CLICKS_PER_S), time.monotonic(), 0
    while (elapsed_s := time.monotonic() - began_s) < WARM_UP_S + SECONDS:
        for number in range(sent, sent := int(elapsed_s / step_s) + 1):
            player = order[number % len(order)]
            due[player.number % rooms].append(began_s + number * step_s)
            player.click(PUMPKINS[number % len(PUMPKINS)])
        await asyncio.sleep(0.002)
    return due


def _delays_s(due: list[float], sightings: list[tuple[float, int]]) -> list[float]:
    """Each click's delay for one watcher, which is infinite if it was never shown."""
    delays: list[float] = []
    for seen_s, total in sightings:
        delays += [seen_s - due_s for due_s in due[len(delays) : total]]
    return delays + [math.inf] * (len(due) - len(delays))


def _cpu_s(rig: Rig) -> tuple[float, float, float]:
    return rig.cpu_s(), time.process_time(), psutil.cpu_times().steal
