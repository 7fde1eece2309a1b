"""The network that the host has chosen for guests. It belongs to this computer, so it is kept in the data folder."""

import logging
from pathlib import Path

import msgspec

from ..whole_file import written_whole
from .ranking import Network

FILE_NAME = "join-address.json"

log = logging.getLogger(__name__)


class Choice(msgspec.Struct):
    address: str
    name: str

    def among(self, networks: list[Network]) -> Network | None:
        """The same adapter still counts when it is given another address."""
        same_name = [it for it in networks if it.name == self.name]
        return next(iter([it for it in networks if it.address == self.address] or same_name), None)


def read_choice(folder: Path) -> Choice | None:
    try:
        return msgspec.json.decode((folder / FILE_NAME).read_bytes(), type=Choice)
    except FileNotFoundError:
        return None
    except (OSError, ValueError, msgspec.DecodeError) as error:
        log.warning("Cannot read %s, so the join address is automatic. Delete it: %s", folder / FILE_NAME, error)
        return None


def keep_choice(folder: Path, network: Network | None) -> None:
    """None leaves it to the server again. Raises `OSError`."""
    if network is None:
        (folder / FILE_NAME).unlink(missing_ok=True)
        return
    with written_whole(folder / FILE_NAME) as draft:
        draft.write_bytes(msgspec.json.encode(Choice(network.address, network.name)))
