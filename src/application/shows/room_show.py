"""One room's show in a web process. The room says which it is, and the show itself goes to and from the store."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from msgspec import DecodeError

from ...domain.engine.story.show import Show
from ...domain.wire.base import Refused
from ...domain.wire.internal import SERVERS_SHOW, ChosenShow, GetShow, SetShow
from ...shows.stored import id_of, show_from, stored_form
from ..errors import OutcomeUnknown
from ..messages import Blob
from ..ports import BlobStore, Clock, Quota
from ..web.room_queries import RoomQueries
from .room_pictures import RoomPictures
from .show_cache import ReadShow, ShowCache

PATIENCE_S = 2
ROOM_QUOTA = Quota(200_000_000)


@dataclass
class RoomShow:
    """`servers` is played until the host saves another. `most_text_bytes` is for a show without its logo."""

    queries: RoomQueries
    room: str
    blobs: BlobStore
    cache: ShowCache
    servers: ReadShow
    clock: Clock
    quota: Quota = ROOM_QUOTA
    most_text_bytes: int | None = None

    def __post_init__(self) -> None:
        self.pictures = RoomPictures(self.room, self.blobs, self.servers.originals, self.clock, self.quota)
        self._known: str | None = None
        self._asked = 0
        self._turn = asyncio.Lock()
        self._reading = asyncio.Lock()

    async def latest(self) -> tuple[ChosenShow, ReadShow]:
        """Raises `Refused` or `OutcomeUnknown` if the room does not answer."""
        missing = None
        while True:
            chosen = await self.queries.ask(GetShow(), ChosenShow)
            self._known = chosen.show
            if show := await self._read(chosen.show):
                return chosen, show
            if chosen.show == missing:  # so it was not replaced just now. The room has told its host
                return chosen, self.servers
            missing = chosen.show

    async def for_guests(self) -> ReadShow:
        """No older than this call, unless the room is silent. However many ask at once, it has one query to answer."""
        asked_before = self._asked
        with suppress(Refused, OutcomeUnknown, TimeoutError):
            async with asyncio.timeout(None if self._known is None else PATIENCE_S), self._turn:
                if self._asked == asked_before:
                    self._asked += 1
                    return (await self.latest())[1]
        if self._known is None:
            raise OutcomeUnknown
        return await self._read(self._known) or (await self.latest())[1]

    def check(self, show: Show) -> bytes:
        """Its stored form. Raises `Refused` if it is too large for this room."""
        data = stored_form(show)
        if self.most_text_bytes and len(data) - len(show.logo) > self.most_text_bytes:
            limit = f"{self.most_text_bytes // 1000} KB"
            raise Refused("bad request", detail=f"In this room a show may have {limit} of text. Take some out.")
        return data

    async def save(self, show: Show | None, over: int | None = None) -> ChosenShow:
        """None goes back to the server's. The room must have been given the show's pictures.

        Raises `ShowError` if it lacks one, or `Refused`, as when `over` is not the latest revision.
        """
        if show is None:
            return await self.queries.ask(SetShow(SERVERS_SHOW, over), ChosenShow)
        blob = Blob(id_of(data := self.check(show)), data)
        await self.pictures.require(show)
        if not await self.blobs.add(self.room, [blob], self.quota, self.clock.unix_ms()):
            raise Refused("no space", detail="This room has no space left on the server, so the show was not saved.")
        return await self.queries.ask(SetShow(blob.id, over), ChosenShow)

    async def _read(self, blob: str) -> ReadShow | None:
        if blob == SERVERS_SHOW:
            return self.servers
        async with self._reading:
            if not (show := self.cache.get(blob)) and (data := await self.blobs.get(self.room, blob)):
                with suppress(DecodeError):
                    show = ReadShow.of(show_from(data, type(self.servers.worded.show)))
                    self.cache.keep(blob, show, len(data))
        return show
