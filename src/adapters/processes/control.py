"""The note that a running server leaves in its data folder, for commands such as `hellowin reset`."""

import json
import urllib.error
import urllib.request
from contextlib import AbstractContextManager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from ...application.errors import StartupError
from ...domain.protocol import Snapshot
from ..embedded.files import unusable
from ..whole_file import written_whole
from .kept_file import keeping

NOTE = "server.json"
TIMEOUT_S = 15


class Control(msgspec.Struct):
    """`token` is good as a moderator secret for as long as that server runs."""

    url: str
    token: str

    def _leave_in(self, folder: Path) -> None:
        try:
            with written_whole(folder / NOTE) as draft:
                draft.write_bytes(msgspec.json.encode(_Note(self, _identity(folder))))
        except OSError as error:
            raise unusable(folder / NOTE, error) from error

    def kept_in(self, folder: Path) -> AbstractContextManager[None]:
        """Leave the note, and leave it again if it is deleted."""
        return keeping(folder / NOTE, partial(self._leave_in, folder))

    def in_room(self, code: str | None) -> "Control":
        return Control(f"{self.url}/r/{code}", self.token) if code else self

    def call(self, method: str, **data: object) -> None:
        self._request(f"/api/control/{method}", json.dumps(data).encode())

    def state(self) -> Snapshot:
        return msgspec.convert(self._request("/api/control/state", b"{}"), Snapshot)

    def _request(self, path: str, body: bytes) -> Any:
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        request = urllib.request.Request(self.url + path, body, headers)
        try:
            # A proxy from the environment must not see the token.
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=TIMEOUT_S) as reply:
                return json.load(reply)
        except urllib.error.HTTPError as error:
            if error.code == 404 and "/r/" in self.url:
                raise StartupError(f"There is no room at {self.url}.") from error
            raise StartupError(f"The server at {self.url} refused: {error.code} {error.reason}.") from error
        except OSError as error:
            raise StartupError(f"No server answers at {self.url}. Start one with `hellowin serve`.") from error


class _Note(msgspec.Struct):
    """A copy of the folder has the note too, so the note says which folder it was left in."""

    server: Control
    folder: tuple[int, int]


def find_server(folder: Path) -> Control:
    with suppress(OSError, msgspec.DecodeError):
        note = msgspec.json.decode((folder / NOTE).read_bytes(), type=_Note)
        if note.folder == _identity(folder):
            return note.server
    raise StartupError(f"No server is running on {folder}. Start one, or set HELLOWIN_DATA_DIR.")


def _identity(folder: Path) -> tuple[int, int]:
    found = folder.stat()
    return found.st_dev, found.st_ino
