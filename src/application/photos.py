"""One room's costume photos in a web process. They go to and from the store, and the room hears only their ids."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass

from anyio import CapacityLimiter, to_process
from msgspec import msgpack
from msgspec.structs import replace

from ..domain.mechanics.entries.wire import EntryList, GetEntries, ListedEntry, blobs_of
from ..domain.mechanics.parade.wire import EnterPhoto
from ..domain.wire.base import Refused
from ..shows.faults import ShowError
from .messages import Blob
from .shows.room_show import RoomShow

MOST_UPLOAD_BYTES = 4_000_000
MOST_UNDER_WAY, MOST_BYTES_UNDER_WAY = 1000, 200_000_000  # in one process, for all of its rooms


def _copies_of(upload: bytes) -> list[bytes]:
    """For the projector and for phones, which show six at once. It runs in another process."""
    from ..shows.pictures import Size, reencoded

    return reencoded(upload, Size(900, 120_000), Size(300, 10_000))


class Uploads:
    """Those that a process has in hand. They take turns on one core, so the game and a host's files have the others."""

    def __init__(self) -> None:
        self.senders: set[tuple[str, str]] = set()
        self._bytes = 0
        self._turns = CapacityLimiter(1)

    async def reencode(self, upload: bytes) -> list[bytes]:
        if self._bytes + len(upload) > MOST_BYTES_UNDER_WAY:
            raise Refused("busy")
        self._bytes += len(upload)
        try:
            return await to_process.run_sync(_copies_of, upload, limiter=self._turns)
        except ShowError as error:
            raise Refused("bad photo", detail=str(error)) from None
        finally:
            self._bytes -= len(upload)


@dataclass
class RoomPhotos:
    """`show` has the room's queries, store and quota. `changes` rises when a commit bears on who may see a photo."""

    show: RoomShow
    changes: Callable[[], int]
    uploads: Uploads

    def __post_init__(self) -> None:
        self._known: dict[str, ListedEntry] = {}
        self._known_at: int | None = None
        self._turn = asyncio.Lock()

    async def enter(
        self, player: str | None, secret: str, command: EnterPhoto, read: Callable[[], Awaitable[bytes]]
    ) -> str:
        """Returns the entry's id. Whatever the room would refuse is refused before the photo is `read`."""
        sender, senders = (self.show.room, player or command.name or ""), self.uploads.senders
        if sender in senders or len(senders) >= MOST_UNDER_WAY:
            raise Refused("rate limited", detail="A photo is still on its way. Try again in a moment.")
        senders.add(sender)
        try:
            await self.show.queries.ask(command, object, player)
            upload = await read()
            entry = _id_of(secret, command, upload)
            await self._add(entry, upload)
            await self.show.queries.ask(replace(command, entry=entry), object, player)
            return entry
        finally:
            senders.remove(sender)

    async def find(self, entry: str) -> ListedEntry | None:
        return (await self._entries()).get(entry)

    async def read(self, entry: ListedEntry, *, small: bool = False) -> bytes | None:
        return await self.show.blobs.get(self.show.room, blobs_of(entry.entry)[small])

    async def each(self) -> AsyncIterator[tuple[ListedEntry, bytes]]:
        """In the order of their arrival."""
        for entry in (await self._entries()).values():
            if photo := await self.read(entry):
                yield entry, photo

    async def _add(self, entry: str, upload: bytes) -> None:
        show, copies = self.show, await self.uploads.reencode(upload)
        blobs = [Blob(blob, data, personal=True) for blob, data in zip(blobs_of(entry), copies, strict=True)]
        if not await show.blobs.add(show.room, blobs, show.quota, show.clock.unix_ms()):
            raise Refused("no space", detail="This room has no space left on the server for another photo.")

    async def _entries(self) -> dict[str, ListedEntry]:
        """The room is asked once after each change, however many fetch."""
        if self._known_at != (wanted := self.changes()):
            async with self._turn:
                if self._known_at is None or self._known_at < wanted:
                    asked_at = self.changes()
                    listed = await self.show.queries.ask(GetEntries(), EntryList)
                    self._known, self._known_at = {it.entry: it for it in listed.entries if it.photo}, asked_at
        return self._known


def _id_of(secret: str, command: EnterPhoto, upload: bytes) -> str:
    """The same for an upload that is sent again after a lost reply. Nobody without the secret can work it out."""
    digest = hashlib.sha256(msgpack.encode([secret, command]))
    digest.update(upload)
    return digest.hexdigest()[:32]
