"""What the server tells clients. Applying each event to a snapshot keeps it equal to the next snapshot."""

from typing import Any, TypeVar

from msgspec.structs import replace

from .base import Counter, Event
from .parts import Goal, Playing, Setting, Tally, TopRow, Walk
from .people import Walker, people_in
from .snapshot import Finale, Reveal, Snapshot

AnyWalker = TypeVar("AnyWalker", bound=Walker)

# The story


class SceneEntered(Event, tag="scene"):
    """A scene began, and `ready` is false again. Entering the final scene is followed by `finale` step 0."""

    scene: int
    setting: Setting
    playing: Playing

    def apply(self, state: Snapshot) -> None:
        state.ready = False
        for name in self.__struct_fields__:
            setattr(state, name, getattr(self, name))


class StepEntered(Event, tag="finale", omit_defaults=True):
    """A step of the finale began, and `ready` is false again."""

    step: int
    setting: Setting
    playing: Playing
    reveal: Reveal | None = None

    def apply(self, state: Snapshot) -> None:
        state.finale, state.reveal = Finale(self.step, self.reveal), self.reveal
        state.setting, state.playing, state.ready = self.setting, self.playing, False


class Ready(Event, tag="ready", omit_defaults=True):
    """The goal is met and the room waits for the moderator."""

    scene: int
    step: int | None = None

    def apply(self, state: Snapshot) -> None:
        state.ready = True


class RoundStarted(Event, tag="reset"):
    """A reset, jump or wipe began a new round. A `snapshot` follows; ask `me` again."""

    round: int
    wiped: bool

    def apply(self, state: Snapshot) -> None:
        state.round = self.round


class Renamed(Event, tag="name"):
    """Replace this player's name wherever it shows. A removed name is empty."""

    player: str
    name: str

    def apply(self, state: Snapshot) -> None:
        for person in people_in(state):
            if person.id == self.player:
                person.name = self.name


class Regrouped(Event, tag="regroup"):
    """From `at`, every character whose `act` is below this one stands at `home` with empty hands."""

    act: int
    at: int

    def apply(self, state: Snapshot) -> None:
        state.act, state.walkers = self.act, [self.regrouped(walker) for walker in state.walkers]

    def regrouped(self, walker: AnyWalker) -> AnyWalker:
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

    def apply(self, state: Snapshot) -> None:
        state.crowd, state.auto, state.locked = self.count, self.auto, self.locked


class Stakes(Counter, tag="stakes"):
    """What the room has earned toward the ending, in per cent; until when points count twice; and how it ended.

    `tally` is null unless the ending can still be lost in a later act.
    """

    boon: int
    doubled_until: int
    ending: str | None
    tally: Tally | None = None


class RevealChanged(Counter, tag="reveal"):
    """The round's numbers, which keep rising after the reveal."""

    every_ms = 1000

    reveal: Reveal | None

    def apply(self, state: Snapshot) -> None:
        state.reveal = self.reveal
        if state.finale:
            state.finale.reveal = self.reveal


class Top(Counter, tag="top", omit_defaults=True):
    """The ten best players. At the ending, `tied` says how many more have the points of the last of them."""

    board: list[TopRow]
    tied: int = 0

    def apply(self, state: Snapshot) -> None:
        state.top, state.tied = self.board, self.tied


class Views(Counter, tag="views"):
    """What each mechanic that changed now shows, by its name. Null means nothing."""

    every_ms = 200
    merges = "views"

    views: dict[str, Any]

    def apply(self, state: Snapshot) -> None:
        state.views = {name: view for name, view in (state.views | self.views).items() if view is not None}


# The visible characters: at most 100, and news of them is rationed


class WalkerShown(Event, tag="walker"):
    """A character came into view, or changed."""

    walker: Walker

    def apply(self, state: Snapshot) -> None:
        state.walkers = [*(walker for walker in state.walkers if walker.id != self.walker.id), self.walker]


class WalkerMoved(Event, tag="move"):
    """A visible character set off."""

    walker: str
    walk: Walk

    def apply(self, state: Snapshot) -> None:
        state.walkers = [it.walked(self.walk) if it.id == self.walker else it for it in state.walkers]


class WalkerLeft(Event, tag="leave"):
    """A character went out of view. If it is yours, keep showing it: only `you` removes that."""

    walker: str

    def apply(self, state: Snapshot) -> None:
        state.walkers = [walker for walker in state.walkers if walker.id != self.walker]


# About you alone


class You(Event, tag="you"):
    """Your character, visible or not; null when you have none. Walks that you ask for come in the reply."""

    walker: Walker | None


class OwnViews(Event, tag="own"):
    """All that the mechanics now show you alone, by their names. It replaces the `views` of your record."""

    views: dict[str, Any]


class Removed(Event, tag="removed"):
    """The moderator took you out of the room."""

    banned: bool


class Admitted(Event, tag="admitted"):
    """The moderator lifted your ban or let you into the locked room, so you may register."""
