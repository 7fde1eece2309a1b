"""What successful calls answer, beside `id` and `ok`."""

from typing import Literal

from .base import Message
from .snapshot import Snapshot
from .views import Dice, Look, Walk, Walker


class Profile(Message):
    """Your own record since the last wipe. `name` is empty until you register; a bot has no `rank`.

    `attempt` is your last roll of this round, and `openAt` when you may roll again.
    """

    id: str
    name: str
    look: Look | None
    banned: bool
    points: int
    rank: int | None
    clicks: int
    shots: int
    mugs: int
    cures: int
    strikes: int
    rolls: int
    attempt: int
    open_at: int
    walker: Walker | None


class Standing(Message):
    """A player as the moderator and the export see them. One who was removed keeps the name that they had.

    `waiting` is a guest who was turned away from the locked room, under the name that they typed.
    """

    id: str
    name: str
    rank: int | None
    points: int
    clicks: int
    shots: int
    mugs: int
    cures: int
    strikes: int
    rolls: int
    here: bool
    bot: bool
    banned: bool
    status: Literal["here", "away", "waiting", "kicked", "banned"]


class Connected(Message, omit_defaults=True):
    """`player` is the public id that the secret stands for.

    A moderator who sends `moderatorPass` back beside the secret is exempt from the limit on guesses.
    """

    player: str | None
    moderator: bool
    moderator_pass: str | None = None


class Time(Message):
    now: int


class State(Message):
    state: Snapshot


class Me(Message, omit_defaults=True):
    """`player` is null for an anonymous socket.

    `nameChange` says why `register` gave another name than the one typed: it was `rude`, it was `taken`, or the
    moderator has `fixed` the name.
    """

    player: Profile | None
    name_change: Literal["rude", "taken", "fixed"] | None = None


class GardenOpened(Message):
    """`since` is when the player first looked at their garden."""

    since: int


class Tapped(Message, omit_defaults=True):
    """`counted` is false in a pause. `points` is what this call earned."""

    counted: bool = True
    points: int = 0


class Walking(Message):
    walk: Walk


class Shot(Message):
    """`hit` is true for the first shot only; one that lands just after it still earns a point."""

    hit: bool
    points: int


class Thrown(Message, omit_defaults=True):
    attempt: int
    dice: Dice
    open_at: int
    counted: bool = True


class Verdict(Message):
    correct: bool


class Healed(Message):
    cured: bool
    points: int


class Struck(Message, omit_defaults=True):
    hp: int
    counted: bool = True
    points: int = 0


class Launched(Message):
    flyer: str


class OwlThrown(Message):
    dice: Dice


class Found(Message):
    players: list[Standing]
