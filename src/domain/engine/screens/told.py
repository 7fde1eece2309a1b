"""What the screens have been told, and what they are still owed. None of it is stored: a load tells all again."""

from dataclasses import dataclass, field
from typing import Any

from ...wire.base import Counter


@dataclass(slots=True)
class Told:
    """To everyone. Counters are by their type."""

    views: dict[str, Any] = field(default_factory=dict)  # each mechanic's latest answer
    live: dict[str, Any] = field(default_factory=dict)  # that of the challenge which is running
    latest: dict[type[Counter], Counter] = field(default_factory=dict)
    owed: dict[type[Counter], Counter] = field(default_factory=dict)
    next_at: dict[type[Counter], int] = field(default_factory=dict)


@dataclass(slots=True)
class ToldAlone:
    """To each player alone. A *pass* goes over everyone, a few at a time, and asks some mechanics about each."""

    unknown: set[str]  # whoever led the room before may have told them anything
    views: dict[str, dict[str, Any]] = field(default_factory=dict)
    first: dict[str, None] = field(default_factory=dict)  # players to whom something has happened
    characters: set[str] = field(default_factory=set)  # those of them who are owed their character too
    in_pass: set[str] = field(default_factory=set)  # mechanics
    left_in_pass: list[str] = field(default_factory=list)  # players
    in_next_pass: set[str] = field(default_factory=set)
