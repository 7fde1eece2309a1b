"""The two sets of adapters, and the choice between them."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ...adapters.backup_folder import BackupFiles
from ...adapters.embedded.awake import LocalRooms
from ...adapters.embedded.blobs import SqliteBlobs
from ...adapters.embedded.channels import LocalClaims
from ...adapters.embedded.directory import SqliteDirectory
from ...adapters.embedded.lease import folder_lock
from ...adapters.embedded.storage import SqliteStorage
from ...application.backups.ports import Stores
from ...application.gardens.store import GardenStore
from ...application.messages import batch_decoder
from ...application.migration.upgrade import upgraded
from ...application.ports import BlobStore, Claims, RoomPorts, Storage, Upgrade
from ...application.rooms.ports import AwakeRooms, RoomDirectory
from ...settings.content import load_catalog, load_content
from ...settings.variables import Settings, game_of


@dataclass(frozen=True)
class Backend:
    """What all rooms share. `room` gives the ports of a room by its id.

    `secret` is the generated moderator secret, which lives in the store so that all processes agree.
    """

    room: Callable[[str], RoomPorts]
    directory: RoomDirectory
    awake: AwakeRooms
    blobs: BlobStore
    claims: Claims
    storage: Storage
    secret: str
    warn_of_unsafe_settings: Callable[[], Awaitable[None]] | None = None


def open_backend(
    folder: Path, redis_url: str | None, *, create: bool = True, upgrade: Upgrade = upgraded
) -> AbstractAsyncContextManager[Backend]:
    """Only a command may create the room: a child that is restarted must not. Raises `StartupError`."""
    fresh_secret = secrets.token_urlsafe(18) if create else None
    return (
        _on_redis(folder, redis_url, fresh_secret, upgrade) if redis_url else _embedded(folder, fresh_secret, upgrade)
    )


def backend_for(settings: Settings, *, create: bool) -> AbstractAsyncContextManager[Backend]:
    return open_backend(settings.folder, settings.redis_url, create=create, upgrade=upgrade_for(settings))


def stores_of(settings: Settings, backend: Backend, gardens: GardenStore) -> Stores:
    folder, upgrade = BackupFiles(settings.folder), upgrade_for(settings)
    return Stores(backend.storage, backend.directory, backend.room, backend.blobs, gardens, folder, upgrade)


def upgrade_for(settings: Settings) -> Upgrade:
    """The settings say which act each of format 1's scenes was."""

    def scenes() -> tuple[str, ...]:
        content = load_content(settings.show)
        show = game_of(content, settings).adapted_show
        return tuple(act.name for act in show.acts[: show.final_scene])

    return partial(upgraded, scenes=scenes)


@asynccontextmanager
async def _embedded(folder: Path, fresh_secret: str | None, upgrade: Upgrade) -> AsyncIterator[Backend]:
    storage = SqliteStorage(folder)
    secret = await storage.prepare(fresh_secret, upgrade)
    with closing(storage):
        rooms, directory = LocalRooms(storage.database, folder_lock(folder)), SqliteDirectory(storage.database)
        yield Backend(rooms.ports, directory, rooms, SqliteBlobs(storage.database), LocalClaims(), storage, secret)


@asynccontextmanager
async def _on_redis(folder: Path, url: str, fresh_secret: str | None, upgrade: Upgrade) -> AsyncIterator[Backend]:
    # redis-py is slow to import, and the embedded back end does without it.
    from ...adapters.redis.blobs import RedisBlobs
    from ...adapters.redis.client import connect
    from ...adapters.redis.directory import RedisAwakeRooms, RedisDirectory
    from ...adapters.redis.lease import RedisClaims, RedisLease
    from ...adapters.redis.shared_reader import SharedReader
    from ...adapters.redis.storage import RedisStorage
    from ...adapters.redis.streams import RedisFeed, RedisQueue

    async with connect(url) as redis:
        with closing(RedisStorage(redis, folder)) as storage:
            batches, reader = batch_decoder(load_catalog().methods), SharedReader(redis)

            def ports(room: str) -> RoomPorts:
                queue, feed = RedisQueue(redis, reader, room, batches), RedisFeed(redis, reader, room)
                return RoomPorts(RedisLease(redis, room), storage.store_of(room), queue, feed)

            secret = await storage.prepare(fresh_secret, upgrade)
            shared = RedisDirectory(redis), RedisAwakeRooms(redis), RedisBlobs(redis), RedisClaims(redis), storage
            yield Backend(ports, *shared, secret, storage.warn_of_unsafe_settings)
