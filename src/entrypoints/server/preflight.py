"""Checks before any process is started, so that what is wrong is said once, in one line."""

import errno
import logging
import os
import socket
import sqlite3
import sys
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException, RemoteDisconnected
from pathlib import Path

from filelock import FileLock, Timeout

from ...adapters.embedded.files import BACKUPS, fold_logs, low_disk
from ...adapters.networks.addresses import SERVER_ID_HEADER, Listener, own_addresses
from ...adapters.processes.kept_file import keeping
from ...adapters.whole_file import drop_drafts
from ...application.backups.ports import Stores
from ...application.errors import DamagedRoom, DamagedStore, RoomGone, StartupError, StoreError
from ...application.rooms.traits import FIRST_ROOM
from ...application.ticker.records import RecordKeeper
from ...settings.variables import Settings, doubts_about
from ..composition.backends import Backend, backend_for, stores_of
from ..composition.gardens import open_gardens

PATIENCE_S = 1.5  # for a server that was just killed to let go
REFUSES_ONLY_SAME_ADDRESS = sys.platform != "linux"

log = logging.getLogger(__name__)


def warn_of_doubts(settings: Settings) -> None:
    if doubts := doubts_about(settings, os.environ):
        log.warning("%s", " ".join(doubts))


def check_port(host: str, port: int, option: str = "--port") -> None:
    """Granian would share a busy port silently, and take some of the other server's players."""
    give_up_at = time.monotonic() + PATIENCE_S
    try:
        while any(_is_taken(each, port, required=each == host) for each in _overlapping(host)):
            if time.monotonic() > give_up_at:
                raise _in_use(port, option)
            time.sleep(0.1)
    except OSError as error:
        advice = "" if error.errno == errno.EADDRNOTAVAIL else f" Choose another port with {option}."
        raise StartupError(
            f"Cannot listen on {host}, port {port}: {str(error.strerror).rstrip('.')}.{advice}"
        ) from error


def answers(listener: Listener) -> bool:
    """Whether this very server answers. Outside Linux its port takes connections before any process reads them."""
    with suppress(OSError), closing(HTTPConnection(listener.own_host, listener.port, timeout=PATIENCE_S)) as http:
        http.request("GET", "/healthz")
        try:
            if http.getresponse().getheader(SERVER_ID_HEADER) == listener.server_id:
                return True
        except RemoteDisconnected:  # our own process has just died
            return False
        except HTTPException:
            pass
        raise _in_use(listener.port, "--port")
    return False


def _overlapping(host: str) -> list[str]:
    """macOS and Windows give a port on every address to one program, and on a single address to another."""
    if not REFUSES_ONLY_SAME_ADDRESS:
        return [host]
    every, loopback, others = ("::", "::1", []) if ":" in host else ("0.0.0.0", "127.0.0.1", own_addresses())
    return [every, loopback, *others] if host == every else [host, every]


def _is_taken(host: str, port: int, *, required: bool) -> bool:
    """It does not listen, which would make a firewall ask. Only a `required` address raises for other reasons."""
    with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
        if os.name == "posix":  # a closed connection does not hold the port; on Windows this would take a busy one
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((host, port))
        except OSError as error:
            if required and error.errno != errno.EADDRINUSE:
                raise
            return error.errno == errno.EADDRINUSE
    return False


def _in_use(port: int, option: str) -> StartupError:
    return StartupError(f"Port {port} is in use. Stop what has it, or choose another with {option}.")


@contextmanager
def own_folder(settings: Settings) -> Iterator[None]:
    """Without Redis the data folder is the room, and only one server may have it. Its files are left whole."""
    folder = settings.folder
    lock = FileLock(folder / "serve.lock", timeout=PATIENCE_S, thread_local=False)

    def take() -> None:
        lock.release()
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if settings.redis_url is None:
                lock.acquire()
        except Timeout:
            raise StartupError(f"Another Hellowin is using {folder}. Stop it, or set HELLOWIN_DATA_DIR.") from None
        except OSError as error:
            cause = low_disk(folder.parent) or f"HELLOWIN_DATA_DIR must be a folder that can be written: {error}"
            raise StartupError(cause) from error

    with ExitStack() as held:
        held.callback(lock.release)
        held.enter_context(keeping(folder if settings.redis_url else Path(lock.lock_file), take))
        for written_to in (folder, folder / BACKUPS):
            drop_drafts(written_to)
        yield
        if settings.redis_url is None:
            try:
                fold_logs(folder)
            except sqlite3.Error as error:
                log.warning("Keep the -wal files in %s, which hold the latest play: %s", folder, error)


async def check_stores(settings: Settings) -> str:
    """Open the room and the gardens whole, and return the room's generated moderator secret."""
    async with backend_for(settings, create=True) as backend:
        await check_first_room(settings, backend)
        with suppress(StoreError):  # the room's own loop reports a store that has just gone away
            if advice := await backend.storage.unfinished_restore():
                raise StartupError(advice)
            if backend.warn_of_unsafe_settings:
                await backend.warn_of_unsafe_settings()
    open_gardens(settings).close()
    return backend.secret


@asynccontextmanager
async def open_stores(settings: Settings, *, create: bool = False) -> AsyncIterator[Stores]:
    """For a command. Whatever fails inside comes out as a `StartupError`."""
    try:
        async with backend_for(settings, create=create) as backend:
            with closing(open_gardens(settings)) as gardens:
                yield stores_of(settings, backend, gardens)
    except StoreError as error:
        raise StartupError(f"{str(error).rstrip('.')}. Mend that, and run the same command again.") from error


async def check_first_room(settings: Settings, backend: Backend | Stores) -> None:
    """Raises `StartupError` unless it can be read and decoded."""
    try:
        RecordKeeper.read(await backend.room(FIRST_ROOM).store.load())
    except StoreError as error:
        where = "Redis" if settings.redis_url else settings.folder / "room.sqlite"
        kind = DamagedStore if isinstance(error, DamagedRoom | RoomGone) else StartupError
        raise kind(f"Cannot open {where}: {str(error).rstrip('.')}. It is left as it is.") from error
