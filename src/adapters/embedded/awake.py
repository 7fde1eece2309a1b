"""The ports of the rooms that are in use, inside one event loop."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from weakref import WeakValueDictionary

from filelock import BaseFileLock

from ...application.ports import RoomPorts
from ...application.rooms.ports import MANY_ROOMS, Survey
from ...application.shared_timers import SharedTimers
from .channels import LocalFeed, LocalQueue
from .database import Database
from .group_commit import GroupCommit
from .lease import FolderLease
from .store import SqliteRoomStore


class LocalRooms:
    """A room's queue and feed last for as long as it is awake, or somebody holds its ports."""

    def __init__(self, database: Database, lock: BaseFileLock) -> None:
        self._database = database
        self._group = GroupCommit(database, lambda: len(self._awake) >= MANY_ROOMS)
        self._lock = lock
        self._timers = SharedTimers()
        self._held: WeakValueDictionary[str, SqliteRoomStore] = WeakValueDictionary()
        self._awake: dict[str, SqliteRoomStore] = {}
        self._woken = asyncio.Event()

    def ports(self, room: str) -> RoomPorts:
        store = self._held.get(room) or self._open(room)
        return RoomPorts(store.lease, store, store.queue, store.feed)

    async def survey(self, ticker: str, wait_s: float, always_awake: Sequence[str] = ()) -> Survey:
        for room in always_awake:
            self._wake(self._held.get(room) or self._open(room))
        with suppress(TimeoutError):
            async with asyncio.timeout(wait_s):
                await self._woken.wait()
        self._woken.clear()
        return Survey([code for code, store in self._awake.items() if not store.lease.holder], len(self._awake))

    async def put_to_sleep(self, code: str) -> None:
        if (store := self._awake.get(code)) and not (await store.queue.depth() and store.exists()):
            del self._awake[code]

    def _open(self, room: str) -> SqliteRoomStore:
        queue = LocalQueue(lambda: self._wake(store), self._timers)  # so whoever holds the queue holds the rest
        store = self._held[room] = SqliteRoomStore(
            self._database, self._group, room, FolderLease(self._lock), queue, LocalFeed()
        )
        return store

    def _wake(self, store: SqliteRoomStore) -> None:
        if store.room not in self._awake:
            self._awake[store.room] = store
            self._woken.set()
