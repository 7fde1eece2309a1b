"""One room's part of the SQLite file."""

import shutil
import sqlite3
from dataclasses import dataclass
from functools import partial

from ...application.errors import StoreError
from ...application.messages import Commit, Stored
from ...application.rooms.traits import traits_of
from .. import notices
from . import blobs, files, tables
from .channels import LocalFeed, LocalQueue
from .database import Database
from .group_commit import GroupCommit
from .lease import FolderLease


@dataclass
class SqliteRoomStore:
    """Commits run on the event loop: they take well under a millisecond, less than handing them to a thread."""

    database: Database
    group: GroupCommit
    room: str
    lease: FolderLease
    queue: LocalQueue
    feed: LocalFeed

    async def load(self, *, with_blobs: bool = False) -> Stored:
        with self.database.reading() as db:
            return tables.read(db, self.room, with_blobs=with_blobs)

    async def commit(self, token: str, commit: Commit) -> bool:
        # A wipe's backup may fail, which must not fail other rooms' commits.
        written = await self.group.write(partial(self._write, token, commit), alone=commit.changes.wipe)
        if written:
            if commit.place:
                self.queue.trim(commit.place)
            self.feed.publish(commit.update, commit.mail)
            if commit.changes.wipe:
                self.database.empty_log()
        return written

    async def load_wiped(self, round_number: int) -> Stored | None:
        if not self.database.backup_path(name := self._backup_name(round_number)).exists():
            return None
        with self.database.reading_backup(name) as db:
            return tables.read(db, self.room, with_blobs=True)

    async def replace(self, stored: Stored) -> None:
        with self.database.writing() as db:
            tables.replace(db, self.room, stored)
            notices.clear(self.database.path.parent)

    def exists(self) -> bool:
        with self.database.reading() as db:
            return tables.exists(db, self.room)

    def _write(self, token: str, commit: Commit, db: sqlite3.Connection) -> bool:
        changes, update = commit.changes, commit.update
        if self.lease.holder != token or (changes.held and not blobs.has_all(db, self.room, changes.held)):
            return False
        wiped = tables.read(db, self.room) if changes.wipe else None
        moved = "UPDATE heads SET stamp = ?, head = ? WHERE room = ? AND stamp = ?"
        if not db.execute(moved, [update.stamp, changes.head, self.room, update.previous]).rowcount:
            return False
        if wiped:
            wiped.blobs = blobs.read(db, self.room, personal=False)
            self._back_up(db, wiped, update.round)
        tables.write(db, self.room, changes)
        blobs.write(db, self.room, changes)
        return True

    def _back_up(self, db: sqlite3.Connection, wiped: Stored, round_number: int) -> None:
        """The gardens are backed up afterwards, when it is too late to refuse, so their share is counted here."""
        folder = self.database.path.parent
        needed = sum(map(files.size_of, folder.glob("*.sqlite"))) + files.LOW_DISK_BYTES
        if (free := shutil.disk_usage(folder).free) < needed:
            raise StoreError(f"A wipe needs {needed // 1000:,} KB for its backup, and the disk has {free // 1000:,} KB")
        [(secret,)] = db.execute("SELECT secret FROM server")
        fill = partial(tables.set_up, secret=secret, room=self.room, stored=wiped)
        self.database.back_up(self._backup_name(round_number), fill)

    def _backup_name(self, round_number: int) -> str:
        label = f"before-round-{round_number}" if traits_of(self.room).keeps_every_wipe else self.room
        return f"room-{label}.sqlite"
