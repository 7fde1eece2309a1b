"""The backups that Hellowin makes by itself, as files in the data folder."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..application.errors import StoreError
from .embedded.files import BACKUPS
from .whole_file import written_whole

SUFFIX = ".hellowin"
BLOCK_BYTES = 4096  # what a file may take on the disk beyond its size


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

    def keep_newest(self, prefix: str, most_bytes: int) -> None:
        with _deleting():
            found = {path: path.stat() for path in self._folder.glob(f"{prefix}*{SUFFIX}")}
            for path in sorted(found, key=lambda it: -found[it].st_mtime_ns):
                most_bytes -= found[path].st_size + BLOCK_BYTES
                if most_bytes < 0:
                    path.unlink(missing_ok=True)

    def drop_wipe(self, code: str) -> None:
        with _deleting():
            for kept in ("room", "gardens"):
                (self._folder / f"{kept}-{code}.sqlite").unlink(missing_ok=True)


@contextmanager
def _deleting() -> Iterator[None]:
    try:
        with suppress(FileNotFoundError):  # another process is doing the same
            yield
    except OSError as error:
        raise StoreError(f"Cannot delete the backup {error.filename}: {error.strerror}") from error
