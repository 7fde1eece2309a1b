"""An entry is stored with its player, so that a commit holds only those that have changed."""

from msgspec import Struct

from .wire import Approval


class Entry(Struct, frozen=True, array_like=True):
    """One with a `run` lasts only as long as that challenge. `flagged` is None until the name filter has read it."""

    id: str
    kind: str
    owner: str | None
    text: str
    photo: bool = False
    run: int | None = None
    name: str = ""  # of someone who has no phone
    status: Approval = "waiting"
    flagged: bool | None = None
    number: int = 0  # in the order of arrival


class Own(Struct, array_like=True):
    entries: list[Entry] = []


class Honour(Struct):
    """A place that an entry has won in this `round` of the room. `about` is for the pages, such as an owl's prompt."""

    entry: str
    kind: str
    place: int
    votes: int
    round: int
    in_rehearsal: bool
    has_prize: bool
    about: dict[str, str | int]


class Contests(Struct):
    """`open` has the contests that take entries between their runs. `by_host` are the entries that have no player."""

    open: list[str] = []
    trusted: bool = False
    decided_in: int = 0  # the room's round in which the host last approved or declined an entry
    entered: int = 0
    by_host: list[Entry] = []
    honours: list[Honour] = []
