"""The lease as a lock on the data folder, which the system frees when its process dies."""

from pathlib import Path

from filelock import FileLock, Timeout


class FolderLease:
    def __init__(self, folder: Path) -> None:
        self._lock = FileLock(folder / "room.lock", thread_local=False)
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
