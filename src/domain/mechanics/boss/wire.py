"""The calls and events of the fight."""

from typing import TYPE_CHECKING

from ...wire.base import Command, Counter, Message

if TYPE_CHECKING:
    pass


class Strike(Command, tag="strike"):
    """Hit the boss with your rapier."""


class Struck(Message, omit_defaults=True):
    hp: int
    counted: bool = True
    points: int = 0


class Boss(Message):
    """The boss's health."""

    hp: int
    max: int


class BossChanged(Counter, tag="boss"):
    """The boss's health; null until the first rapier wakes it."""

    boss: Boss | None
