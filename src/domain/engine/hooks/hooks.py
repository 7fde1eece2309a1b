"""All that the engine knows of a mechanic: what it declares, and the methods that the room calls on it."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from ...wire.base import Command
from ...wire.challenges import Acted, ActInChallenge, StartChallenge
from ...wire.commands import Register
from ...wire.parts import Goal
from ..records import Player, Run
from ..story.scale import Scale
from ..story.show import ShowField
from .bots import Behaviour, Contestant
from .invariants import Invariants

Fields = Mapping[str, Any]
RUNNING = "challenge"  # the name under which a player has their view of whichever challenge is running


class Suggestion(NamedTuple):
    """The next right thing to do. The panel's large button offers it, and the autopilot does it."""

    key: str
    command: Command | None = None
    not_before: int = 0


WAIT = Suggestion("wait")


class Hooks:
    """Override only what you need: everything has a default."""

    name: ClassVar[str]
    always: ClassVar[bool] = False
    """Play in every act, whether or not the show lists it."""
    uses: ClassVar[tuple[type["Hooks"], ...]] = ()
    """The other mechanics whose code it calls. It is left out of a room that lacks one of them."""
    needs: ClassVar[tuple[str, ...]] = ()
    """The mechanics that an act must play with this one."""
    regroups: ClassVar[bool] = False
    """It gives characters traits, which are taken away when its act ends."""
    decides_ending: ClassVar[bool] = False
    """Its act can be lost, so boons and curses count while that is still ahead."""
    reserves: ClassVar[tuple[str, ...]] = ()
    """Names of steps, counts, traits and the like that are its own in every room, before it has used them."""
    shown_options: ClassVar[tuple[str, ...]] = ()
    """Those of its `options` that every screen may know."""
    outlives_wipe: ClassVar[tuple[str, ...]] = ()
    """The fields of its `state` that a wipe leaves, such as what the host has set up for the party."""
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
    settings: Any
    """Annotate it with a `Settings`, for what the server's owner sets."""
    in_play = False

    def __init__(self, room: Any) -> None: ...

    # What it is told, in every act

    def opened(self) -> None:
        """The room has been loaded or wiped, and every mechanic has its state."""

    def begin_round(self) -> None:
        """The show is played anew, from its start or from where the moderator has jumped to."""

    def begin_act(self) -> None: ...

    def registered(self, player: Player, command: Register) -> None:
        """A player has registered, or renamed themselves."""

    def removed(self, player: Player) -> None:
        """A player has been kicked or banned, or the room is about to forget them."""

    # What it is told while it is in play

    def tick(self) -> None:
        """Five times a second."""

    def settle(self) -> None:
        """After each batch of calls and each tick, before the goal is asked for."""

    def goal_met(self) -> None: ...

    def end_act(self) -> None: ...

    def skip_act(self) -> None:
        """The moderator jumped past this act: leave things as a crowd that had played it would."""

    # What it is asked while it is in play. An answer changes nothing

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

    # What it shows. These are asked again when something has happened to it, and the screens get what has changed

    def view(self) -> object:
        """To everyone: anything that JSON can hold, which screens have as `state.views[name]`. Or else a `View`."""
        return None

    def profile(self, player: Player) -> Fields:
        """To that player alone, as `profile.views[name]`."""
        return {}

    def panel(self) -> Fields:
        """To the moderator alone, as `panel.views[name]`."""
        return {}

    # What it adds to the engine's own messages

    def targets(self, scale: Scale) -> Mapping[str, int]:
        """The sizes of its goals, for the `limits` event."""
        return {}

    def figures(self) -> Fields:
        """Its figures of the round, besides those that `advance` counts."""
        return {}

    def standing(self, player: Player) -> Fields:
        """What the moderator's list and the export say of that player."""
        return {}

    def answers(self) -> Iterable[str]:
        """What rehearsal bots are allowed to know."""
        return ()


class ChallengeHooks(Hooks):
    """One kind of challenge. `tick` is called only while it is played.

    While it runs, its `view` is the snapshot's `challenge.live`, and its `profile` is `profile.views.challenge`. At
    other times neither is asked, unless it is `always`.
    """

    play_ms: ClassVar[int] = 15_000
    open_early: ClassVar[bool] = False
    """It takes answers during the introduction too."""
    led: ClassVar[bool] = False
    """When the large button starts it, that button also ends its play, and its result waits for the next press."""
    planned: ClassVar[bool] = False
    """The evening makes room for all of its `supply_ms`. It is woven in when it `is_due`, and not in turn."""
    among_guests: ClassVar[bool] = False
    """It is a contest between the guests, which the villain neither wins nor loses."""
    on_request: ClassVar[bool] = False
    """It is woven in only if the show's `challenges` name it."""
    behaviour: ClassVar[type[Behaviour]] = Contestant

    run: Run

    def supply_ms(self) -> int | None:
        """For about how long it can still be played this evening. None means without end."""
        return None

    def next_stage(self) -> int:
        """The time is up, or the moderator has ended it. Return for how many ms play goes on, or 0 for the result."""
        return 0

    def is_due(self, share: float) -> bool:
        """For one that is `planned`: whether it is behind, now that this share of the evening has been played."""
        return False

    def begin(self, command: StartChallenge) -> None:
        """`run` is new, and may be given another `ends_at`. To refuse, raise `Refused` before changing anything."""
        self.state = type(self.state)()

    def act(self, player: Player, command: ActInChallenge) -> Acted | None:
        """A tap or an answer. Check it first, and then change `notes_of(player)`."""
        return None

    def finish(self) -> None:
        """Give the points, and name the winners in `run.named`."""

    def read_notes(self, stored: object) -> object:
        """One player's notes, from the plain form in which they were stored."""
        return stored
