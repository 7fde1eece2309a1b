"""A backup's file: a line of text that states its format, then gzipped msgpack, whose checksum shows any damage."""

import gzip
import re
import zlib
from pathlib import Path
from typing import BinaryIO

import msgspec

from ...adapters.whole_file import written_whole
from ...application.errors import StartupError
from ...application.gardens.ports import FORMAT as GARDENS_FORMAT
from ...application.messages import Stored
from ...application.ports import FORMAT as ROOM_FORMAT
from ...application.rooms.ports import RoomEntry
from ...application.rooms.traits import FIRST_ROOM

FIRST_LINE = b"Hellowin backup: room format %d, gardens format %d\n" % (ROOM_FORMAT, GARDENS_FORMAT)
COMPRESSION = 3  # the usual 9 takes twelve times as long, for a file that is 8% smaller
ANY_FIRST_LINE = re.compile(rb"Hellowin backup: (room format \d+, gardens format \d+)\n")


class Backup(msgspec.Struct):
    """A room and each player's garden, as the bytes that the stores hold. A file is a list of these.

    `epoch` is the gardens' count of wipes. The first room has no `entry`.
    """

    room: Stored
    epoch: int
    gardens: dict[str, bytes]
    entry: RoomEntry | None = None

    @property
    def room_id(self) -> str:
        return self.entry.code if self.entry else FIRST_ROOM


def encode(backups: list[Backup]) -> bytes:
    return FIRST_LINE + gzip.compress(msgspec.msgpack.encode(backups), COMPRESSION)


def save(backups: list[Backup], path: Path) -> None:
    try:
        with written_whole(path) as draft:
            draft.write_bytes(encode(backups))
    except OSError as error:
        raise StartupError(f"Cannot write {path}: {error.strerror}. Nothing was changed.") from error


def read(file: BinaryIO, name: str) -> list[Backup]:
    """Raises `StartupError` unless it is a whole backup that this version can read."""
    line = file.readline(200)
    if line != FIRST_LINE:
        stated = ANY_FIRST_LINE.fullmatch(line)
        cause = f"has {stated[1].decode()}. Upgrade Hellowin" if stated else "is not a file from `hellowin backup`"
        raise StartupError(f"{name} {cause}. Nothing was changed.")
    try:
        return msgspec.msgpack.decode(gzip.decompress(file.read()), type=list[Backup])
    except (EOFError, gzip.BadGzipFile, zlib.error, msgspec.DecodeError) as error:
        raise StartupError(f"{name} is damaged or cut short. Nothing was changed.") from error
