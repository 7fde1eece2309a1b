"""The queue, the feed and the claims, inside one event loop."""

import asyncio
import time
from collections import OrderedDict, deque
from collections.abc import Callable
from itertools import islice

from ...application.messages import Batch, PrivateUpdate, Update
from ...application.ports import CLAIM_MS, QUEUE_LENGTH, READ_AT_ONCE, TakeUpdate
from ...application.shared_timers import SharedTimers, resolve


class LocalQueue:
    """Its one reader is the room's ticker. Places are numbers that rise by one."""

    def __init__(self, wake: Callable[[], None], timers: SharedTimers) -> None:
        self._wake = wake
        self._timers = timers
        self._batches: deque[tuple[str, Batch]] = deque()
        self._last = 0
        self._waiting: asyncio.Future[None] | None = None

    async def push(self, batch: Batch) -> bool:
        if len(self._batches) >= QUEUE_LENGTH:
            return False
        self._last += 1
        self._batches.append((str(self._last), batch))
        if self._waiting:
            resolve(self._waiting, None)
        self._wake()
        return True

    async def read(self, after: str | None, wait_s: float) -> list[tuple[str, Batch]]:
        passed = int(after or 0)
        if passed >= self._last or not self._batches:
            self._waiting = self._timers.after(wait_s)
            await self._waiting
        else:
            await asyncio.sleep(0)  # a reader with a backlog must not starve the loop
        first = max(0, len(self._batches) - (self._last - passed))
        return list(islice(self._batches, first, first + READ_AT_ONCE))

    async def depth(self) -> int:
        return len(self._batches)

    def trim(self, place: str) -> None:
        left = self._last - int(place)
        while len(self._batches) > left:
            self._batches.popleft()


class LocalFeed:
    """It keeps nothing: an update goes to those who follow at that moment, in the loop's next turn."""

    def __init__(self) -> None:
        self._followers: dict[asyncio.Future[None], tuple[str, TakeUpdate]] = {}

    async def follow(self, sender: str, take: TakeUpdate, begun: Callable[[], None]) -> None:
        self._followers[failure := asyncio.get_running_loop().create_future()] = sender, take
        try:
            begun()
            await failure
        finally:
            del self._followers[failure]

    def publish(self, update: Update, mail: dict[str, PrivateUpdate]) -> None:
        for failure, (sender, take) in self._followers.items():
            failure.get_loop().call_soon(_deliver, failure, take, update, mail.get(sender))


def _deliver(failure: asyncio.Future[None], take: TakeUpdate, update: Update, private: PrivateUpdate | None) -> None:
    if not failure.done():
        try:
            take(update, private)
        except Exception as error:
            failure.set_exception(error)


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
