"""SQLite's files as wholes: creating, checking, copying and moving them."""

import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from ...application.errors import DamagedStore, StartupError
from ..whole_file import written_whole

PAGE_BYTES = 1024  # a commit changes a little on each of three pages, and the log gets them whole
SMALLEST_DATABASE_BYTES = 512
CHECKED_WHOLE_BYTES = 8_000_000  # a larger file would slow the start; its damage is reported when it is read
LOW_DISK_BYTES = 1_000_000
BACKUPS = "backups"


def create(path: Path, fill: Callable[[sqlite3.Connection], object]) -> None:
    """Make or replace a database that nobody has open. A failure leaves no part of it behind."""
    with written_whole(path) as draft:
        with closing(sqlite3.connect(draft, isolation_level=None)) as db:
            db.execute(f"PRAGMA page_size = {PAGE_BYTES}")
            db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")  # the draft is synced once, whole
            fill(db)
        for suffix in ("-wal", "-shm"):  # SQLite would replay another database's log into this one
            Path(f"{path}{suffix}").unlink(missing_ok=True)


def connect(path: Path, readable_format: int) -> sqlite3.Connection:
    """Open an existing file, with no implicit transactions. One that fails a check is not touched.

    Raises `StartupError` for a newer format, and `sqlite3.Error` or `OSError` for anything else.
    """
    if path.stat().st_size < SMALLEST_DATABASE_BYTES:
        # SQLite would take it for a new database, and delete the log beside it.
        raise sqlite3.DatabaseError("it is empty or cut short")
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    try:
        _check(db, path, readable_format)
    except Exception:
        db.close()
        raise
    return db


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def run_all(db: sqlite3.Connection, script: str) -> None:
    """Within the open transaction, which `executescript` would commit."""
    for statement in script.split(";"):
        db.execute(statement)


def unusable(path: Path, reason: BaseException) -> StartupError:
    """SQLite raises `OperationalError` when the system refuses it, and a plain `DatabaseError` for a bad file."""
    if not isinstance(reason, OSError | sqlite3.OperationalError):
        advice = "It is left as it is; run `hellowin restore FILE`, or move it away."
        return DamagedStore(f"Cannot use {path}: {reason}. {advice}")
    if low := low_disk(path.parent):
        return StartupError(f"{low} Nothing is damaged; start again when there is room.")
    return StartupError(f"Cannot use {path}: {reason}. Check its permissions, its disk and any quota.")


def low_disk(folder: Path) -> str | None:
    try:
        free = shutil.disk_usage(folder).free
    except OSError:  # the folder is gone, which is another problem
        return None
    if free >= LOW_DISK_BYTES:
        return None
    return f"The disk that holds {folder} is full, with {free // 1000} KB left. Free some space."


def size_of(path: Path) -> int:
    """The bytes that a copy would take, which include what is still in the log."""
    with closing(sqlite3.connect(path)) as db:
        [(size,)] = db.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
    return int(size)


def fold_logs(folder: Path) -> None:
    """Move what the `-wal` files hold into their databases, which are then whole by themselves."""
    for log in folder.glob("*.sqlite-wal"):
        if (path := log.with_suffix(".sqlite")).exists():
            with closing(sqlite3.connect(path)) as db:
                db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def set_aside(folder: Path, name: str) -> Path:
    """Move the databases, with the files that belong to them, into a new folder among the backups."""
    target = folder / BACKUPS / name
    target.mkdir(mode=0o700, parents=True)
    for path in list(folder.glob("*.sqlite*")):
        path.rename(target / path.name)
    return target


def _check(db: sqlite3.Connection, path: Path, readable_format: int) -> None:
    [(found, tables)] = db.execute("SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version")
    if found > readable_format:
        raise DamagedStore(f"{path} has format {found}, and this Hellowin reads {readable_format}. Upgrade it.")
    if found < 0 or bool(found) != bool(tables):
        raise sqlite3.DatabaseError("Hellowin did not write it")
    if path.stat().st_size <= CHECKED_WHOLE_BYTES and db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("it is damaged")
