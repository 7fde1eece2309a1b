"""What differs between operating systems: the event loop, signals, the console, and the limit on open files."""

import io
import logging
import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":
    from asyncio import run as run_loop
    from multiprocessing.connection import PipeConnection as PipeEnd

    from colorama import just_fix_windows_console

    KEYBOARD_SIGNALS: tuple[int, ...] = (signal.SIGINT, signal.SIGBREAK)
    # SIGTERM kills outright here. Ctrl-Break can be caught, and can be sent only to a group of processes.
    STOP_REQUEST, OWN_GROUP = signal.CTRL_BREAK_EVENT, subprocess.CREATE_NEW_PROCESS_GROUP
else:
    import resource
    from multiprocessing import resource_tracker
    from multiprocessing.connection import Connection as PipeEnd

    from uvloop import run as run_loop

    KEYBOARD_SIGNALS: tuple[int, ...] = (signal.SIGINT,)
    STOP_REQUEST, OWN_GROUP = signal.SIGTERM, 0

__all__ = ["PipeEnd", "run_loop"]

STOP_SIGNALS = (signal.SIGTERM, *KEYBOARD_SIGNALS)
MACOS_MOST_DESCRIPTORS = 10_240  # what it gives under an unlimited hard limit
LOG_FILE = "serve.log"

log = logging.getLogger(__name__)


def prepare_output() -> None:
    """Windows writes to a file or a pipe in a code page that lacks most letters, and its console has colour off."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    if sys.platform == "win32":
        just_fix_windows_console()


def outlive_terminal(folder: Path) -> None:
    """Play on after SIGHUP. Output that went to a terminal which has closed goes to a file in `folder` instead."""
    terminals = [stream for stream in (1, 2) if os.isatty(stream)]
    is_parent = multiprocessing.parent_process() is None

    def hung_up(_number: int, _frame: object) -> None:
        for stream in terminals:
            if not os.isatty(stream):
                with suppress(OSError), (folder / LOG_FILE).open("ab") as file:
                    os.dup2(file.fileno(), stream)
        if is_parent:
            log.warning("The server plays on after SIGHUP. To stop it, run: kill %d", os.getpid())

    if sys.platform != "win32":  # which ends every process of a console that is closed
        if is_parent:
            signal.signal(signal.SIGHUP, signal.SIG_IGN)
            resource_tracker.ensure_running()  # multiprocessing's helper, started now so that it ignores SIGHUP too
        signal.signal(signal.SIGHUP, hung_up)


def raise_descriptor_limit(wanted: int) -> int:
    """Raise this process's limit as far towards `wanted` as is allowed, and return how much of that it now has."""
    if sys.platform != "win32":  # which has no such limit on sockets
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if soft == resource.RLIM_INFINITY:
            return wanted
        for limit in (wanted, hard, MACOS_MOST_DESCRIPTORS):
            if soft < limit <= wanted:
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
                    return limit
        return min(soft, wanted)
    return wanted
