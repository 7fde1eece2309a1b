"""Waiting on many rooms' streams with a few connections."""

import asyncio
import secrets
from contextlib import suppress
from typing import Any

from ...application.errors import StoreError
from ...application.ports import READ_AT_ONCE
from ...application.shared_timers import resolve
from .client import PREFIX, store_errors

LONGEST_WAIT_MS = 1000  # well inside the client's timeout
MOST_OWN_CONNECTIONS = 4

Entries = list[tuple[str, dict[bytes, bytes]]]


async def read_streams(redis: Any, after: dict[str, str], wait_ms: int) -> dict[str, Entries]:
    with store_errors():
        found = await redis.xread(after, count=READ_AT_ONCE, block=wait_ms or None)
    return {stream.decode(): [(place.decode(), fields) for place, fields in entries] for stream, entries in found}


class SharedReader:
    """The first few waits take a connection each, which is quickest. One blocking read covers all the others.

    That read also covers a stream of its own, the bell. Ringing it ends the read, so the next can include a newcomer.
    """

    def __init__(self, redis: Any) -> None:
        self._redis = redis
        self._own_connections = 0
        self._bell, self._last_ring = f"{PREFIX}bell:{secrets.token_hex(6)}", "0"
        self._waiting: dict[str, tuple[str, asyncio.Future[Entries | StoreError]]] = {}
        self._asked: dict[str, str] | None = None  # by the read in flight, unless the bell has been rung
        self._task: asyncio.Task[None] | None = None

    async def read(self, stream: str, after: str, wait_ms: int) -> Entries:
        if wait_ms and self._own_connections >= MOST_OWN_CONNECTIONS and stream not in self._waiting:
            return await self._read_with_others(stream, after, wait_ms)
        self._own_connections += 1
        try:
            return (await read_streams(self._redis, {stream: after}, wait_ms)).get(stream, [])
        finally:
            self._own_connections -= 1

    async def _read_with_others(self, stream: str, after: str, wait_ms: int) -> Entries:
        loop = asyncio.get_running_loop()
        arrival: asyncio.Future[Entries | StoreError] = loop.create_future()
        self._waiting[stream] = after, arrival
        timeout = loop.call_later(wait_ms / 1000, resolve, arrival, [])
        try:
            if self._task is None or self._task.done():
                self._task = asyncio.create_task(self._keep_reading())
            elif self._asked and self._asked.get(stream) != after:
                self._asked = None
                await self._ring()
            outcome = await arrival
        finally:
            timeout.cancel()
            del self._waiting[stream]
        if isinstance(outcome, StoreError):
            raise outcome
        return outcome

    async def _ring(self) -> None:
        with suppress(StoreError), store_errors():  # the read then ends by itself, within a second
            async with self._redis.pipeline(transaction=False) as together:
                await together.xadd(self._bell, {"": ""}, maxlen=1, approximate=False).expire(self._bell, 60).execute()

    async def _keep_reading(self) -> None:
        while self._waiting:
            asked = self._asked = {stream: after for stream, (after, _) in self._waiting.items()}
            outcomes: dict[str, Entries | StoreError] = {}
            try:
                found = await read_streams(self._redis, asked | {self._bell: self._last_ring}, LONGEST_WAIT_MS)
                self._last_ring = found.pop(self._bell, [(self._last_ring, {})])[-1][0]
                outcomes |= found
            except StoreError as error:
                outcomes = {stream: StoreError(str(error)) for stream in asked}
            self._asked = None
            for stream, outcome in outcomes.items():
                if (waiting := self._waiting.get(stream)) and waiting[0] == asked[stream]:
                    resolve(waiting[1], outcome)
            await asyncio.sleep(0)  # for those who were answered to take their next place
