"""A long evening of bots that come, play and go, to show that nothing grows: `python -m ops.bench.soak --help`."""

import asyncio
import random
import secrets
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

import click
from redis import Redis

from hellowin.client import Client
from ops.bench.rig import header, row
from tests.support.processes import SECRET, RedisServer, Server

VISIT_S, TURN_S, PART_S = (20, 100), 8, 20
NEWCOMERS, GARDENERS = 0.3, 0.15
PARTS = [{"scene": 0}, {"scene": 1}, {"scene": 2}, {"scene": 3}, {"scene": 4, "step": 2}]


class Crowd:
    def __init__(self, host: Client) -> None:
        self.host = host
        self.outcomes: Counter[str] = Counter()
        self.identities = self.visits = 0

    async def attend(self) -> None:
        """One seat, visit after visit. A passer-by only registers, so that the room can later forget them."""
        await asyncio.sleep(random.uniform(0, VISIT_S[0]))
        regular, gardener = secrets.token_hex(16), random.random() < GARDENERS
        self.identities += 1
        while True:
            passing = random.random() < NEWCOMERS
            self.identities += passing
            self.visits += 1
            try:
                async with Client(self.host.url, player_secret=None if passing else regular, follow=self.host) as bot:
                    await self._call(bot, "register", name=f"Guest {self.visits}")
                    for _ in range(1 if passing else random.randint(*VISIT_S) // TURN_S):
                        await asyncio.sleep(random.uniform(0, 2 * TURN_S))
                        if not passing:
                            await (self._garden if gardener and random.random() < 0.5 else self._play)(bot)
            except ConnectionError:
                self.outcomes["could not join"] += 1
                await asyncio.sleep(1)

    async def lead(self) -> None:
        for number in count():
            await self._call(self.host, "jump", round=self.host.state.round, **PARTS[number % len(PARTS)])
            await asyncio.sleep(PART_S)

    async def _play(self, bot: Client) -> None:
        await self._call(bot, "move", x=random.uniform(0, 100), y=random.uniform(0, 100))
        await self._call(bot, "click", element=f"pumpkin-{random.randint(1, 18)}")
        if bot.state.scene == 0:
            await self._call(bot, "bar.take")

    async def _garden(self, bot: Client) -> None:
        reply = await bot.call("garden.state")
        if reply.ok:
            garden, plot = reply["garden"], {"plot": 0, "at": bot.now()}
            chore = {"type": "harvest"} if garden["plots"][0] else {"type": "plant", "seed": "corn"}
            batch = {"revision": garden["revision"], "batch": garden["batch"] + 1, "commands": [chore | plot]}
            await self._call(bot, "garden.submit", **batch)

    async def _call(self, bot: Client, method: str, **data: object) -> None:
        self.outcomes[(await bot.call(method, **data)).error or "ok"] += 1


def sample(server: Server, redis: RedisServer | None) -> list[object]:
    family, in_redis = server.family(), []
    if redis:
        with Redis.from_url(redis.url) as client:
            in_redis = [round(client.info()["used_memory"] / 2**20, 1), client.dbsize(), folder_mb(redis.folder)]
    memory_mb = sum(it.memory_info().rss for it in family) >> 20
    return [memory_mb, sum(it.num_fds() for it in family), folder_mb(server.settings["data_dir"]), *in_redis]


def folder_mb(folder: Path) -> float:
    size = 0
    for path in folder.rglob("*"):
        with suppress(FileNotFoundError):  # Redis replaces its files as it compacts them
            size += path.stat().st_size
    return round(size / 2**20, 1)


async def watch(server: Server, redis: RedisServer | None, bots: int, minutes: int) -> None:
    async with Client(server.url, moderator_secret=SECRET) as host, asyncio.TaskGroup() as group:
        crowd, began = Crowd(host), time.monotonic()
        tasks = [group.create_task(it) for it in (crowd.lead(), *(crowd.attend() for _ in range(bots)))]
        in_redis = ["Redis MB", "Redis keys", "Redis files MB"] if redis else []
        header("Minute", "Round", "Visits", "Identities", "Memory MB", "Descriptors", "Folder MB", *in_redis)
        for minute in range(1, minutes + 1):
            await asyncio.sleep(began + 60 * minute - time.monotonic())
            row(minute, host.state.round, crowd.visits, crowd.identities, *sample(server, redis))
        print(f"\nReplies: {dict(crowd.outcomes)}", flush=True)
        for task in tasks:
            task.cancel()


@click.command(context_settings={"show_default": True})
@click.option("--redis/--embedded", "with_redis", default=True)
@click.option("--bots", type=click.IntRange(1, 10_000), default=1000)
@click.option("--minutes", type=click.IntRange(1, 240), default=30)
def soak(with_redis: bool, bots: int, minutes: int) -> None:
    """Print the server's memory, descriptors and storage once a minute."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        redis = RedisServer(Path(folder, "redis")) if with_redis else None
        server = Server(Path(folder), redis_url=redis and redis.url, max_players=bots * 3 // 2)
        for process in filter(None, (redis, server)):
            stack.callback(process.kill)
            process.start()
        stack.callback(lambda: print(f"\nThe server's log:\n{server.log}"))
        asyncio.run(watch(server, redis, bots, minutes))


if __name__ == "__main__":
    soak()
