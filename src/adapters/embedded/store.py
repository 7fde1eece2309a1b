"""One room's part of the SQLite file."""

import asyncio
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

PAGE_RECORDS = 10_000


@dataclass
class SqliteRoomStore:
    """Commits run on the event loop: they take well under a millisecond, less than handing them to a thread.

    A wipe's backup does go to a thread. Only the wiped room waits for it, so nothing that it copies can change.
    """

    database: Database
    group: GroupCommit
    room: str
    lease: FolderLease
    queue: LocalQueue
    feed: LocalFeed

    async def load(self, *, with_blobs: bool = False) -> Stored:
        """Other rooms play on between the pages of a large room's records."""
        stamp = self._stamp()
        records: dict[str, bytes] = {}
        while True:
            with self.database.reading() as db:
                if tables.stamp_of(db, self.room) != stamp:  # it is in play, so only one transaction sees it whole
                    return tables.read(db, self.room, with_blobs=with_blobs)
                page = tables.read_page(db, self.room, next(reversed(records), ""), PAGE_RECORDS)
                records |= page
                if len(page) < PAGE_RECORDS:
                    return tables.read(db, self.room, with_blobs=with_blobs, records=records)
            await asyncio.sleep(0)

    async def commit(self, token: str, commit: Commit) -> bool:
        if commit.changes.wipe and self._would_take(token, commit):
            await asyncio.to_thread(self._back_up, commit.update.round)
        written = await self.group.write(partial(self._write, token, commit))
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
        return self._stamp() is not None

    def _stamp(self) -> str | None:
        with self.database.reading() as db:
            return tables.stamp_of(db, self.room)

    def _would_take(self, token: str, commit: Commit) -> bool:
        return self.lease.holder == token and self._stamp() == commit.update.previous

    def _write(self, token: str, commit: Commit, db: sqlite3.Connection) -> bool:
        changes, update = commit.changes, commit.update
        if self.lease.holder != token or (changes.held and not blobs.has_all(db, self.room, changes.held)):
            return False
        moved = "UPDATE heads SET stamp = ?, head = ? WHERE room = ? AND stamp = ?"
        if not db.execute(moved, [update.stamp, changes.head, self.room, update.previous]).rowcount:
            return False
        tables.write(db, self.room, changes)
        blobs.write(db, self.room, changes)
        return True

    def _back_up(self, round_number: int) -> None:
        """The gardens are backed up afterwards, when it is too late to refuse, so their share is counted here."""
        folder = self.database.path.parent
        needed = sum(map(files.size_of, folder.glob("*.sqlite"))) + files.LOW_DISK_BYTES
        if (free := shutil.disk_usage(folder).free) < needed:
            raise StoreError(f"A wipe needs {needed // 1000:,} KB for its backup, and the disk has {free // 1000:,} KB")
        fill = partial(tables.copy_room, source=self.database.path, room=self.room)
        self.database.back_up(self._backup_name(round_number), fill)

    def _backup_name(self, round_number: int) -> str:
        label = f"before-round-{round_number}" if traits_of(self.room).keeps_every_wipe else self.room
        return f"room-{label}.sqlite"
