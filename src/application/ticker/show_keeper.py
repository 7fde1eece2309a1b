"""Between a room, which names its shows by id, and the blobs that they and their pictures are stored in."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec import DecodeError

from ...domain.engine.faults import note_fault
from ...domain.engine.records import ShowChoice
from ...domain.engine.room import Room
from ...domain.engine.story.picture import blob_of
from ...domain.engine.story.show import Show
from ...domain.wire.internal import SERVERS_SHOW, SetShow
from ...shows.picture_fields import pictures_of
from ...shows.stored import show_from
from ..messages import Batch, Changes
from ..ports import BlobStore


class RoomBlobs(NamedTuple):
    store: BlobStore
    room: str


class ShowKeeper:
    """For one loading of a room. The room is synchronous, so each show is read before it can be asked for."""

    def __init__(self, blobs: RoomBlobs, stored: ShowChoice, kind: type[Show]) -> None:
        self._blobs = blobs
        self._kind = kind
        self._stored = stored
        self._pictures: set[str] = set()  # the blobs that are held for the stored shows
        self._offered: set[str] = set()
        self._errors: dict[str, Exception] = {}

    async def read_chosen(self) -> dict[str, Show]:
        shows = await self._read(_blobs_of(self._stored))
        self._pictures = _pictures_in(shows)
        return shows

    def report(self, room: Room) -> None:
        for error in self._errors.values():
            note_fault(room, "The saved show cannot be read, so the server's plays in its place", error)

    async def read_offered(self, room: Room, offered: set[str]) -> None:
        """A show that lacks a picture is kept from the room, since no commit could hold it."""
        self._offered = offered - {SERVERS_SHOW}
        shows = await self._read(offered - room.shows.keys())
        present = await self._blobs.store.sizes(self._blobs.room) if _pictures_in(shows) else {}
        room.shows |= {it: show for it, show in shows.items() if _pictures_in({it: show}) <= present.keys()}

    def add_changes(self, room: Room, changes: Changes) -> None:
        """The commit holds the shows that the room has taken, and releases those that it has dropped or refused.

        The pictures of a refused show stay loose, for the host's next try.
        """
        if self._offered or room.record.show != self._stored:
            before, now = _blobs_of(self._stored), _blobs_of(room.record.show)
            room.shows = {it: show for it, show in room.shows.items() if it in now or it == SERVERS_SHOW}
            pictures = _pictures_in(room.shows)
            changes.held += sorted((now - before) | (pictures - self._pictures))
            changes.released += sorted(((before | self._offered) - now) | (self._pictures - pictures))
            self._stored, self._pictures, self._offered = room.record.show, pictures, set()

    async def _read(self, ids: Iterable[str]) -> dict[str, Show]:
        shows = {}
        for it in ids:
            try:
                shows[it] = show_from(await self._blobs.store.get(self._blobs.room, it) or b"", self._kind)
            except DecodeError as error:
                self._errors[it] = error
        return shows


def offered_shows(batches: Sequence[Batch]) -> set[str]:
    calls = [call for batch in batches for call in batch.calls if call.moderator]
    return {call.command.show for call in calls if type(call.command) is SetShow}


def _blobs_of(choice: ShowChoice) -> set[str]:
    return {choice.latest, choice.acts} - {SERVERS_SHOW}


def _pictures_in(shows: Mapping[str, Show]) -> set[str]:
    return {blob_of(name) for it, show in shows.items() if it != SERVERS_SHOW for name in pictures_of(show)}
