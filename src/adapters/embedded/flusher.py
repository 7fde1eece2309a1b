"""Bounding what a power cut can lose. SQLite syncs its log only when that is full, which in a quiet room takes long."""

import asyncio
import logging
import os
from pathlib import Path

PERIOD_S = 1.0

log = logging.getLogger(__name__)


async def keep_flushed(folder: Path) -> None:
    """In a thread, so that no commit waits for the disk."""
    while True:
        await asyncio.sleep(PERIOD_S)
        try:
            await asyncio.to_thread(flush_logs, folder)
        except OSError as error:
            log.warning("Cannot flush %s to disk: %s", folder, error)


def flush_logs(folder: Path) -> None:
    """SQLite holds no lock on a log, so closing one here releases none."""
    for path in folder.glob("*.sqlite-wal"):
        with path.open("r+b") as file:
            os.fsync(file.fileno())
