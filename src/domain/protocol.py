"""The documented protocol in one namespace: the engine's messages, and those of every mechanic that ships."""

# ruff: noqa: F403, F405
from .garden.wire import *
from .mechanics.beer.wire import *
from .mechanics.boss.wire import *
from .mechanics.dice.wire import *
from .mechanics.emotes.wire import *
from .mechanics.flyers.wire import *
from .mechanics.riddle.wire import *
from .mechanics.ritual.wire import *
from .mechanics.teams.wire import *
from .mechanics.walking.wire import *
from .wire.base import Event, Message
from .wire.challenges import *
from .wire.commands import *
from .wire.events import *
from .wire.internal import *
from .wire.records import *
from .wire.replies import *
from .wire.snapshot import RoomSnapshot
from .wire.views import *


class Snapshot(RoomSnapshot):
    """The whole public state of the room, bounded however large the crowd."""

    stage_max: int
    threshold: int
    total: int
    elements: list[ElementState]
    flyers: list[FlyerLaunched]
    bar: Bar
    dice: DiceTable
    boss: Boss | None
    riddle: Riddle | None
    teams: list[Team]
    challenge: ChallengeView | None


class SnapshotTaken(Event, tag="snapshot"):
    """Replace all state; later events continue from it. Ask `me` again, in case you missed something about you."""

    state: Snapshot


class State(Message):
    state: Snapshot


EVENTS: dict[str, type[Event]] = {
    str(kind.__struct_config__.tag): kind
    for kind in list(vars().values())
    if isinstance(kind, type) and issubclass(kind, Event) and not kind.__module__.endswith(".base")
}
