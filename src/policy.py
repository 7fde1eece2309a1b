"""Everything that a policy's author needs. Other modules of the package may change without notice."""

from .application.make_room import make_room
from .domain.policy.interface import RitualPolicy
from .domain.policy.lockstep import LockstepPolicy
from .domain.policy.race import RacePolicy
from .domain.policy.relay import RelayPolicy
from .domain.policy.view import ElementView, Phase, RoomView
from .domain.tuning import Tuning
from .domain.wire.records import Targets
from .domain.wire.views import Goal

__all__ = [
    "ElementView",
    "Goal",
    "LockstepPolicy",
    "Phase",
    "RacePolicy",
    "RelayPolicy",
    "RitualPolicy",
    "RoomView",
    "Targets",
    "Tuning",
    "make_room",
]
