"""Checks before any process is started, so that what is wrong is said once, in one line."""

import errno
import logging
import os
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout

from ..application.errors import StartupError, StoreError
from ..application.ticker.ledger import Ledger
from .backends import open_backend
from .composition import open_gardens
from .settings import Settings, doubts_about

PATIENCE_S = 1.5  # for a server that was just killed to let go

log = logging.getLogger(__name__)


def warn_of_doubts(settings: Settings) -> None:
    if doubts := doubts_about(settings, os.environ):
        log.warning("%s", " ".join(doubts))


def check_port(host: str, port: int, option: str = "--port") -> None:
    """Granian would share a busy port silently, and take some of the other server's players."""
    give_up_at = time.monotonic() + PATIENCE_S
    while True:
        try:
            socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
            return
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise StartupError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
            if time.monotonic() > give_up_at:
                raise StartupError(
                    f"Port {port} is in use. Stop what has it, or choose another with {option}."
                ) from None
        time.sleep(0.1)


@contextmanager
def own_folder(settings: Settings) -> Iterator[None]:
    """Without Redis the data folder is the room, and only one server may have it."""
    folder = settings.folder
    lock = FileLock(folder / "serve.lock", timeout=PATIENCE_S)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if settings.redis_url is None:
            lock.acquire()
    except Timeout:
        raise StartupError(f"Another Hellowin is using {folder}. Stop it, or set HELLOWIN_DATA_DIR.") from None
    except OSError as error:
        raise StartupError(f"HELLOWIN_DATA_DIR must be a folder that can be written: {error}") from error
    try:
        yield
    finally:
        lock.release()


async def check_stores(settings: Settings) -> str:
    """Open the room and the gardens whole, and return the room's generated moderator secret."""
    async with open_backend(settings.folder, settings.redis_url) as backend:
        try:
            Ledger(await backend.store.load())
            if backend.warn_of_unsafe_settings:
                await backend.warn_of_unsafe_settings()
        except StoreError as error:
            where = "Redis" if settings.redis_url else settings.folder / "room.sqlite"
            raise StartupError(f"Cannot open {where}: {error}. It is left as it is.") from error
    open_gardens(settings).close()
    return backend.secret
