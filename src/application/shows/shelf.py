"""The shows that the server's owner keeps by name. Each has its own pictures, so it outlives the room it came from."""

import asyncio
import unicodedata
from typing import NamedTuple

from msgspec import DecodeError

from ...domain.engine.story.show import Show
from ...domain.wire.base import Refused
from ...shows.stored import ID_PREFIX, id_of, show_from, stored_form
from ..messages import Blob
from ..ports import BlobStore
from .room_show import RoomShow

MOST_SHOWS = 50
MOST_BYTES = 200_000_000
LONGEST_NAME = 80  # as a show's title


class Shelved(NamedTuple):
    show: Show
    pictures: list[Blob]


class Shelf:
    """Its methods raise `Refused`. A name that is taken is written over only with `replace`."""

    def __init__(self, blobs: BlobStore, kind: type[Show]) -> None:
        self._blobs = blobs
        self._kind = kind
        self._writing = asyncio.Lock()  # so that two saves cannot both take the last place

    async def sizes(self) -> dict[str, int]:
        """The bytes under each name, in the order of the names."""
        return dict(sorted((await self._blobs.shelf()).items(), key=lambda it: it[0].casefold()))

    async def read(self, name: str) -> Shelved:
        blobs = await self._stored(name)
        [show] = [it for it in blobs if it.id.startswith(ID_PREFIX)]
        try:
            return Shelved(show_from(show.data, self._kind), [it for it in blobs if it is not show])
        except DecodeError as error:
            raise Refused("unreadable show", detail=f"This show cannot be read: {error}") from error

    async def keep(self, name: str, room: RoomShow, *, replace: bool) -> None:
        """Keep the show that this room has saved."""
        async with self._writing:
            free_bytes = await self._space_for(name := _tidy(name), replace=replace)
            show = (await room.latest())[1].worded.show
            data = stored_form(show)
            await self._write(name, [Blob(id_of(data), data), *await room.pictures.blobs_of(show)], free_bytes)

    async def copy(self, name: str, original: str, *, replace: bool) -> None:
        async with self._writing:
            free_bytes = await self._space_for(name := _tidy(name), replace=replace)
            await self._write(name, await self._stored(original), free_bytes)

    async def remove(self, name: str) -> None:
        await self._blobs.shelve(_tidy(name), [])

    async def _stored(self, name: str) -> list[Blob]:
        if not (blobs := await self._blobs.shelved(_tidy(name))):
            raise Refused("no such show", detail="The shelf has no show of that name.")
        return blobs

    async def _space_for(self, name: str, *, replace: bool) -> int:
        sizes = await self._blobs.shelf()
        if name in sizes and not replace:
            raise Refused("name taken", detail="The shelf already has a show of that name.")
        if sizes.pop(name, None) is None and len(sizes) >= MOST_SHOWS:
            raise _full()
        return MOST_BYTES - sum(sizes.values())

    async def _write(self, name: str, blobs: list[Blob], free_bytes: int) -> None:
        if sum(len(it.data) for it in blobs) > free_bytes:
            raise _full()
        await self._blobs.shelve(name, blobs)


def _full() -> Refused:
    return Refused("shelf full", detail=f"The shelf holds {MOST_SHOWS} shows and {MOST_BYTES // 1_000_000} MB at most.")


def _tidy(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not 0 < len(name) <= LONGEST_NAME or any(unicodedata.category(it) in ("Cc", "Cs") for it in name):
        raise Refused("bad request", detail=f"A show's name is a line of 1 to {LONGEST_NAME} characters.")
    return name
