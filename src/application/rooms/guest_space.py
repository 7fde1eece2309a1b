"""How the space that the owner gives to guests' rooms is shared out, so that all of them together stay within it."""

from typing import NamedTuple

from ..ports import Quota

PLAY_BYTES = 2_000_000  # one room's players, scores, mechanics and gardens
BLOB_BYTES = 20_000_000  # one room's shows, pictures and photos
SHOW_TEXT_BYTES = 300_000  # a show takes several times its size in the memory of each process that plays it
WITH_WIPE = 2  # the backup of a room's latest wipe is as large as the room was


class GuestSpace(NamedTuple):
    """Half is for play, three tenths for blobs and a tenth for the backups of expired rooms.

    The last tenth is left for the stores' own indexes, and for what a room adds between two measurements.
    """

    total_bytes: int

    @property
    def rooms(self) -> int:
        return self.total_bytes // 2 // (WITH_WIPE * PLAY_BYTES)

    @property
    def quota(self) -> Quota:
        return Quota(BLOB_BYTES, self.total_bytes * 3 // 10 // WITH_WIPE)

    @property
    def expired_bytes(self) -> int:
        return self.total_bytes // 10
