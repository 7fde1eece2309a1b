"""What differs between operating systems: the event loop, signals, and the limit on open files."""

import logging
import multiprocessing
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":
    from asyncio import run as run_loop

    STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK)
else:
    import resource
    from multiprocessing import resource_tracker

    from uvloop import run as run_loop

    STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)

__all__ = ["STOP_SIGNALS", "outlive_terminal", "raise_descriptor_limit", "run_loop"]

MACOS_MOST_DESCRIPTORS = 10_240  # what it gives under an unlimited hard limit
LOG_FILE = "serve.log"

log = logging.getLogger(__name__)


def outlive_terminal(folder: Path) -> None:
    """Play on after SIGHUP. Output that went to a terminal which has closed goes to a file in `folder` instead."""
    if sys.platform == "win32":
        return
    terminals = [stream for stream in (1, 2) if os.isatty(stream)]
    is_parent = multiprocessing.parent_process() is None

    def hung_up(_number: int, _frame: object) -> None:
        for stream in terminals:
            if not os.isatty(stream):
                with suppress(OSError), (folder / LOG_FILE).open("ab") as file:
                    os.dup2(file.fileno(), stream)
        if is_parent:
            log.warning("The server plays on after SIGHUP. To stop it, run: kill %d", os.getpid())

    if is_parent:
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        resource_tracker.ensure_running()  # multiprocessing's helper, started now so that it ignores SIGHUP too
    signal.signal(signal.SIGHUP, hung_up)


def raise_descriptor_limit(wanted: int) -> int:
    """Raise this process's limit as far towards `wanted` as is allowed, and return how much of that it now has."""
    if sys.platform == "win32":
        return wanted
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return wanted
    for limit in (wanted, hard, MACOS_MOST_DESCRIPTORS):
        if soft < limit <= wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
                return limit
    return min(soft, wanted)
