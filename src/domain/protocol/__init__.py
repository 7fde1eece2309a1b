"""The documented protocol in one namespace: the engine's messages, and those of every mechanic that ships."""

# ruff: noqa: F403

from ..mechanics.beer.wire import *
from ..mechanics.boss.wire import *
from ..mechanics.dice.wire import *
from ..mechanics.emotes.wire import *
from ..mechanics.entries.wire import *
from ..mechanics.flyers.wire import *
from ..mechanics.garden.wire import *
from ..mechanics.parade.wire import *
from ..mechanics.riddle.wire import *
from ..mechanics.ritual.wire import *
from ..mechanics.teams.wire import *
from ..mechanics.walking.wire import *
from ..wire.base import Event, name_of
from ..wire.challenges import *
from ..wire.commands import *
from ..wire.events import *
from ..wire.internal import *
from ..wire.parts import *
from ..wire.replies import *
from ..wire.snapshot import OwlSpoke as OwlSpoke

# Last, since these replace the engine's messages of the same names.
from .messages import *  # type: ignore[assignment]

EVENTS: dict[str, type[Event]] = {
    name_of(kind): kind
    for kind in list(vars().values())
    if isinstance(kind, type) and issubclass(kind, Event) and not kind.__module__.endswith(".base")
}
