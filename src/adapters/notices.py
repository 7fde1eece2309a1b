"""What the host should know about stored data. It is kept in the data folder, so any process can tell the panel."""

import logging
import time
from contextlib import suppress
from pathlib import Path

FILE_NAME = "notices.txt"
SHOWN_S = 3600

log = logging.getLogger(__name__)


def post(folder: Path, text: str) -> None:
    log.error("%s", text)
    with suppress(OSError):  # the log has it
        texts = dict.fromkeys([*recent(folder), text])
        (folder / FILE_NAME).write_text("\n".join(texts), encoding="utf-8")


def recent(folder: Path) -> list[str]:
    path = folder / FILE_NAME
    with suppress(OSError):
        if time.time() - path.stat().st_mtime < SHOWN_S:
            return path.read_text(encoding="utf-8", errors="replace").splitlines()
    return []


def clear(folder: Path) -> None:
    (folder / FILE_NAME).unlink(missing_ok=True)
