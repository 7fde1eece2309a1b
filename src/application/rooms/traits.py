"""All that sets the first room apart from the rooms with a code. Other code reads these facts about any room."""

from typing import NamedTuple

FIRST_ROOM = "first"  # the id of the room at `/`; any other room's id is its code


class RoomTraits(NamedTuple):
    id: str
    code: str | None
    """What a guest types to find it."""
    path: str
    """What its routes begin with."""
    name: str
    """What the log calls it."""
    permanent: bool
    """It comes with the server and has the server's secret. It never sleeps, expires or is deleted."""
    keeps_every_wipe: bool
    """Or else only the backup of its latest wipe, so that a host who is not the owner cannot fill the disk."""


PERMANENT = {FIRST_ROOM: RoomTraits(FIRST_ROOM, None, "", "the room", permanent=True, keeps_every_wipe=True)}


def traits_of(room: str) -> RoomTraits:
    return PERMANENT.get(room) or RoomTraits(
        room, room, f"/r/{room}", f"room {room}", permanent=False, keeps_every_wipe=False
    )
