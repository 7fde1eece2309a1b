"""Writing a file so that it is there whole or not at all."""

import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

DRAFT = ".draft-"
RETRY_AFTER_S = (0.01, 0.05, 0.2, 0.5)


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """Yields a draft to fill, which then takes the file's place. Only its owner can read it."""
    with tempfile.TemporaryDirectory(prefix=DRAFT, dir=path.parent, ignore_cleanup_errors=True) as folder:
        draft = Path(folder, path.name)
        draft.touch(mode=0o600)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        _replace(draft, path)


def drop_drafts(folder: Path, of: str | None = None) -> None:
    """Those that killed processes have left. In a folder that is not Hellowin's own, name the file they were `of`."""
    for draft in folder.glob(f"{DRAFT}*"):
        if of is None or os.path.lexists(draft / of):
            shutil.rmtree(draft, ignore_errors=True)


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while anyone has either file open, as a reader or a virus scanner does for a moment."""
    for wait_s in RETRY_AFTER_S:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(wait_s)
    draft.replace(path)
