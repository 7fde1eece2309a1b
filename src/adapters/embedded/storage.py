"""The SQLite file that holds every room."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from filelock import Timeout

from ...application.errors import DamagedRoom, StartupError, StoreError
from ...application.messages import FORMAT
from ...application.ports import LEASE_MS, Upgrade
from .. import notices
from . import files, tables
from .database import Database
from .lease import folder_lock

FILE_NAME = "room.sqlite"


class SqliteStorage:
    database: Database  # from `prepare` on

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    async def prepare(self, secret: str | None, upgrade: Upgrade) -> str:
        path = self._folder / FILE_NAME
        if secret is None and not path.exists():
            raise StartupError(f"There is no room in {path}: it has vanished, or HELLOWIN_DATA_DIR is wrong.")
        self.database = Database(path, FORMAT, partial(tables.set_up, secret=secret))
        try:
            if self.database.is_outdated:
                with folder_lock(self._folder).acquire(timeout=LEASE_MS / 1000):
                    self.database.migrate(partial(tables.migrate, upgrade=upgrade))
            with self.database.reading() as db:
                [(kept,)] = db.execute("SELECT secret FROM server")
        except (StoreError, ValueError, Timeout) as error:
            self.close()
            raise _unopened(path, error) from error
        return str(kept)

    async def replace_secret(self, secret: str) -> None:
        with self.database.writing() as db:
            db.execute("UPDATE server SET secret = ?", [secret])

    async def note_restore(self, advice: str | None) -> None:
        with self.database.writing() as db:
            db.execute("UPDATE server SET restoring = ?", [advice])

    async def unfinished_restore(self) -> str | None:
        with self.database.reading() as db:
            advice: str | None = db.execute("SELECT restoring FROM server").fetchone()[0]
        return advice

    async def problems(self) -> list[str]:
        with suppress(StoreError), self.database.reading():
            pass  # an idle room makes no commit that would notice a deleted file
        failure = self.database.failure and f"The room cannot be saved. {self.database.failure}"
        return [text for text in (files.low_disk(self._folder), failure, *notices.recent(self._folder)) if text]

    def close(self) -> None:
        self.database.close()


def _unopened(path: Path, error: Exception) -> StartupError:
    if isinstance(error, Timeout):
        return StartupError(f"An earlier version of Hellowin is using {path}. Stop it first.")
    return files.unusable(path, error if isinstance(error, DamagedRoom) else error.__cause__ or error)
