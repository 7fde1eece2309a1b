"""Finding any room by its id."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..errors import RoomGone
from .ports import RoomDirectory, RoomEntry
from .traits import PERMANENT


@dataclass(frozen=True)
class RoomFinder:
    """A permanent room is not in the directory, so nothing can delete it, and it is found while the store is away."""

    directory: RoomDirectory
    server_secret: str

    async def find(self, rooms: Sequence[str]) -> list[RoomEntry]:
        """Those of these rooms that exist. Raises `StoreError`."""
        codes = [room for room in rooms if room not in PERMANENT]
        permanent = [RoomEntry(room, "", self.server_secret, 0) for room in rooms if room in PERMANENT]
        return permanent + (await self.directory.find(codes) if codes else [])

    async def secret_of(self, room: str) -> str:
        """Raises `StoreError`."""
        for entry in await self.find([room]):
            return entry.secret
        raise RoomGone(f"there is no room {room}")
