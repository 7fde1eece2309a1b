"""Where the gardens' parts are put together."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

import dramatiq

from ...adapters.gardens.sqlite_shard import ADDRESS as SQLITE
from ...adapters.gardens.sqlite_shard import SqliteShard
from ...application.errors import StartupError, StoreError
from ...application.gardens.layout import Moved, adopt, move
from ...application.gardens.ports import Shard
from ...application.gardens.settle import settle
from ...application.gardens.store import GardenStore
from ...application.monitor import Monitor
from ...settings.variables import Settings

QUEUE = "gardens"


def open_gardens(settings: Settings) -> GardenStore:
    return open_garden_store(settings.folder, settings.garden_redis_urls, settings.redis_url)


def open_garden_store(data_dir: Path, redis_urls: Sequence[str], home_url: str | None = None) -> GardenStore:
    """The gardens on `redis_urls`, or else in the room's own database: `home_url`, or SQLite. Raises `StartupError`."""
    home = home_url or SQLITE
    addresses = redis_urls or [home]
    with _opening(data_dir, [home, *addresses]) as (shards, opened):
        store = adopt(shards[home], [shards[address] for address in addresses])
        opened.pop_all()
    if shards[home] not in store.all_shards:
        shards[home].close()
    return store


def move_gardens(
    data_dir: Path,
    old: Sequence[str],
    new: Sequence[str],
    home_url: str | None,
    *,
    force: bool,
    room: str | None = None,
) -> Moved:
    """Move one room's gardens, or else all, from one list of addresses to another. Raises `StartupError`."""
    home = home_url or SQLITE
    with _opening(data_dir, [home, *old, *new]) as (shards, _):
        return move(shards[home], [shards[each] for each in old], [shards[each] for each in new], room, force=force)


def declare_garden_actor(broker: dramatiq.Broker, store: GardenStore, monitor: Monitor) -> Callable[..., None]:
    """Declare the settling actor, and return the blocking function that offers it a room's players."""

    @dramatiq.actor(broker=broker, queue_name=QUEUE)
    def settle_gardens(players: list[str], trace: str | None, room: str) -> None:
        began_s = time.monotonic()
        settle(store.of_room(room), players)
        monitor.gardens_settled(len(players), trace, time.monotonic() - began_s)

    def offer(players: list[str], room: str) -> None:
        settle_gardens.send(players, monitor.gardens_offered(players), room)

    return offer


@contextmanager
def _opening(data_dir: Path, addresses: Sequence[str]) -> Iterator[tuple[dict[str, Shard], ExitStack]]:
    """One shard for each distinct address, closed on the way out unless the caller takes over the stack."""
    shards: dict[str, Shard] = {}
    try:
        with ExitStack() as opened:
            for address in dict.fromkeys(addresses):
                shards[address] = _open_shard(data_dir, address)
                opened.callback(shards[address].close)
            yield shards, opened
    except StoreError as error:
        raise StartupError(f"Cannot reach the gardens at {error}") from error


def _open_shard(data_dir: Path, address: str) -> Shard:
    if address == SQLITE:
        return SqliteShard(data_dir)
    from ...adapters.gardens.redis_shard import RedisShard  # redis-py is slow to import

    return RedisShard(address, data_dir)
