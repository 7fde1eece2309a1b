"""Everything that a mechanic's author needs. Other modules of the package may change without notice."""

from .domain.engine.bots import Behaviour, Turn
from .domain.engine.invariants import Invariants, require
from .domain.engine.mechanic import Mechanic, Suggestion, call
from .domain.engine.records import Player
from .domain.engine.scale import Scale
from .domain.protocol import Snapshot
from .domain.wire.base import Command, Event, Message, Refused
from .domain.wire.records import Walker
from .domain.wire.views import Goal

__all__ = [
    "Behaviour",
    "Command",
    "Event",
    "Goal",
    "Invariants",
    "Mechanic",
    "Message",
    "Player",
    "Refused",
    "Scale",
    "Snapshot",
    "Suggestion",
    "Turn",
    "Walker",
    "call",
    "require",
]
