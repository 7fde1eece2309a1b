"""What successful calls answer, beside `id` and `ok`."""

from typing import Literal

from .base import Message
from .parts import Walk
from .people import Profile, Standing


class Connected(Message, omit_defaults=True):
    """`player` is the public id that the secret stands for.

    A moderator who sends `moderatorPass` back beside the secret is exempt from the limit on guesses.
    """

    player: str | None
    moderator: bool
    moderator_pass: str | None = None


class Time(Message):
    now: int


class Me(Message, omit_defaults=True):
    """`player` is null for an anonymous socket.

    `nameChange` says why `register` gave another name than the one typed: it was `rude`, it was `taken`, or the
    moderator has `fixed` the name.
    """

    player: Profile | None
    name_change: Literal["rude", "taken", "fixed"] | None = None


class Tapped(Message, omit_defaults=True):
    """`counted` is false in a pause. `points` is what this call earned."""

    counted: bool = True
    points: int = 0


class Walking(Message):
    walk: Walk


class Found(Message):
    players: list[Standing]


class Health(Message):
    """One web process's view. `guests` counts its player sockets from other machines. `problems` are the store's."""

    ready: bool
    sockets: int
    guests: int
    reply_ms: int
    frame_ms: int
    uptime_s: int
    garden_backlog: int
    garden_failed: int
    problems: list[str] = []  # noqa: RUF012
