"""The riddle's calls and events."""

from hellowin.mechanic import Command, Counter, Event, Id, Message, Person, Typed


class SayWord(Command, tag="word"):
    """Try the magic word: a rapier if it is right, a spell as a zombie if not."""

    text: Typed


class Cure(Command, tag="cure"):
    """Lift the spell from a zombified player."""

    walker: Id


class Verdict(Message, omit_defaults=True):
    """The first to be right earns points."""

    correct: bool
    points: int = 0


class Healed(Message):
    cured: bool
    points: int


class Riddle(Message):
    """The clue to the magic word. `hint` rises from 0 to 3 and uncovers `mask`. A `custom` text has no translation.

    `translations` has the mask for each language that has its own answer.
    """

    text: str
    custom: bool
    hint: int
    mask: str
    translations: dict[str, str] = {}  # noqa: RUF012
    solver: Person | None = None


class RiddleChanged(Counter, tag="riddle"):
    """The riddle; null in an act without one."""

    riddle: Riddle | None


class Cured(Event, tag="cure"):
    """One player lifted the spell from another."""

    walker: str
    by: str
