"""The pictures of one room's shows in a web process. They go to and from the store, and never by way of the ticker."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from anyio import to_process

from ...domain.engine.story.picture import BLURRED_COPIES, Picture, blob_of, key_of
from ...domain.engine.story.problem import Problem
from ...domain.engine.story.show import Show
from ...domain.wire.base import Refused
from ...shows.faults import ShowError, ShowFault, fault_at, refuse
from ...shows.picture_copies import Copies, Copy, copies_from, stored_copies
from ...shows.picture_fields import Originals, pictures_of
from ..messages import Blob
from ..ports import BlobStore, Clock, Quota

KEPT_S = 5  # in memory, after it has been read
GONE = Problem("picture-gone", "the server no longer has this picture. Add it again")


@dataclass
class RoomPictures:
    """`servers` are those of the server's own show. Each is stored for this room when it is first needed."""

    room: str
    blobs: BlobStore
    servers: Originals
    clock: Clock
    quota: Quota

    def __post_init__(self) -> None:
        self._servers_names = {blob_of(name): name for name in self.servers}
        self._kept: dict[str, asyncio.Task[Copies]] = {}
        self._decoding = asyncio.Lock()  # one at a time, so that one room cannot keep the others waiting

    async def add(self, originals: Originals) -> None:
        """They are loose until a show that names them is saved. Raises `ShowError` or `Refused`."""
        stored = await self.blobs.sizes(self.room) if originals else {}
        found: list[ShowFault] = []
        for name, original in originals.items():
            if blob_of(name) in stored:
                continue
            try:
                async with self._decoding:
                    data = await to_process.run_sync(stored_copies, name, original)
            except ShowError as error:
                found += error.faults
                continue
            await self.add_stored([Blob(blob_of(name), data)])
        refuse(found)

    async def add_stored(self, pictures: Sequence[Blob]) -> None:
        """The same for pictures in their stored form, as `blobs_of` gives them. Raises `Refused`."""
        for picture in pictures:
            if not await self.blobs.add(self.room, [picture], self.quota, self.clock.unix_ms()):
                raise Refused("no space", detail="This room has no space left on the server for another picture.")
            await asyncio.sleep(0)

    async def require(self, show: Show) -> None:
        """See that the store has each picture that the show names. Raises `ShowError` or `Refused`."""
        if named := pictures_of(show):
            await self.add({name: self.servers[name] for name in named if name in self.servers})
            stored = await self.blobs.sizes(self.room)
            refuse(fault_at(path, GONE) for name, path in named.items() if blob_of(name) not in stored)

    async def blobs_of(self, show: Show) -> list[Blob]:
        """Its pictures. Any room that has been given these blobs can save the show. Raises as `require` does."""
        await self.require(show)
        found = []
        for name, path in pictures_of(show).items():
            if not (data := await self.blobs.get(self.room, blob_of(name))):
                raise ShowError(fault_at(path, GONE))
            found.append(Blob(blob_of(name), data))
            await asyncio.sleep(0)
        return found

    async def files_of(self, show: Show) -> dict[Picture, bytes]:
        """The largest copy of each of its pictures."""
        stored = {blob.id: blob.data for blob in await self.blobs_of(show)}
        sharp = {it: copies_from(stored[blob_of(it)])[key_of(it, BLURRED_COPIES)] for it in pictures_of(show)}
        return {name: copy.large or copy.small for name, copy in sharp.items()}

    async def copy(self, blob: str, key: str) -> Copy | None:
        """However many ask at once, the store is read once."""
        if not (reading := self._kept.get(blob)):
            reading = self._kept[blob] = asyncio.create_task(self._read(blob))
        return (reading.result() if reading.done() else await asyncio.shield(reading)).get(key)

    async def _read(self, blob: str) -> Copies:
        copies: Copies = {}
        try:
            if name := self._servers_names.get(blob):
                await self.add({name: self.servers[name]})
            if blob.startswith("copies-") and (data := await self.blobs.get(self.room, blob)):
                copies = copies_from(data)
            return copies
        finally:
            asyncio.get_running_loop().call_later(KEPT_S if copies else 0, self._kept.pop, blob)
