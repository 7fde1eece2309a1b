"""The queue, the feed and the claims, inside one event loop."""

import asyncio
import time
from collections import OrderedDict, deque
from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import Generic, TypeVar

from ...application.messages import Batch, PrivateUpdate, Update
from ...application.ports import CLAIM_MS, FEED_LENGTH, QUEUE_LENGTH, READ_AT_ONCE
from ...application.shared_timers import SharedTimers, resolve

Item = TypeVar("Item")


class _Stream(Generic[Item]):
    """Numbered items that a reader can wait for."""

    def __init__(self, length: int | None = None) -> None:
        self.items: deque[Item] = deque(maxlen=length)
        self.last = 0
        self._waiting: set[asyncio.Future[None]] = set()

    def add(self, item: Item) -> None:
        self.items.append(item)
        self.last += 1
        for waiting in self._waiting:
            resolve(waiting, None)

    async def read(self, after: int, patience: Callable[[], asyncio.Future[None]]) -> list[tuple[str, Item]]:
        """With nothing to read, it waits on the future that `patience` makes, which a new item resolves."""
        if after >= self.last or not self.items:
            self._waiting.add(waiting := patience())
            try:
                await waiting
            finally:
                self._waiting.remove(waiting)
        else:
            await asyncio.sleep(0)  # a reader with a backlog must not starve the loop
        unread = list(islice(reversed(self.items), self.last - after))[::-1]
        return [(str(place), item) for place, item in enumerate(unread[:READ_AT_ONCE], self.last - len(unread) + 1)]

    def trim(self, through: int) -> None:
        while len(self.items) > self.last - through:
            self.items.popleft()


class LocalQueue:
    def __init__(self, wake: Callable[[], None], timers: SharedTimers) -> None:
        self._timers = timers
        self._stream: _Stream[Batch] = _Stream()
        self._wake = wake

    async def push(self, batch: Batch) -> bool:
        if len(self._stream.items) >= QUEUE_LENGTH:
            return False
        self._stream.add(batch)
        self._wake()
        return True

    async def read(self, after: str | None, wait_s: float) -> list[tuple[str, Batch]]:
        return await self._stream.read(int(after or 0), partial(self._timers.after, wait_s))

    async def depth(self) -> int:
        return len(self._stream.items)

    def trim(self, place: str) -> None:
        self._stream.trim(int(place))


class LocalFeed:
    """Its one reader is the room's gateway, so what that has passed is dropped."""

    def __init__(self) -> None:
        self._stream: _Stream[tuple[Update, dict[str, PrivateUpdate]]] = _Stream(FEED_LENGTH)

    async def end(self) -> str:
        return str(self._stream.last)

    async def read(self, after: str, sender: str) -> list[tuple[str, Update, PrivateUpdate | None]]:
        self._stream.trim(int(after))
        entries = await self._stream.read(int(after), asyncio.get_running_loop().create_future)
        return [(place, update, mail.get(sender)) for place, (update, mail) in entries]

    def publish(self, update: Update, mail: dict[str, PrivateUpdate]) -> None:
        self._stream.add((update, mail))


class LocalClaims:
    def __init__(self) -> None:
        self._until: OrderedDict[str, float] = OrderedDict()  # soonest first

    async def claim(self, key: str) -> bool:
        now = time.monotonic()
        while self._until and next(iter(self._until.values())) <= now:
            self._until.popitem(last=False)
        if key in self._until:
            return False
        self._until[key] = now + CLAIM_MS / 1000
        return True
