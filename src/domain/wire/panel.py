"""What only the moderator is told."""

from typing import Any

from .base import Counter
from .parts import Fault, Minutes, NextAction
from .snapshot import Reveal


class Panel(Counter, tag="panel", kw_only=True):
    """The moderator's facts: sent after `connect` and whenever they change.

    `etaMs` is how long the goal will take at the crowd's rate; `leftMs`, with a pace, what is left of the evening.
    `players` counts everyone stored who has a name, and `people` the characters here now that are not bots.
    `views` has what each mechanic shows the moderator, by its name, and `more` the same values side by side.
    """

    every_ms = 500

    next: NextAction
    ahead: str = ""  # the act that comes next at this length
    paused: bool
    auto: bool
    pace: Minutes | None
    bots: int
    locked: bool
    rehearsal: bool = False
    wipes: int = 0  # so far, which tells one party from the next
    bonus: dict[str, int]
    eta_ms: int | None
    left_ms: int | None
    players: int
    people: int
    mechanics: list[str]  # that some act of the show lists
    challenges: list[str] = []  # noqa: RUF012
    policy: str
    figures: Reveal
    faults: list[Fault]
    views: dict[str, Any] = {}  # noqa: RUF012
    more: dict[str, Any] = {}  # noqa: RUF012

    def apply(self, state: Any) -> None:
        """It is no part of the snapshot."""
