"""The owner's choice of address for guests. It belongs to this computer, so it is kept in the data folder."""

import logging
from pathlib import Path
from typing import TypeVar

import msgspec

from ..whole_file import written_whole
from .ranking import Network

log = logging.getLogger(__name__)


class Choice(msgspec.Struct):
    """One of this computer's networks."""

    address: str
    name: str

    def among(self, networks: list[Network]) -> Network | None:
        """The same adapter still counts when it is given another address."""
        same_name = [it for it in networks if it.name == self.name]
        return next(iter([it for it in networks if it.address == self.address] or same_name), None)


class Tunnel(msgspec.Struct):
    """A public address, and the `server_id` of the server to which the owner's browser saw it lead."""

    url: str
    server_id: str


FILE_NAMES = {Choice: "join-address.json", Tunnel: "public-address.json"}

Kept = TypeVar("Kept", Choice, Tunnel)


def read_kept(folder: Path, kind: type[Kept]) -> Kept | None:
    path = folder / FILE_NAMES[kind]
    try:
        return msgspec.json.decode(path.read_bytes(), type=kind)
    except FileNotFoundError:
        return None
    except (OSError, ValueError, msgspec.DecodeError) as error:
        log.warning("Cannot read %s, so the join address is automatic. Delete it: %s", path, error)
        return None


def keep(folder: Path, kind: type[Kept], chosen: Kept | None) -> None:
    """None leaves it to the server again. Raises `OSError`."""
    path = folder / FILE_NAMES[kind]
    if chosen is None:
        path.unlink(missing_ok=True)
        return
    with written_whole(path) as draft:
        draft.write_bytes(msgspec.json.encode(chosen))
