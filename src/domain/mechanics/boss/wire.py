"""The calls and events of the fight."""

from typing import TYPE_CHECKING

from ...wire.base import Command, Count, Counter, Message

if TYPE_CHECKING:
    pass


class Strike(Command, tag="strike"):
    """Hit the boss with your rapier."""


class Dazzle(Command, tag="dazzle"):
    """With no rapier, in a fight with a deadline: wave a lantern in the boss's eyes, which puts the deadline back."""


class Rematch(Command, tag="rematch"):
    """End the named round, which was lost, and start the next at the fight, against a weaker boss."""

    round: Count


class Struck(Message, omit_defaults=True):
    hp: int
    counted: bool = True
    points: int = 0


class Boss(Message, omit_defaults=True):
    """The boss's health and, with a length set, the moment at which the room loses."""

    hp: int
    max: int
    ends_at: int | None = None


class BossChanged(Counter, tag="boss"):
    """The boss's health; null until the first rapier wakes it."""

    boss: Boss | None
