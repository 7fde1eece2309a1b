"""The text that a scrape gets."""

from contextlib import suppress
from pathlib import Path

import psutil
from prometheus_client import CollectorRegistry, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead


def expose(own: CollectorRegistry, shared_folder: str | None) -> bytes:
    """With a folder, the sum of every process that has written there: the dead keep counts and lose gauges."""
    if shared_folder is None:
        return generate_latest(own)
    for pid in {int(path.stem.rpartition("_")[2]) for path in Path(shared_folder).glob("gauge_live*.db")}:
        if not _is_alive(pid):
            with suppress(FileNotFoundError):  # another scrape was first
                mark_process_dead(pid, shared_folder)  # type: ignore[no-untyped-call]
    return generate_latest(MultiProcessCollector(None, shared_folder))  # type: ignore[no-untyped-call]


def _is_alive(pid: int) -> bool:
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
