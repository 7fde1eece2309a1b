"""Opening and copying an SQLite file, for the room and for the gardens."""

import sqlite3
from contextlib import closing
from pathlib import Path

from ...application.errors import StartupError

SMALLEST_DATABASE_BYTES = 512


def open_database(path: Path, readable_format: int) -> sqlite3.Connection:
    """Open or create it, with no implicit transactions. A file that fails a check is not touched.

    Raises `StartupError` for a newer format, and `sqlite3.Error` or `OSError` for anything else.
    """
    if not path.exists():
        path.touch(mode=0o600)  # it will hold players' names or the moderator secret
    elif path.stat().st_size < SMALLEST_DATABASE_BYTES:
        # SQLite would take it for a new database, and delete the log beside it.
        raise sqlite3.DatabaseError("it is empty or cut short")
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    try:
        _check(db, path, readable_format)
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
    except Exception:
        db.close()
        raise
    return db


def unusable(path: Path, reason: BaseException) -> StartupError:
    return StartupError(f"Cannot use {path}: {reason}. It is left as it is; restore it or move it away.")


def back_up(path: Path, name: str) -> None:
    """Through a second connection, which sees the file as it was before the caller's open transaction."""
    target = path.with_name("backups") / name
    target.parent.mkdir(exist_ok=True)
    target.touch(mode=0o600)
    with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(target)) as copy:
        source.backup(copy)


def _check(db: sqlite3.Connection, path: Path, readable_format: int) -> None:
    [(found, tables)] = db.execute("SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version")
    if found > readable_format:
        raise StartupError(f"{path} has format {found}, and this Hellowin reads {readable_format}. Upgrade Hellowin.")
    if found != (readable_format if tables else 0):
        raise sqlite3.DatabaseError("Hellowin did not write it")
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("it is damaged")
