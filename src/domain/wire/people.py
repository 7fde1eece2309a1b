"""A player, as everyone sees them, as they see themselves and as the moderator sees them.

These have only the engine's fields. `protocol` adds those that shipped mechanics declare, and the rest go in `more`.
"""

from collections.abc import Iterator
from typing import Any, Literal, Self

from msgspec import Struct, structs

from .base import Message, Point
from .parts import Look, Person, TopRow, Walk


class Walker(Message, omit_defaults=True):
    """A character. One whose `act` is behind the room's stands at `home` with empty hands (see `regroup`).

    `more` has the traits that a regroup takes away, and `lasting` those that it leaves.
    """

    id: str
    name: str
    look: Look
    home: Point
    act: int
    walk: Walk
    bot: bool = False
    more: dict[str, Any] = {}  # noqa: RUF012
    lasting: dict[str, Any] = {}  # noqa: RUF012

    def trait(self, name: str) -> Any:
        """What a mechanic has given it under this name, or None."""
        return self.more.get(name, self.lasting.get(name, getattr(self, name, None)))

    def empty_handed(self) -> Self:
        return structs.replace(self, more={})

    def walked(self, walk: Walk) -> Self:
        """News of a walk can arrive after the next one has begun, and is then ignored."""
        return self if walk.started_at < self.walk.started_at else structs.replace(self, walk=walk)


class Profile(Message, kw_only=True):
    """Your own record. `name` is empty until you register, and a bot has no `rank`.

    `admitted` says that the moderator has let you past the lock. `views` has what each mechanic shows you alone, by
    its name. `more` has the same values side by side, with your counts.
    """

    id: str
    name: str
    look: Look | None
    banned: bool
    points: int
    rank: int | None
    walker: Walker | None
    admitted: bool = False
    views: dict[str, Any] = {}  # noqa: RUF012
    more: dict[str, Any] = {}  # noqa: RUF012


class Standing(Message, kw_only=True):
    """A player as the moderator and the export see them. One who was removed keeps the name that they had.

    `waiting` is a guest who was turned away from the locked room, under the name that they typed. If they were kicked
    under another, that is `kickedAs`. `admitted` is one who was let in or unbanned, and has not come in yet.
    """

    id: str
    name: str
    rank: int | None
    points: int
    here: bool
    bot: bool
    banned: bool
    status: Literal["here", "away", "waiting", "admitted", "kicked", "banned"]
    kicked_as: str | None = None
    more: dict[str, Any] = {}  # noqa: RUF012


def people_in(part: object) -> Iterator[Person | TopRow | Walker]:
    """Everyone whom a snapshot, or any part of one, names."""
    if isinstance(part, Person | TopRow | Walker):
        yield part
    elif isinstance(part, list | Struct):
        for inner in part if isinstance(part, list) else structs.astuple(part):
            yield from people_in(inner)
