"""The lease as a lock on the data folder, which the system frees when its process dies."""

from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from ...application.ports import SEIZED


def folder_lock(folder: Path) -> BaseFileLock:
    """One for a process. It counts its holders, and is free once every room's lease has let go."""
    return FileLock(folder / "room.lock", thread_local=False)


class FolderLease:
    def __init__(self, lock: BaseFileLock) -> None:
        self._lock = lock
        self.holder: str | None = None

    async def hold(self, token: str) -> bool:
        if self.holder is None:
            try:
                self._lock.acquire(blocking=False)
            except Timeout:
                return False
            self.holder = token
        return self.holder == token

    async def release(self, token: str) -> None:
        if self.holder == token:
            self.holder = None
            self._lock.release()

    async def seize(self) -> None:
        if self.holder or await self.hold(SEIZED):
            self.holder = SEIZED

    async def is_seized(self) -> bool:
        return self.holder == SEIZED
