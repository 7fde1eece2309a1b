"""What must always hold of a mechanic. `hellowin simulate` checks it."""

from collections import defaultdict
from typing import Any, ClassVar

from ...wire.base import Command, Event, Message


class BrokenRule(Exception):
    """The game did what it must never do. The same plan does it again."""


def require(holds: object, rule: str) -> None:
    if not holds:
        raise BrokenRule(rule)


class Invariants:
    """A second set of books for one round, kept from replies and events alone. Every check takes constant time."""

    slips: ClassVar[tuple[Command, ...]] = ()
    """Calls that are likely to be refused, since a bot seldom makes one. A refusal must change nothing."""

    def __init__(self, mechanic: Any) -> None:
        self.mechanic = mechanic
        self.figures: dict[str, Any] = defaultdict(int)  # what the round's figures should be

    def replied(self, player: str, command: Command, reply: Message | None) -> None:
        """After each of the mechanic's calls that was accepted."""

    def heard(self, event: Event, player: str | None) -> None:
        """Each event of a commit: those for one `player` first, and then those for everyone."""

    def committed(self) -> None:
        """After a commit's events."""
