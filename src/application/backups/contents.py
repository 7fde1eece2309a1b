"""What a backup holds. Its file is a line of text that states its format, and then gzipped msgpack."""

import gzip
import re
import zlib
from typing import BinaryIO

from msgspec import DecodeError, Struct, field, msgpack
from msgspec.structs import replace

from ..errors import DamagedRoom, StartupError
from ..gardens.ports import FORMAT as GARDENS_FORMAT
from ..messages import FORMAT, Blob, Stored
from ..migration.upgrade import upgraded_or_kept
from ..ports import Upgrade
from ..rooms.ports import RoomEntry
from ..rooms.traits import FIRST_ROOM
from ..ticker.records import RecordKeeper

FIRST_LINE = b"Hellowin backup: room format %d, gardens format %d\n"
ANY_FIRST_LINE = re.compile(rb"Hellowin backup: (room format (\d+), gardens format (\d+))\n")
COMPRESSION = 3  # the usual 9 takes twelve times as long, for a file that is 8% smaller


class RoomBackup(Struct):
    """A room and each player's garden, as the bytes that the stores hold.

    `epoch` is the gardens' count of wipes. The first room has no `entry`.
    """

    room: Stored
    epoch: int
    gardens: dict[str, bytes]
    entry: RoomEntry | None = None

    @property
    def room_id(self) -> str:
        return self.entry.code if self.entry else FIRST_ROOM


class Backup(Struct):
    rooms: list[RoomBackup]
    shelf: dict[str, list[Blob]] = field(default_factory=dict)

    def without_personal(self) -> "Backup":
        """For a backup that nobody asked for, which must not keep what a guest may later have erased."""
        rooms = [replace(it.room, blobs=[blob for blob in it.room.blobs if not blob.personal]) for it in self.rooms]
        return Backup([replace(it, room=room) for it, room in zip(self.rooms, rooms, strict=True)], self.shelf)


def encode(backup: Backup) -> bytes:
    return FIRST_LINE % (FORMAT, GARDENS_FORMAT) + gzip.compress(msgpack.encode(backup), COMPRESSION)


def read(file: BinaryIO, name: str, upgrade: Upgrade) -> Backup:
    """In today's format. Raises `StartupError` unless it is a whole backup that this version can read."""
    if not (stated := ANY_FIRST_LINE.fullmatch(file.readline(200))):
        raise StartupError(f"{name} is not a file from `hellowin backup`. Nothing was changed.")
    if (found := int(stated[2])) > FORMAT or int(stated[3]) > GARDENS_FORMAT:
        raise StartupError(f"{name} has {stated[1].decode()}. Upgrade Hellowin. Nothing was changed.")
    try:
        data = gzip.decompress(file.read())  # its checksum shows any damage
        if found < 3:  # a plain list, whose rooms do not state their format
            rooms = msgpack.decode(data, type=list[RoomBackup])
            backup = Backup([replace(it, room=replace(it.room, format=found)) for it in rooms])
        else:
            backup = msgpack.decode(data, type=Backup)
        for it in backup.rooms:
            it.room = upgraded_or_kept(it.room_id, it.room, upgrade)
    except (EOFError, gzip.BadGzipFile, zlib.error, DecodeError, DamagedRoom) as error:
        raise StartupError(f"{name} is damaged or cut short. Nothing was changed.") from error
    return backup


def describe(backup: Backup) -> str:
    """Raises `StartupError` if the first of the rooms cannot be decoded."""
    shelf = f"{_count(len(backup.shelf), 'show')} on the shelf"
    if not backup.rooms:
        return shelf
    first, *others = backup.rooms
    try:
        records = RecordKeeper.read(first.room)
    except DamagedRoom as error:
        raise StartupError(f"In the backup {error}. Nothing was changed.") from error
    name = f"room {first.entry.code} in " if first.entry else "the first room in " if others else ""
    held = f"{_count(len(records.saved.players), 'player')} and {_count(len(first.gardens), 'garden')}"
    more = (f", and {_count(len(others), 'other room')}" if others else "") + (f", and {shelf}" if backup.shelf else "")
    return f"{name}round {records.head.room.round.number}, with {held}{more}"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
