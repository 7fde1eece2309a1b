"""The interface of a mechanic: one thing that the crowd does. Those that ship and those from a package both use it."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from ..tuning import Tuning
from ..wire.base import Command, Counter, Event, Message
from ..wire.commands import Register
from ..wire.views import Goal
from . import owl, scores
from .bots import Behaviour
from .invariants import Invariants
from .records import Character, Errand, Player
from .room import Room
from .scale import Scale
from .show import Show, ShowField

Caller = Literal["anyone", "moderator", "server"]
RateGroup = Literal["tap", "shoot", "move", "other"]
Fields = Mapping[str, Any]
Handler = TypeVar("Handler", bound=Callable[..., Message | None])
Record = TypeVar("Record", bound=Struct)

_TEXT_OR_NONE = str | None


class Method(msgspec.Struct, frozen=True):
    """A call that the room answers. An `aside` has no bearing on the story, so nothing is settled around it."""

    rule: Callable[[Any, Any, Any], Message | None]
    caller: Caller = "anyone"
    rate: RateGroup = "other"
    anytime: bool = True
    aside: bool = False
    mechanic: str | None = None


class Suggestion(NamedTuple):
    """The next right thing to do. The panel's large button offers it, and the autopilot does it."""

    key: str
    command: Command | None = None
    not_before: int = 0


def call(
    caller: Caller = "anyone", *, rate: RateGroup = "other", anytime: bool = False, aside: bool = False
) -> Callable[[Handler], Handler]:
    """Mark `method(self, player, command: SomeCommand)` as the answer to that command.

    It checks first and changes after: `Refused` must leave the room as it was. Unless it is `anytime`, the call gets
    `not now` in an act that does not play the mechanic.
    """

    def mark(handler: Handler) -> Handler:
        vars(handler)["method"] = Method(handler, caller, rate, anytime, aside)
        return handler

    return mark


class Mechanic:
    """Each room makes one of each mechanic. Override only what you need: everything has a default."""

    name: ClassVar[str]
    always: ClassVar[bool] = False
    """Play in every act, whether or not the show lists it."""
    needs: ClassVar[tuple[str, ...]] = ()
    """The mechanics that an act must play with this one."""
    regroups: ClassVar[bool] = False
    """It gives characters traits, which are taken away when its act ends."""
    decides_ending: ClassVar[bool] = False
    """Its act can be lost, so boons and curses count while that is still ahead."""
    show_fields: ClassVar[tuple[ShowField[Any], ...]] = ()
    """What a show may say of it outside any act."""
    bonuses: ClassVar[tuple[str, ...]] = ()
    """The targets that the moderator may add to."""
    awards: ClassVar[tuple[str, ...]] = ()
    """The counts that earn an award at the ending."""
    client: ClassVar[Path | None] = None
    """For a package: the folder with its `index.js`."""
    behaviour: ClassVar[type[Behaviour]] = Behaviour
    invariants: ClassVar[type[Invariants]] = Invariants

    state: Any
    """Annotate it with a `msgspec.Struct` whose fields have defaults. It is stored, and kept until a wipe."""
    options: Any
    """Likewise, for what the show says of the mechanic in this act."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.in_play = False

    # What it can do

    @property
    def players(self) -> Mapping[str, Player]:
        """Everyone who has a character now, by id."""
        return self.room.present

    def advance(self, name: str) -> bool:
        """Count one step toward the act's goal and the round's figures. False, with nothing counted, in a pause."""
        if self.room.is_paused:
            return False
        round_ = self.room.record.round
        counts, figures = round_.progress.counts, round_.figures
        counts[name] = counts.get(name, 0) + 1
        figures[name] = figures.get(name, 0) + 1
        return True

    def done(self, name: str) -> int:
        """How many such steps this act has had."""
        return self.room.progress.counts.get(name, 0)

    def award(self, player: str | None, points: int, count: str | None = None) -> int:
        """Give points, and add one to the player's `count`. Returns the points given: none once the show is over."""
        if not (isinstance(player, _TEXT_OR_NONE) and isinstance(count, _TEXT_OR_NONE)):  # or they would not load again
            raise TypeError(f"a player and a count are named by text, not by {player!r} and {count!r}")
        return scores.award(self.room, player, points, count)

    def count(self, player: str, count: str, more: int = 1) -> None:
        """Add to one of a player's counts, which `me` and the JSON export show."""
        if not (isinstance(player, str) and isinstance(count, str) and type(more) is int):
            raise TypeError(f"`count` takes two texts and a whole number, not {player!r}, {count!r} and {more!r}")
        scores.add_count(self.room, player, count, more)

    def say(
        self, line: str | None = None, *, text: str | None = None, about: str | None = None, interrupt: bool = False
    ) -> None:
        """Have the owl say one of its lines, perhaps about a player, or else this text."""
        owl.say(self.room, line, text=text, about=about, interrupt=interrupt)

    def announce(self, event: Event) -> None:
        self.room.announce(event)

    def tell(self, player: str, event: Event) -> None:
        self.room.tell(player, event)

    def finish_act(self) -> None:
        """Go on to the next act, with no word from the moderator."""
        self.room.progress.finished = self.room.progress.leaving = True

    def recall(self, player: Player, kind: type[Record]) -> Record:
        """What this mechanic keeps about a player, or a fresh `kind()`. Changes to it count once it is kept."""
        return msgspec.convert(player.records[self.name], kind) if self.name in player.records else kind()

    def keep(self, player: Player, record: Struct) -> None:
        player.records[self.name] = msgspec.msgpack.decode(msgspec.msgpack.encode(record))
        self.room.save(player)

    # What it is asked when the server starts

    @classmethod
    def bad_settings(cls, tuning: Tuning) -> Iterable[str]:
        """The names of those whose values it cannot play with."""
        return ()

    @classmethod
    def doubts(cls, tuning: Tuning) -> Iterable[str]:
        """A warning for each setting that is allowed, and probably not meant."""
        return ()

    @classmethod
    def adapt(cls, show: Show, tuning: Tuning) -> Show:
        """The show as the `HELLOWIN_*` settings change it."""
        return show

    # What it is told, in every act

    def opened(self) -> None:
        """The room has been loaded, and every mechanic has its state."""

    def begin_round(self) -> None: ...

    def begin_act(self) -> None: ...

    def registered(self, player: Player, command: Register) -> None:
        """A player has registered, or renamed themselves."""

    def arrive(self, player: Player, character: Character, errand: Errand) -> None:
        """A character has come to the end of an errand that this mechanic set."""

    # What it is told while it is in play

    def tick(self) -> None:
        """Five times a second."""

    def settle(self) -> None:
        """After each batch of calls and each tick, before the goal is asked for."""

    def goal_met(self) -> None: ...

    def end_act(self) -> None: ...

    def skip_act(self) -> None:
        """The moderator jumped past this act: leave things as a crowd that had played it would."""

    # What it is asked while it is in play

    def goal(self, scale: Scale) -> Goal | None:
        """An act shows its first goal, with a second beside it, and is ready when all are met."""
        return None

    def is_done(self, scale: Scale) -> bool:
        goal = self.goal(scale)
        return goal is None or goal.done >= goal.need

    def interject(self) -> Suggestion | None:
        """Something to do before the act goes on, whether or not its goal is met."""
        return None

    def suggest(self, budget_ms: int | None) -> Suggestion | None:
        """Help for a crowd that has not met the goal, in place of the usual. `budget_ms` is the act's share of time."""
        return None

    # What it is asked in every act. The answers are for showing, and change nothing

    def view(self) -> object:
        """Anything that JSON can hold, up to 2,000 bytes. Every screen has its latest as `state.views[name]`."""
        return None

    def counters(self) -> Iterable[Counter]:
        """Each is sent when it has changed, and no more often than its `every_ms`."""
        return ()

    def snapshot(self) -> Fields:
        """Its fields of the documented snapshot."""
        return {}

    def targets(self, scale: Scale) -> Mapping[str, int]:
        """Its numbers in the `limits` event."""
        return {}

    def figures(self) -> Fields:
        """Its figures of the round, besides those that `advance` counts."""
        return {}

    def profile(self, player: Player) -> Fields:
        """What `me` tells that player alone."""
        return {}

    def standing(self, player: Player) -> Fields:
        """What the moderator's list and the export say of that player."""
        return {}

    def panel(self) -> Fields:
        """What only the moderator is told."""
        return {}

    def answers(self) -> Iterable[str]:
        """What rehearsal bots are allowed to know."""
        return ()
