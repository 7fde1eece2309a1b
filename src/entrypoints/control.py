"""The note that a running server leaves in its data folder, for commands such as `hellowin reset`."""

import json
import urllib.error
import urllib.request
from pathlib import Path
from typing import Any

import msgspec

from ..application.errors import StartupError
from ..domain.wire.snapshot import Snapshot

NOTE = "server.json"
TIMEOUT_S = 15


class Control(msgspec.Struct):
    """`token` is good as a moderator secret for as long as that server runs."""

    url: str
    token: str

    def leave_in(self, folder: Path) -> None:
        (folder / NOTE).touch(mode=0o600)
        (folder / NOTE).write_bytes(msgspec.json.encode(self))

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
            raise StartupError(f"The server at {self.url} refused: {error.code} {error.reason}.") from error
        except OSError as error:
            raise StartupError(f"No server answers at {self.url}. Start one with `hellowin serve`.") from error


def find_server(folder: Path) -> Control:
    try:
        return msgspec.json.decode((folder / NOTE).read_bytes(), type=Control)
    except (OSError, msgspec.DecodeError):
        raise StartupError(f"No server is running on {folder}. Start one, or set HELLOWIN_DATA_DIR.") from None
