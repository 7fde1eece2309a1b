"""The two sets of adapters, and the choice between them."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from ..adapters.embedded.channels import LocalClaims, LocalFeed, LocalQueue
from ..adapters.embedded.lease import FolderLease
from ..adapters.embedded.store import SqliteRoomStore
from ..adapters.redis.client import connect
from ..adapters.redis.lease import RedisClaims, RedisLease
from ..adapters.redis.store import RedisRoomStore
from ..adapters.redis.streams import RedisFeed, RedisQueue
from ..application.ports import Claims, CommandQueue, EventFeed, Lease, RoomStore


@dataclass(frozen=True)
class Backend:
    """`secret` is the generated moderator secret, which lives in the store so that all processes agree."""

    lease: Lease
    store: RoomStore
    queue: CommandQueue
    feed: EventFeed
    claims: Claims
    secret: str


@asynccontextmanager
async def open_backend(folder: Path, redis_url: str | None, *, create: bool = True) -> AsyncIterator[Backend]:
    """Only a command may create the room: a child that is restarted must not. Raises `StartupError`."""
    fresh_secret = secrets.token_urlsafe(18) if create else None
    if redis_url is None:
        lease, queue, feed = FolderLease(folder), LocalQueue(), LocalFeed()
        sqlite = SqliteRoomStore(folder, lease, queue, feed)
        try:
            yield Backend(lease, sqlite, queue, feed, LocalClaims(), await sqlite.prepare(fresh_secret))
        finally:
            sqlite.close()
    else:
        async with connect(redis_url) as redis:
            store = RedisRoomStore(redis)
            secret = await store.prepare(fresh_secret)
            yield Backend(RedisLease(redis), store, RedisQueue(redis), RedisFeed(redis), RedisClaims(redis), secret)
