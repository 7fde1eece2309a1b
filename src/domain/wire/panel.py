"""What only the moderator is told."""

from typing import Any, Literal

from .base import Counter, Message
from .views import BonusGoal, Minutes, Reveal


class NextAction(Message):
    """The next right thing to do, as a call to send. The large button and the autopilot both follow it.

    `scene` and `step` move the story on; `owl-roll` and `ease` help a crowd that is stuck; `restart` begins a new
    round (ask first); `wait` has no call. Before `not_before` the owl is still talking.
    """

    key: Literal["wait", "scene", "step", "owl-roll", "ease", "restart"]
    method: str | None = None
    data: dict[str, Any] = {}  # noqa: RUF012
    not_before: int = 0


class Fault(Message):
    """An error in a rule or a policy, with how often it has happened."""

    message: str
    at: int
    count: int


class Panel(Counter, tag="panel"):
    """The moderator's facts: sent after `connect` and whenever they change.

    `etaMs` is how long the goal will take at the crowd's rate; `leftMs`, with a pace, what is left of the evening.
    `players` counts everyone stored who has a name, and `people` the characters here now that are not bots.
    """

    next: NextAction
    paused: bool
    auto: bool
    pace: Minutes | None
    bots: int
    locked: bool
    bonus: dict[BonusGoal, int]
    eta_ms: int | None
    left_ms: int | None
    players: int
    people: int
    magic_word: list[str]
    policy: str
    figures: Reveal
    faults: list[Fault]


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
