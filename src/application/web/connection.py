"""One client's socket, and what it is owed."""

from dataclasses import dataclass
from enum import IntEnum
from itertools import count

from ..ports import Wire
from ..replies import Outcome
from .history import PlacedEvent

SNAPSHOT_POSITION = -1  # before its commit's other events, which make no sense to a client that has none yet

_numbers = count()


class Close(IntEnum):
    GONE = 1001
    BINARY = 1003
    MALFORMED = 1007
    TOO_BIG = 1009
    RESTARTING = 1012
    IN_DOUBT = 1013
    ROOM_FULL = 4001
    SECRET_REPLACED = 4002
    FOREIGN_PAGE = 4003
    NO_SUCH_ROOM = 4004


@dataclass(slots=True)
class GardenPermit:
    """What the room was asked about a socket's garden. `since` is its answer, once it has agreed."""

    playing: bool
    since: int | None = None


class Connection:
    """`seq` is the last update that it has been sent, and None while it waits for a snapshot."""

    __slots__ = (
        "bot",
        "caller",
        "connected",
        "garden_permit",
        "guest",
        "laden_at_s",
        "moderator",
        "own_size",
        "personal",
        "player",
        "replies",
        "seq",
        "silent_s",
        "stalled_s",
        "wire",
    )

    def __init__(self, wire: Wire, *, guest: bool = False) -> None:
        self.wire = wire
        self.guest = guest  # from another machine
        self.connected = False
        self.player: str | None = None
        self.caller: str | int = next(_numbers)  # whose rate limits it draws on
        self.moderator = False
        self.bot = False
        self.garden_permit: GardenPermit | None = None
        self.seq: int | None = None
        # These two are None when empty, so that a sweep need not look into the lists of a whole crowd.
        self.personal: list[PlacedEvent] | None = None
        self.replies: list[str] | None = None
        self.own_size = 0  # of the personal events and replies sent in this second
        self.silent_s = 0
        self.stalled_s: int | None = None
        self.laden_at_s = -1  # the `stalled_s` at which it last turned down a large frame

    def answer(self, call_id: int, outcome: Outcome) -> None:
        self.replies = self.replies or []
        self.replies.append(f'{{"id":{call_id},{outcome.members}}}')

    def tell(self, event: PlacedEvent) -> None:
        self.personal = self.personal or []
        self.personal.append(event)

    def lose(self) -> None:
        """Nobody knows what became of one of its calls, so it must start again from a snapshot."""
        self.wire.close(Close.IN_DOUBT, "outcome unknown")
