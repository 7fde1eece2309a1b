"""One open SQLite file, for the rooms or for the gardens. It notices when it has gone back or been deleted."""

import logging
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from ...application.errors import StoreError
from .. import notices
from ..last_write import LastWrite
from . import files

LOG_PAGES = 4000  # at which the log is moved into the database, while every room waits for the disk
LAST_WRITE = "CREATE TABLE IF NOT EXISTS last_write (id INTEGER PRIMARY KEY, ns INTEGER NOT NULL)"

Fill = Callable[[sqlite3.Connection], object]

log = logging.getLogger(__name__)


class Database:
    """Threads take turns on one connection. Opening raises `StartupError`, and everything else `StoreError`.

    `set_up` fills a new file. `failure` is why the latest write failed, if it did.
    """

    def __init__(self, path: Path, readable_format: int, set_up: Fill) -> None:
        self.path = path
        self.failure: str | None = None
        self._format = readable_format
        self._lock = threading.Lock()
        self._watched = path, Path(f"{path}-wal")
        self._last_write = LastWrite(Path(f"{path}-written"))
        recalled_ns = self._last_write.recall()
        try:
            if not path.exists():
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                files.create(path, set_up)
            self._open()
            if not files.format_of(self._db):  # an earlier version's unfinished start
                self._db.close()
                files.create(path, set_up)
                self._open()
            stored_ns = _last_write_ns(self._db)
            self.is_outdated = files.format_of(self._db) < readable_format
        except (sqlite3.Error, OSError) as error:
            raise files.unusable(path, error) from error
        if loss := self._last_write.compare(str(path), recalled_ns, stored_ns):
            notices.post(path.parent, loss)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._turn(), self._db:
            self._db.execute("BEGIN")
            yield self._db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self._turn():
            db, changes = self._db, self._db.total_changes
            with db:
                db.execute("BEGIN IMMEDIATE")
                yield db
                if db.total_changes == changes:
                    return
                db.execute(LAST_WRITE)  # here, so that opening a file from an earlier version does not change it
                db.execute("REPLACE INTO last_write VALUES (1, ?)", [now_ns := self._last_write.next()])
            self._last_write.record(now_ns)
            self.failure = None

    def empty_log(self) -> None:
        """What has been deleted stays in the log, and in the file, until the one is moved into the other."""
        try:
            with self._turn():
                self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        except StoreError as error:
            log.warning("What was erased may stay on the disk until the server stops: %s", error)

    def backup_path(self, name: str) -> Path:
        return self.path.parent / files.BACKUPS / name

    def migrate(self, change: Fill) -> None:
        """Copy the file to the backups, and bring it to today's format in one transaction, which a kill undoes."""
        with self.writing() as db:
            if (found := files.format_of(db)) < self._format:  # or else another process has just done it
                change(db)
                db.execute(f"PRAGMA user_version = {self._format}")
                with closing(sqlite3.connect(self.path)) as unchanged:  # it does not see the open transaction
                    self.back_up(name := f"{self.path.stem}-format-{found}.sqlite", unchanged.backup)
                log.info(
                    "Migrated %s to format %d. The old file is %s", self.path, self._format, self.backup_path(name)
                )

    def back_up(self, name: str, fill: Fill) -> None:
        target = self.backup_path(name)
        try:
            target.parent.mkdir(exist_ok=True)
            files.create(target, fill)
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"Cannot write the backup {target}: {error}") from error

    @contextmanager
    def reading_backup(self, name: str) -> Iterator[sqlite3.Connection]:
        path = self.backup_path(name)
        try:
            with closing(files.connect(path, self._format)) as db:
                yield db
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"{path}: {error}") from error

    def close(self) -> None:
        with self._lock:
            self._db.close()
            self._last_write.close()

    @contextmanager
    def _turn(self) -> Iterator[None]:
        with self._lock:
            try:
                if self._inodes() != self._opened:
                    self._save_again()
                yield
            except (sqlite3.Error, OSError) as error:
                self.failure = f"{self.path}: {error}"
                raise StoreError(self.failure) from error

    def _open(self) -> None:
        db = files.connect(self.path, self._format)
        db.execute(f"PRAGMA wal_autocheckpoint = {LOG_PAGES}")
        db.execute("PRAGMA secure_delete = FAST")  # or some builds rewrite every page of a room that is deleted
        # The last of these is a read, which creates the log.
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA user_version")
        self._db, self._opened = db, self._inodes()

    def _inodes(self) -> list[int | None]:
        """Which files now stand under the names of the database and its log."""
        inodes: list[int | None] = [None, None]
        for place, path in enumerate(self._watched):
            with suppress(FileNotFoundError):
                inodes[place] = path.stat().st_ino
        return inodes

    def _save_again(self) -> None:
        """The open connection still reads the deleted files, so nothing has been lost yet."""
        folder = self.path.parent
        if self._inodes()[0] not in (None, self._opened[0]):
            raise OSError("another file has taken its place. Move that away to play on, or restart to use it")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        old = self._db
        files.create(self.path, old.backup)
        try:
            self._open()
        except sqlite3.Error:
            self.path.unlink()  # or the next attempt would take it for a stranger's
            raise
        old.close()
        self._last_write.close()
        self.failure = None
        notices.post(folder, f"{self.path} was deleted during play, and has been saved again with nothing lost.")


def _last_write_ns(db: sqlite3.Connection) -> int:
    if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'last_write'").fetchall():
        return 0
    return max((ns for (ns,) in db.execute("SELECT ns FROM last_write")), default=0)
