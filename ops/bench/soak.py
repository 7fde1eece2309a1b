"""A long evening of bots that come, play and go, to show that nothing grows: `python -m ops.bench.soak --help`."""

import asyncio
import tempfile
from contextlib import ExitStack, suppress
from itertools import cycle
from pathlib import Path

import click
from redis import Redis

from hellowin.client import Client
from ops.bench import gardeners
from ops.bench.support.rig import header, report_of, row, start_load
from tests.support.processes import SECRET, RedisServer, Server

PART_S, RAMP_S, STAY_S = 20, 20, 35
GARDENERS = 0.15
PARTS = [{"scene": 0}, {"scene": 1}, {"scene": 2}, {"scene": 3}, {"scene": 4, "step": 2}]
# Some of the parts are quiet, so no least load is asked for.
CROWD = ("--ramp", str(RAMP_S), "--storm", f"30%@{RAMP_S + 5}", "--rate", "0.5", "--min-load", "0")


async def lead(host: Client) -> None:
    for part in cycle(PARTS):
        await host.call("jump", round=host.state.round, **part)
        await asyncio.sleep(PART_S)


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
    """Each run of `hellowin load` takes about a minute, and brings players whom the room has never seen."""
    scenario = ("--scenario", gardeners.__file__, "--min-load", "0")
    gardening = start_load(server, max(1, round(bots * GARDENERS)), 60 * minutes, *scenario)
    async with Client(server.url, moderator_secret=SECRET) as host, asyncio.TaskGroup() as group:
        leading = group.create_task(lead(host))
        in_redis = ["Redis MB", "Redis keys", "Redis files MB"] if redis else []
        header("Minute", "Round", "Joined", "p99, ms", "Memory MB", "Descriptors", "Folder MB", *in_redis, "Failures")
        for minute in range(1, minutes + 1):
            with start_load(server, bots, STAY_S, *CROWD) as load:
                await asyncio.sleep(RAMP_S + STAY_S / 2)
                used = sample(server, redis)
                report = await asyncio.to_thread(report_of, load)
            failures = "; ".join(report["failures"]) or "none"
            row(minute, host.state.round, report["joined"], report["replies"]["p99_ms"], *used, failures)
        leading.cancel()
    print(f"\nGardens: {report_of(gardening)['checks']}", flush=True)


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
