"""Between a room, which names its shows by id, and the blobs that they are stored in."""

from collections.abc import Awaitable, Callable, Iterable, Sequence

from msgspec import DecodeError

from ...domain.engine.faults import note_fault
from ...domain.engine.records import ShowChoice
from ...domain.engine.room import Room
from ...domain.engine.story.show import Show
from ...domain.wire.internal import SERVERS_SHOW, SetShow
from ...shows.stored import show_from
from ..messages import Batch, Changes

ReadBlob = Callable[[str], Awaitable[bytes | None]]


class ShowKeeper:
    """For one loading of a room. The room is synchronous, so each show is read before it can be asked for."""

    def __init__(self, read_blob: ReadBlob, stored: ShowChoice, kind: type[Show]) -> None:
        self._read_blob = read_blob
        self._kind = kind
        self._stored = stored
        self._offered: set[str] = set()
        self._errors: dict[str, Exception] = {}

    async def read_chosen(self) -> dict[str, Show]:
        return await self._read(_blobs_of(self._stored))

    def report(self, room: Room) -> None:
        for error in self._errors.values():
            note_fault(room, "The saved show cannot be read, so the server's plays in its place", error)

    async def read_offered(self, room: Room, batches: Sequence[Batch]) -> None:
        calls = (call.command for batch in batches for call in batch.calls if call.moderator)
        if offered := {it.show for it in calls if type(it) is SetShow}:
            self._offered = offered - {SERVERS_SHOW}
            room.shows |= await self._read(offered - room.shows.keys())

    def add_changes(self, room: Room, changes: Changes) -> None:
        """The commit holds the shows that the room has taken, and releases those that it has dropped or refused."""
        if self._offered or room.record.show != self._stored:
            before, now = _blobs_of(self._stored), _blobs_of(room.record.show)
            changes.held += sorted(now - before)
            changes.released += sorted((before | self._offered) - now)
            room.shows = {it: show for it, show in room.shows.items() if it in now or it == SERVERS_SHOW}
            self._stored, self._offered = room.record.show, set()

    async def _read(self, ids: Iterable[str]) -> dict[str, Show]:
        shows = {}
        for it in ids:
            try:
                shows[it] = show_from(await self._read_blob(it) or b"", self._kind)
            except DecodeError as error:
                self._errors[it] = error
        return shows


def _blobs_of(choice: ShowChoice) -> set[str]:
    return {choice.latest, choice.acts} - {SERVERS_SHOW}
