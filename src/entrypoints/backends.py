"""The two sets of adapters, and the choice between them."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, closing
from dataclasses import dataclass
from pathlib import Path

from ..adapters.embedded.channels import LocalClaims, LocalFeed, LocalQueue
from ..adapters.embedded.lease import FolderLease
from ..adapters.embedded.store import SqliteRoomStore
from ..application.ports import Claims, CommandQueue, EventFeed, Lease, RoomStore
from .content import load_catalog


@dataclass(frozen=True)
class Backend:
    """`secret` is the generated moderator secret, which lives in the store so that all processes agree.

    `problems` gives sentences for the host about the store, and never raises.
    """

    lease: Lease
    store: RoomStore
    queue: CommandQueue
    feed: EventFeed
    claims: Claims
    secret: str
    problems: Callable[[], Awaitable[list[str]]]
    warn_of_unsafe_settings: Callable[[], Awaitable[None]] | None = None


def open_backend(folder: Path, redis_url: str | None, *, create: bool = True) -> AbstractAsyncContextManager[Backend]:
    """Only a command may create the room: a child that is restarted must not. Raises `StartupError`."""
    fresh_secret = secrets.token_urlsafe(18) if create else None
    return _on_redis(folder, redis_url, fresh_secret) if redis_url else _embedded(folder, fresh_secret)


@asynccontextmanager
async def _embedded(folder: Path, fresh_secret: str | None) -> AsyncIterator[Backend]:
    lease, queue, feed = FolderLease(folder), LocalQueue(), LocalFeed()
    store = SqliteRoomStore(folder, lease, queue, feed)
    secret = await store.prepare(fresh_secret)
    with closing(store):
        yield Backend(lease, store, queue, feed, LocalClaims(), secret, store.problems)


@asynccontextmanager
async def _on_redis(folder: Path, url: str, fresh_secret: str | None) -> AsyncIterator[Backend]:
    # redis-py is slow to import, and the embedded back end does without it.
    from ..adapters.redis.client import connect
    from ..adapters.redis.lease import RedisClaims, RedisLease
    from ..adapters.redis.store import RedisRoomStore
    from ..adapters.redis.streams import RedisFeed, RedisQueue

    async with connect(url) as redis:
        with closing(RedisRoomStore(redis, folder)) as store:
            ports = (
                RedisLease(redis),
                store,
                RedisQueue(redis, load_catalog().methods),
                RedisFeed(redis),
                RedisClaims(redis),
            )
            yield Backend(*ports, await store.prepare(fresh_secret), store.problems, store.warn_of_unsafe_settings)
