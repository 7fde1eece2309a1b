"""Everything that a policy's author needs. Other modules of the package may change without notice."""

from .application.testing.policy_view import make_room
from .domain.policy.interface import RitualPolicy
from .domain.policy.lockstep import LockstepPolicy
from .domain.policy.race import RacePolicy
from .domain.policy.relay import RelayPolicy
from .domain.policy.view import ElementView, Phase, RoomView
from .domain.protocol import Targets
from .domain.tuning import Tuning
from .domain.wire.parts import Goal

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
