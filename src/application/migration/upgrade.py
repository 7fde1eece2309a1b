"""A stored room goes through each later format in turn, wherever it was kept: in a store, or in any backup."""

import logging
from collections.abc import Callable

from ..errors import DamagedRoom
from ..messages import Stored
from ..ports import Upgrade
from ..rooms.traits import traits_of
from ..ticker.records import RecordKeeper
from .format_1 import SCENES, to_format_2
from .format_2 import to_format_3

log = logging.getLogger(__name__)


def upgraded(stored: Stored, scenes: Callable[[], tuple[str, ...]] = lambda: SCENES) -> Stored:
    """Raises `DamagedRoom` unless today's code can read the result. `scenes` names the acts that format 1 numbered."""
    if stored.format == 1:
        stored = to_format_2(stored, scenes())
    if stored.format == 2:
        stored = to_format_3(stored)
    RecordKeeper.read(stored)
    return stored


def upgraded_or_kept(room: str, stored: Stored, upgrade: Upgrade) -> Stored:
    """A damaged room with a code stays as it is, and holds up no other. The server cannot start without its first."""
    try:
        return upgrade(stored)
    except DamagedRoom as error:
        if traits_of(room).permanent:
            raise
        log.error("Room %s is left in format %d and will not open, since %s", room, stored.format, error)
        return stored
