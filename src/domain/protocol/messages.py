"""The documented messages in which shipped mechanics have fields of their own.

A field is filled by the mechanic that `reserves` its name, or whose `View` has it. What any other mechanic adds
travels in `views` or in `more`, so a new mechanic need not be listed here.
"""

from typing import Self

from msgspec import field, structs

from ..mechanics.beer.wire import Bar, Mug
from ..mechanics.boss.wire import Boss
from ..mechanics.dice.wire import DiceTable
from ..mechanics.flyers.wire import FlyerLaunched
from ..mechanics.riddle.wire import Riddle
from ..mechanics.ritual.wire import ElementState
from ..mechanics.teams.wire import Team
from ..wire import events, panel, people, replies, snapshot
from ..wire.base import Event, Message
from ..wire.parts import Person


class Walker(people.Walker):
    __doc__ = people.Walker.__doc__

    mug: Mug | None = None
    zombie: bool = False
    armed: bool = False
    costume: str | None = None
    team: int | None = None

    def empty_handed(self) -> Self:
        return structs.replace(self, mug=None, zombie=False, armed=False, more={})


class Profile(people.Profile, kw_only=True):
    """Your own record. `name` is empty until you register, and a bot has no `rank`.

    The counts are of what you have done since the last wipe. `team` counts from 0, and `claim` is a winner's code at
    the ending. `attempt` is your last roll of this round, and `openAt` when you may roll again. `admitted` says that
    the moderator has let you past the lock. `views` has what each mechanic shows you alone, by its name.
    """

    walker: Walker | None
    team: int | None
    claim: str | None
    clicks: int
    shots: int
    mugs: int
    cures: int
    strikes: int
    rolls: int
    attempt: int
    open_at: int


class Standing(people.Standing, kw_only=True):
    __doc__ = people.Standing.__doc__

    team: int | None
    claim: str | None
    clicks: int
    shots: int
    mugs: int
    cures: int
    strikes: int
    rolls: int


class Targets(snapshot.Targets, frozen=True):  # type: ignore[misc]
    """Every number that grows with the crowd: clicks for a stage, then the size of each goal."""

    pumpkin: int
    bonfire: int
    circle: int
    bar: int
    drinks: int
    zombies: int
    boss: int
    dice: int


class Limits(snapshot.Limits, tag="limits"):
    """The steadied head count, the multiplier, a wave's size and the targets that follow from them."""

    limits: Targets
    burst: int


class Reveal(snapshot.Reveal):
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


class SceneEntered(events.SceneEntered, tag="scene"):
    __doc__ = events.SceneEntered.__doc__

    stage_max: int


class Panel(panel.Panel, tag="panel", kw_only=True):
    __doc__ = panel.Panel.__doc__

    figures: Reveal
    magic_word: list[str] = []  # noqa: RUF012


class Finale(snapshot.Finale):
    __doc__ = snapshot.Finale.__doc__

    reveal: Reveal | None = None


class Snapshot(snapshot.Snapshot, kw_only=True):
    __doc__ = snapshot.Snapshot.__doc__

    limits: Limits
    finale: Finale | None
    reveal: Reveal | None
    walkers: list[Walker]  # type: ignore[assignment]
    stage_max: int = 0
    threshold: int = 1
    total: int = 0
    elements: list[ElementState] = []  # noqa: RUF012
    flyers: list[FlyerLaunched] = []  # noqa: RUF012
    bar: Bar = field(default_factory=lambda: Bar(0, None))
    dice: DiceTable = field(default_factory=lambda: DiceTable(0, 0, False, None, 0))
    boss: Boss | None = None
    riddle: Riddle | None = None
    teams: list[Team] = []  # noqa: RUF012


FILLED: dict[type[Message], type[Message]] = {
    kind.__bases__[0]: kind
    for kind in (Walker, Profile, Standing, Targets, Limits, Reveal, SceneEntered, Panel, Finale, Snapshot)
}
"""Each of the engine's messages that mechanics add to, with its documented form."""

# These only carry the messages above, and say so for whoever decodes them


class StepEntered(events.StepEntered, tag="finale"):
    __doc__ = events.StepEntered.__doc__

    reveal: Reveal | None = None

    def apply(self, state: snapshot.Snapshot) -> None:
        super().apply(state)
        state.finale = Finale(self.step, self.reveal)


class RevealChanged(events.RevealChanged, tag="reveal"):
    __doc__ = events.RevealChanged.__doc__

    reveal: Reveal | None


class WalkerShown(events.WalkerShown, tag="walker"):
    __doc__ = events.WalkerShown.__doc__

    walker: Walker


class You(events.You, tag="you"):
    __doc__ = events.You.__doc__

    walker: Walker | None


class Me(replies.Me):
    __doc__ = replies.Me.__doc__

    player: Profile | None


class Found(replies.Found):
    players: list[Standing]  # type: ignore[assignment]


class SnapshotTaken(Event, tag="snapshot"):
    """Replace all state; later events continue from it. Ask `me` again, in case you missed something about you."""

    state: Snapshot


class State(Message):
    state: Snapshot
