"""What must be known of an SQLite file before SQLite sees it."""

import sqlite3
from pathlib import Path

SMALLEST_DATABASE_BYTES = 512


def refuse_emptied(path: Path) -> None:
    """SQLite would take an emptied file for a new database, and delete the log beside it."""
    if path.exists() and path.stat().st_size < SMALLEST_DATABASE_BYTES:
        raise sqlite3.DatabaseError("it is empty or cut short")
