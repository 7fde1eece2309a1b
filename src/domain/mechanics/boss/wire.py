"""The calls and events of the fight."""

from hellowin.mechanic import Command, Count, Counter, Message


class Strike(Command, tag="strike"):
    """Hit the boss with your rapier."""


class Dazzle(Command, tag="dazzle"):
    """With no rapier, in a fight with a deadline: wave a lantern in the boss's eyes, which puts the deadline back."""


class Rematch(Command, tag="rematch"):
    """End the named round, which was lost, and go back to the fight, against a weaker boss."""

    round: Count


class Struck(Message, omit_defaults=True):
    hp: int
    counted: bool = True
    points: int = 0


class Boss(Message, omit_defaults=True):
    """The boss's health and, with a length set, the moment at which the room loses.

    `weaker` is what challenges and rematches have taken off its strength, in per cent. It is negative for stronger.
    """

    hp: int
    max: int
    ends_at: int | None = None
    weaker: int = 0


class BossChanged(Counter, tag="boss"):
    """The boss's health; null until the first rapier wakes it."""

    boss: Boss | None
