"""What the server tells clients. Applying each event to a snapshot keeps it equal to the next snapshot."""

from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from .base import Counter, Event
from .records import Walker, people_in
from .views import Goal, Person, TopRow, Walk

if TYPE_CHECKING:
    from .snapshot import RoomSnapshot

OWL_LINES_KEPT = 8

# The story


class Ready(Event, tag="ready", omit_defaults=True):
    """The goal is met and the room waits for the moderator."""

    scene: int
    step: int | None = None

    def apply(self, state: "RoomSnapshot") -> None:
        state.ready = True


class RoundStarted(Event, tag="reset"):
    """A reset, jump or wipe began a new round. A `snapshot` follows; ask `me` again."""

    round: int
    wiped: bool

    def apply(self, state: "RoomSnapshot") -> None:
        state.round = self.round


class OwlSpoke(Event, tag="owl", omit_defaults=True):
    """The owl says a known `line` (perhaps about someone) or free `text`. It replaces lines that would end later
    than it starts."""

    started_at: int
    until: int
    line: str | None = None
    text: str | None = None
    about: Person | None = None

    def apply(self, state: "RoomSnapshot") -> None:
        # Line after line would pile up between snapshots, so the oldest give way.
        state.owl = [*(line for line in state.owl if line.until <= self.started_at), self][-OWL_LINES_KEPT:]


class Renamed(Event, tag="name"):
    """Replace this player's name wherever it shows. A removed name is empty."""

    player: str
    name: str

    def apply(self, state: "RoomSnapshot") -> None:
        for person in people_in(state):
            if person.id == self.player:
                person.name = self.name


class Regrouped(Event, tag="regroup"):
    """From `at`, every character whose `act` is below this one stands at `home` with empty hands."""

    act: int
    at: int

    def apply(self, state: "RoomSnapshot") -> None:
        state.act, state.walkers = self.act, [self.regrouped(walker) for walker in state.walkers]

    def regrouped(self, walker: Walker) -> Walker:
        if walker.act >= self.act:
            return walker
        return replace(walker.empty_handed(), act=self.act, walk=Walk([walker.home], self.at, self.at))


class Ping(Event, tag="ping"):
    """The client has been silent for 10 s. Any frame answers."""


# Counters


class GoalMoved(Counter, tag="goal"):
    """The goal or its progress changed."""

    every_ms = 500

    goal: Goal


class Crowd(Counter, tag="crowd"):
    """How many characters there are, visible or not, whether the autopilot leads, and whether the room is locked."""

    every_ms = 500

    count: int
    auto: bool
    locked: bool

    def apply(self, state: "RoomSnapshot") -> None:
        state.crowd, state.auto, state.locked = self.count, self.auto, self.locked


class Stakes(Counter, tag="stakes"):
    """What the room has earned toward the ending, in per cent; until when points count twice; and how it ended."""

    boon: int
    doubled_until: int
    ending: str | None


class Top(Counter, tag="top"):
    """The ten best players."""

    board: list[TopRow]

    def apply(self, state: "RoomSnapshot") -> None:
        state.top = self.board


class Views(Counter, tag="views"):
    """What each mechanic that changed now shows, by its name. Null means nothing."""

    every_ms = 200
    merges = "views"

    views: dict[str, Any]

    def apply(self, state: "RoomSnapshot") -> None:
        state.views = {name: view for name, view in (state.views | self.views).items() if view is not None}


# The visible characters: at most 100, and news of them is rationed


class WalkerMoved(Event, tag="move"):
    """A visible character set off."""

    walker: str
    walk: Walk

    def apply(self, state: "RoomSnapshot") -> None:
        state.walkers = [it.walked(self.walk) if it.id == self.walker else it for it in state.walkers]


class WalkerLeft(Event, tag="leave"):
    """A character went out of view. If it is yours, keep showing it: only `you` removes that."""

    walker: str

    def apply(self, state: "RoomSnapshot") -> None:
        state.walkers = [walker for walker in state.walkers if walker.id != self.walker]


# About you alone


class Removed(Event, tag="removed"):
    """The moderator took you out of the room."""

    banned: bool


class Admitted(Event, tag="admitted"):
    """The moderator lifted your ban or let you into the locked room, so you may register."""
