"""The documented messages in which several mechanics each have a field.

The engine fills them by name, with `fill`, so a new mechanic need not be listed: its fields travel in `more`.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Literal, Self

from msgspec import Struct, structs

from .base import Counter, Event, Message, Point
from .views import Fault, Look, Minutes, NextAction, Person, Playing, Setting, TopRow, Walk

if TYPE_CHECKING:
    from .snapshot import RoomSnapshot


class Walker(Message, omit_defaults=True):
    """A character. One whose `act` is behind the room's stands at `home` with empty hands (see `regroup`)."""

    id: str
    name: str
    look: Look
    home: Point
    act: int
    walk: Walk
    mug: Literal["full", "clinked"] | None = None
    zombie: bool = False
    armed: bool = False
    costume: str | None = None
    bot: bool = False
    team: int | None = None
    more: dict[str, Any] = {}  # noqa: RUF012

    def empty_handed(self) -> Self:
        return structs.replace(self, mug=None, zombie=False, armed=False, more={})

    def walked(self, walk: Walk) -> Self:
        """News of a walk can arrive after the next one has begun, and is then ignored."""
        return self if walk.started_at < self.walk.started_at else structs.replace(self, walk=walk)


class Counts(Message, kw_only=True):
    """What one player has done since the last wipe, their team from 0, and at the ending a winner's `claim` code."""

    team: int | None
    claim: str | None
    clicks: int
    shots: int
    mugs: int
    cures: int
    strikes: int
    rolls: int
    more: dict[str, Any] = {}  # noqa: RUF012


class Profile(Counts):
    """Your own record. `name` is empty until you register; a bot has no `rank`.

    `attempt` is your last roll of this round, and `openAt` when you may roll again. `admitted` says that
    the moderator has let you past the lock.
    """

    id: str
    name: str
    look: Look | None
    banned: bool
    points: int
    rank: int | None
    attempt: int
    open_at: int
    walker: Walker | None
    admitted: bool = False


class Standing(Counts):
    """A player as the moderator and the export see them. One who was removed keeps the name that they had.

    `waiting` is a guest who was turned away from the locked room, under the name that they typed. If they were kicked
    under another, that is `kickedAs`. `admitted` is one who was let in or unbanned, and has not come in yet.
    """

    id: str
    name: str
    rank: int | None
    points: int
    here: bool
    bot: bool
    banned: bool
    status: Literal["here", "away", "waiting", "admitted", "kicked", "banned"]
    kicked_as: str | None = None


class Targets(Message, frozen=True):  # type: ignore[misc]
    """Every number that grows with the crowd: clicks for a stage, then the size of each goal."""

    pumpkin: int
    bonfire: int
    circle: int
    bar: int
    drinks: int
    zombies: int
    boss: int
    dice: int


class Reveal(Message, omit_defaults=True):
    """The round's true numbers, as they stood when the owl revealed them and onward. `transitions` are stage-ups."""

    clicks: int
    burnt: int
    transitions: int
    shots: int
    mugs: int
    zombies: int
    strikes: int
    rolls: int
    last_pumpkin: Person | None
    more: dict[str, Any] = {}  # noqa: RUF012


class Finale(Message, omit_defaults=True):
    """Where the finale stands. `reveal` is withheld until the act that shows it."""

    step: int
    reveal: Reveal | None = None


class SceneEntered(Event, tag="scene"):
    """A scene began, and `ready` is false again. Entering the final scene is followed by `finale` step 0."""

    scene: int
    setting: Setting
    stage_max: int
    playing: Playing

    def apply(self, state: Any) -> None:
        state.scene, state.setting, state.stage_max = self.scene, self.setting, self.stage_max
        state.playing, state.ready = self.playing, False


class StepEntered(Event, tag="finale", omit_defaults=True):
    """A step of the finale began, and `ready` is false again."""

    step: int
    setting: Setting
    playing: Playing
    reveal: Reveal | None = None

    def apply(self, state: "RoomSnapshot") -> None:
        state.finale, state.reveal = Finale(self.step, self.reveal), self.reveal
        state.setting, state.playing, state.ready = self.setting, self.playing, False


class Limits(Counter, tag="limits"):
    """The steadied head count, the multiplier, a wave's size and the targets that follow from them."""

    players: int
    k: float
    burst: int
    limits: Targets

    def apply(self, state: "RoomSnapshot") -> None:
        state.limits = self


class RevealChanged(Counter, tag="reveal"):
    """The round's numbers, which keep rising after the reveal."""

    every_ms = 1000

    reveal: Reveal | None

    def apply(self, state: "RoomSnapshot") -> None:
        state.reveal = self.reveal
        if state.finale:
            state.finale.reveal = self.reveal


class WalkerShown(Event, tag="walker"):
    """A character came into view, or changed."""

    walker: Walker

    def apply(self, state: "RoomSnapshot") -> None:
        state.walkers = [*(walker for walker in state.walkers if walker.id != self.walker.id), self.walker]


class You(Event, tag="you"):
    """Your character, visible or not; null when you have none. Walks that you ask for come in the reply."""

    walker: Walker | None


class Panel(Counter, tag="panel"):
    """The moderator's facts: sent after `connect` and whenever they change.

    `etaMs` is how long the goal will take at the crowd's rate; `leftMs`, with a pace, what is left of the evening.
    `players` counts everyone stored who has a name, and `people` the characters here now that are not bots.
    """

    every_ms = 500

    next: NextAction
    paused: bool
    auto: bool
    pace: Minutes | None
    bots: int
    locked: bool
    bonus: dict[str, int]
    eta_ms: int | None
    left_ms: int | None
    players: int
    people: int
    magic_word: list[str]
    mechanics: list[str]  # that some act of the show lists
    policy: str
    figures: Reveal
    faults: list[Fault]
    more: dict[str, Any] = {}  # noqa: RUF012

    def apply(self, state: "RoomSnapshot") -> None:
        """It is no part of the snapshot."""


def people_in(part: object) -> Iterator[Person | TopRow | Walker]:
    """Everyone whom a snapshot, or any part of one, names."""
    if isinstance(part, Person | TopRow | Walker):
        yield part
    elif isinstance(part, list | Struct):
        for inner in part if isinstance(part, list) else structs.astuple(part):
            yield from people_in(inner)
