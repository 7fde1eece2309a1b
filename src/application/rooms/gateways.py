"""The rooms that this web process follows: each has a gateway while it is permanent or in use here."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from ..errors import StoreError
from ..ports import Clock
from ..web.connection import Close
from ..web.gateway import Gateway
from .finder import RoomFinder
from .ports import RoomEntry
from .traits import PERMANENT

IDLE_S = 15  # longer than a call waits for its answer
NOTE_USE_EVERY_S = 600

log = logging.getLogger(__name__)


@dataclass
class _Followed:
    gateway: Gateway
    task: asyncio.Task[None]
    idle_s: int = 0
    followed_s: int = 0


class RoomGateways:
    def __init__(
        self,
        finder: RoomFinder,
        open_gateway: Callable[[RoomEntry], Gateway],
        clock: Clock,
        dropped: Callable[[], None] = lambda: None,
    ) -> None:
        self._finder = finder
        self._open_gateway = open_gateway
        self._clock = clock
        self._dropped = dropped
        self._followed: dict[str, _Followed] = {}

    @property
    def followed(self) -> list[str]:
        return list(self._followed)

    async def find(self, code: str) -> Gateway | None:
        """None if there is no such room. Raises `StoreError`."""
        if code not in self._followed:
            for entry in await self._finder.find([code]):
                if code not in self._followed:
                    gateway = self._open_gateway(entry)
                    self._followed[code] = _Followed(gateway, asyncio.create_task(gateway.run()))
        if (followed := self._followed.get(code)) is None:
            return None
        followed.idle_s = 0
        return followed.gateway

    def take_entry(self, entry: RoomEntry) -> None:
        if followed := self._followed.get(entry.code):
            followed.gateway.take_secret(entry.secret)

    def close_deleted(self, code: str) -> None:
        self._drop(code, Close.NO_SUCH_ROOM)

    def shut_down(self) -> None:
        for followed in self._followed.values():
            followed.gateway.shut_down()

    async def run(self) -> None:
        try:
            while True:
                for room in PERMANENT:
                    await self.find(room)
                await asyncio.sleep(1)
                self._drop_unneeded()
                with suppress(StoreError):  # each gateway reports that for itself
                    await self._compare_with_directory()
        finally:
            for code in list(self._followed):
                self._drop(code, Close.RESTARTING)

    def _drop_unneeded(self) -> None:
        for code, followed in list(self._followed.items()):
            followed.followed_s += 1
            followed.idle_s = 0 if followed.gateway.has_sockets else followed.idle_s + 1
            if followed.task.done():
                log.error("Room %s failed here, so its sockets connect again", code, exc_info=followed.task.exception())
            if followed.task.done() or (followed.idle_s > IDLE_S and not followed.gateway.room.permanent):
                self._drop(code, Close.RESTARTING)

    async def _compare_with_directory(self) -> None:
        """Another process may have deleted a room, or replaced its secret."""
        codes = list(self._followed)
        due = {code for code, followed in self._followed.items() if followed.followed_s % NOTE_USE_EVERY_S == 1}
        entries = await self._finder.find(codes)
        for entry in entries:
            self.take_entry(entry)
        for code in {*codes} - {entry.code for entry in entries}:
            self.close_deleted(code)
        if used := [entry.code for entry in entries if entry.by_guest and entry.code in due]:
            await self._finder.directory.note_use(used, self._clock.unix_ms())

    def _drop(self, code: str, reason: Close) -> None:
        if followed := self._followed.pop(code, None):
            followed.gateway.shut_down(reason)
            followed.task.cancel()
            self._dropped()
