"""What the host should know about the data folder. It is kept in a file, so that every process can tell the panel."""

import logging
import time
from contextlib import suppress
from pathlib import Path

from ..last_write import NOTICE_S

FILE_NAME = "notices.txt"

log = logging.getLogger(__name__)


def post(folder: Path, text: str) -> None:
    log.error("%s", text)
    with suppress(OSError):  # the log has it
        texts = dict.fromkeys([*recent(folder), text])
        (folder / FILE_NAME).write_text("\n".join(texts), encoding="utf-8")


def recent(folder: Path) -> list[str]:
    path = folder / FILE_NAME
    with suppress(OSError):
        if time.time() - path.stat().st_mtime < NOTICE_S:
            return path.read_text(encoding="utf-8", errors="replace").splitlines()
    return []


def clear(folder: Path) -> None:
    (folder / FILE_NAME).unlink(missing_ok=True)
