"""What backups need from the world."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from ..gardens.store import GardenStore
from ..ports import BlobStore, RoomPorts, Storage, Upgrade
from ..rooms.ports import RoomDirectory


class BackupFolder(Protocol):
    """The backups that Hellowin makes by itself. Calls block, and fail with `StoreError`."""

    def save(self, name: str, data: bytes) -> str:
        """Whole or not at all. Returns the file's path within the data folder."""

    def path_of(self, name: str) -> str:
        """As a command would name it."""

    def keep_newest(self, prefix: str, most_bytes: int) -> None:
        """Of the backups whose names begin so, delete the oldest until the rest fit."""

    def drop_wipe(self, code: str) -> None:
        """Delete the backup of a room's latest wipe, where that is kept in this folder."""


@dataclass(frozen=True)
class Stores:
    """Everything that a backup is taken from, and restored to."""

    storage: Storage
    directory: RoomDirectory
    room: Callable[[str], RoomPorts]
    blobs: BlobStore
    gardens: GardenStore
    folder: BackupFolder
    upgrade: Upgrade
