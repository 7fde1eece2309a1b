"""The backups that Hellowin makes by itself, as files in the data folder."""

from pathlib import Path

from ..application.errors import StoreError
from .embedded.files import BACKUPS
from .whole_file import written_whole

SUFFIX = ".hellowin"


class BackupFiles:
    def __init__(self, data_dir: Path) -> None:
        self._folder = data_dir / BACKUPS

    def save(self, name: str, data: bytes) -> str:
        path = Path(self.path_of(name))
        try:
            self._folder.mkdir(exist_ok=True)
            with written_whole(path) as draft:
                draft.write_bytes(data)
        except OSError as error:
            raise StoreError(f"Cannot write the backup {path}: {error.strerror}") from error
        return f"{BACKUPS}/{path.name}"

    def path_of(self, name: str) -> str:
        return str(self._folder / f"{name}{SUFFIX}")
