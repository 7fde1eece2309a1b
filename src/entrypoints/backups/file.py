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

FIRST_LINE = b"Hellowin backup: room format %d, gardens format %d\n" % (ROOM_FORMAT, GARDENS_FORMAT)
ANY_FIRST_LINE = re.compile(rb"Hellowin backup: (room format \d+, gardens format \d+)\n")


class Backup(msgspec.Struct):
    """The room and each player's garden, as the bytes that the stores hold. `epoch` is the gardens' count of wipes."""

    room: Stored
    epoch: int
    gardens: dict[str, bytes]


def encode(backup: Backup) -> bytes:
    return FIRST_LINE + gzip.compress(msgspec.msgpack.encode(backup))


def save(backup: Backup, path: Path) -> None:
    try:
        with written_whole(path) as draft:
            draft.write_bytes(encode(backup))
    except OSError as error:
        raise StartupError(f"Cannot write {path}: {error.strerror}. Nothing was changed.") from error


def read(file: BinaryIO, name: str) -> Backup:
    """Raises `StartupError` unless it is a whole backup that this version can read."""
    line = file.readline(200)
    if line != FIRST_LINE:
        stated = ANY_FIRST_LINE.fullmatch(line)
        cause = f"has {stated[1].decode()}. Upgrade Hellowin" if stated else "is not a file from `hellowin backup`"
        raise StartupError(f"{name} {cause}. Nothing was changed.")
    try:
        return msgspec.msgpack.decode(gzip.decompress(file.read()), type=Backup)
    except (EOFError, gzip.BadGzipFile, zlib.error, msgspec.DecodeError) as error:
        raise StartupError(f"{name} is damaged or cut short. Nothing was changed.") from error
