"""One room's show, fetched again only when it has changed."""

import asyncio
from contextlib import suppress

from ...domain.own_show.wire import GetShow, KeptShow
from ...domain.wire.base import Refused
from ...shows.files import with_words
from ...shows.words import WordedShow
from ..errors import OutcomeUnknown
from ..web.room_queries import RoomQueries

PATIENCE_S = 2


class ShowCache:
    """However many guests ask at once, the room has one query to answer at a time."""

    def __init__(self) -> None:
        self._known: tuple[int, WordedShow] | None = None
        self._asked = 0
        self._turn = asyncio.Lock()

    async def latest(self, queries: RoomQueries) -> WordedShow:
        """No older than this call, unless the room is silent. Raises `OutcomeUnknown` if it has never answered."""
        asked_before = self._asked
        with suppress(Refused, OutcomeUnknown, TimeoutError):
            async with asyncio.timeout(PATIENCE_S if self._known else None), self._turn:
                if self._asked == asked_before:
                    self._asked += 1
                    kept = await queries.ask(GetShow(self._known[0] if self._known else None), KeptShow)
                    if kept.show:
                        self._known = kept.revision, with_words(kept.show)
        if self._known is None:
            raise OutcomeUnknown
        return self._known[1]
