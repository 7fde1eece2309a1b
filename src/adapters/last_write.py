"""Noticing that a store has gone back.

Each write carries its time, and that time is also kept in a small file outside the store. A store whose newest write
is older than the file says has lost something that it acknowledged.
"""

import logging
import time
from contextlib import suppress
from hashlib import blake2b
from io import FileIO
from pathlib import Path

log = logging.getLogger(__name__)


class LastWrite:
    """Times are Unix nanoseconds, and 0 is never. The file is written after the store, so it is never ahead of it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: FileIO | None = None
        self._ns = 0
        self._warned = False

    def recall(self) -> int:
        """Ask before reading the store, since another process may be writing both."""
        self.close()  # the file may have been deleted
        with suppress(OSError, ValueError):
            return int(self._path.read_bytes())
        return self._ns

    def compare(self, what: str, recalled_ns: int, stored_ns: int) -> str | None:
        """A sentence on what has been lost, if anything has. Each loss is reported once."""
        self._ns = stored_ns
        if stored_ns >= recalled_ns:
            return None
        self.record(stored_ns)
        last = _clock_time(recalled_ns)
        if not stored_ns:
            return f"{what} has lost all of its recent play, up to {last}. Restore a backup if you have one."
        return (
            f"{what} has gone back to {_clock_time(stored_ns)}: "
            f"the {(recalled_ns - stored_ns) / 1e9:,.1f} s of play up to {last} are lost."
        )

    def next(self) -> int:
        """The time for a new write, which rises even if the clock is set back."""
        return max(time.time_ns(), self._ns + 1)

    def record(self, ns: int) -> None:
        """The write itself has succeeded, so a failure here must not fail it."""
        self._ns = ns
        try:
            if self._file is None:
                self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._path.touch(mode=0o600)
                self._file = FileIO(self._path, "r+")
            self._file.seek(0)
            self._file.write(b"%020d" % ns)
        except OSError as error:
            if not self._warned:
                log.warning("Cannot write %s, so a loss of data at a restart may go unnoticed: %s", self._path, error)
            self._warned = True

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None


def path_for(folder: Path, what: str, address: str) -> Path:
    """One file for each server, so that choosing another is no loss."""
    return folder / f"{what}-{blake2b(address.encode(), digest_size=6).hexdigest()}-written"


def _clock_time(ns: int) -> str:
    return time.strftime("%H:%M:%S %Z on %d %b", time.localtime(ns // 10**9))
