"""Making, listing and deleting rooms."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass

from msgspec.structs import replace

from ...domain.wire.base import Refused
from ...shows.faults import ShowError
from ...shows.files import Upload
from ..errors import OutcomeUnknown, RoomGone, StoreError
from ..messages import Blob
from ..ports import Clock
from ..rate_limits import RateLimit
from .codes import new_code
from .gateways import RoomGateways
from .guest_limits import UNUSED_HOURS
from .guest_space import PLAY_BYTES, GuestSpace
from .ports import RoomDirectory, RoomEntry

ADDRESS_AT_ONCE, ADDRESS_EVERY_S = 10, 60
ALL_AT_ONCE, ALL_EVERY_S = 60, 10
EXPIRE_EVERY_S = 600
MEASURE_EVERY_S = 10  # less than a gateway outlasts its last call
SECRET_BYTES = 18

log = logging.getLogger(__name__)


@dataclass
class RoomManager:
    """A room is removed inside `backed_up`, which is told whether it has expired, and names the backup's file."""

    directory: RoomDirectory
    gateways: RoomGateways
    backed_up: Callable[[RoomEntry, bool], AbstractAsyncContextManager[str | None]]
    play_bytes: Callable[[str], Awaitable[int]]
    clock: Clock
    most_rooms: int
    is_open: bool
    guest_space: GuestSpace

    def __post_init__(self) -> None:
        self._each_address = RateLimit(1 / ADDRESS_EVERY_S, ADDRESS_AT_ONCE)
        self._all_guests = RateLimit(1 / ALL_EVERY_S, ALL_AT_ONCE)
        self._adding = asyncio.Lock()

    def admit_guest(self, address: str) -> None:
        """Raises `Refused` if this guest must wait before making a room."""
        now_ms = self.clock.monotonic_s() * 1000
        self._each_address.age(now_ms)
        if not (self._each_address.allows(address, now_ms) and self._all_guests.allows(None, now_ms)):
            raise Refused("rate limited", detail="Many rooms have just been made. Try again in a minute.")

    async def create(
        self, title: str, show: Upload | None = None, pictures: Sequence[Blob] = (), *, by_guest: bool = False
    ) -> RoomEntry:
        """`pictures` are those of a show from the shelf. If the show cannot be saved, there is no room."""
        async with self._adding:
            entry = await self._add(title, by_guest=by_guest)
        if show and (gateway := await self.gateways.find(entry.code)):
            try:
                await gateway.show.pictures.add(show.originals)
                await gateway.show.pictures.add_stored(pictures)
                await gateway.show.save(show.show)
            except (Refused, ShowError, OutcomeUnknown, StoreError):
                await self._remove(entry.code)
                raise
        return entry

    async def replace_secret(self, entry: RoomEntry) -> str | None:
        """Returns the new secret, or None if the room has just been deleted."""
        entry = replace(entry, secret=secrets.token_urlsafe(SECRET_BYTES))
        if not await self.directory.update(entry):
            return None
        self.gateways.take_entry(entry)
        log.info("Room %s has a new secret", entry.code)
        return entry.secret

    async def newest_first(self) -> list[RoomEntry]:
        return sorted(await self.directory.entries(), key=lambda entry: -entry.created_at)

    async def delete(self, entry: RoomEntry, *, expired: bool = False) -> str | None:
        """Returns where the backup is. If it cannot be made, `StoreError` is raised and the room stays."""
        async with self.backed_up(entry, expired) as backup:
            await self._remove(entry.code)
        log.info("Room %s %s. Backup: %s", entry.code, "expired" if expired else "was deleted", backup or "none needed")
        return backup

    async def keep_expiring(self) -> None:
        while True:
            await asyncio.sleep(EXPIRE_EVERY_S)
            try:
                unused = await self.directory.unused_since(self.clock.unix_ms() - UNUSED_HOURS * 3_600_000)
                for entry in await self.directory.find(unused):
                    await self.delete(entry, expired=True)
            except StoreError as error:
                log.warning("Cannot delete the rooms that have expired: %s", error)

    async def keep_measuring(self) -> None:
        """Only a room that is in use can grow. No party of the size that a guest's room allows comes near the limit."""
        while True:
            await asyncio.sleep(MEASURE_EVERY_S)
            try:
                for entry in await self.directory.find(self.gateways.followed):
                    with suppress(RoomGone):
                        if entry.by_guest and (size := await self.play_bytes(entry.code)) > PLAY_BYTES:
                            log.warning("Room %s has grown to %d KB, past a guest's limit", entry.code, size // 1000)
                            await self.delete(entry, expired=True)
            except StoreError as error:
                log.warning("Cannot keep the guests' rooms to their size: %s", error)

    async def _add(self, title: str, *, by_guest: bool) -> RoomEntry:
        if by_guest and len(await self.directory.unused_since(2**53)) >= self.guest_space.rooms:
            log.warning("A guest could not make a room, since theirs fill HELLOWIN_GUEST_STORAGE_MB")
            raise Refused("too many rooms", detail="This server has no space for another room today.")
        while True:
            entry = RoomEntry(new_code(), title, secrets.token_urlsafe(SECRET_BYTES), self.clock.unix_ms(), by_guest)
            if await self.directory.add(entry, self.most_rooms):
                return entry
            if await self.directory.count() >= self.most_rooms:
                raise Refused("too many rooms", detail=f"This server keeps at most {self.most_rooms:,} rooms.")

    async def _remove(self, code: str) -> None:
        await self.directory.remove(code)
        self.gateways.close_deleted(code)
