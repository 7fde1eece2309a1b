"""The calls and events of the dice."""

from typing import Annotated

from msgspec import Meta

from hellowin.mechanic import Command, Counter, Event, Key, Message, Person

Dice = tuple[int, int, int]


class Roll(Command, tag="roll"):
    """Roll three dice. Attempts count from 1 in each round; a repeated attempt returns the same dice."""

    attempt: Annotated[int, Meta(ge=-1_000_000_000, le=1_000_000_000)]


class OwlRoll(Command, tag="dice.owl"):
    """Roll for the owl, whose third roll is always 6-6-6. The same `key` rolls once, and a repeat has no `dice`."""

    key: Key | None = None


class Thrown(Message, omit_defaults=True):
    attempt: int
    dice: Dice
    open_at: int
    counted: bool = True


class OwlThrown(Message):
    dice: Dice


class DiceTable(Message):
    """The room's dice. `winner` is null until `won`, and stays null if the owl won."""

    sixes: int
    owl_rolls: int
    won: bool
    winner: Person | None
    cooldown_ms: int


class DiceChanged(Counter, tag="dice"):
    """The room's dice."""

    every_ms = 200

    dice: DiceTable


class Rolled(Event, tag="roll"):
    """A character threw the dice."""

    walker: str
    dice: Dice


class OwlRolled(Event, tag="owlRoll"):
    """The owl threw the dice."""

    dice: Dice
