"""The parts from which events, replies and the snapshot are made."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from .base import Message, Point

LOOK_CHOICES = 8
Choice = Annotated[int, Meta(ge=0, lt=LOOK_CHOICES)]
Minutes = Literal[5, 15, 30]
Setting = Literal["bar", "day", "sunset", "night", "moon", "dawn"]


class Look(Message):
    """A character's appearance: one of eight choices for each part."""

    body: Choice = 0
    color: Choice = 0
    hat: Choice = 0


class Walk(Message):
    """A polyline covered at even speed. Someone standing has a path of one point."""

    path: list[Point]
    started_at: int
    arrives_at: int


class Goal(Message, omit_defaults=True):
    """What the crowd should do now, and how far it has come.

    The client shows `translations[language]`, else its own words for `key`, else `text`.
    `also` is a second goal to be met alongside. `after` is work, in the same units, that follows in this scene.
    While it is `waiting` for more guests in the lobby, nothing counts toward it.
    """

    text: str
    done: int
    need: int
    key: str | None = None
    translations: dict[str, str] = {}  # noqa: RUF012
    also: "Goal | None" = None
    after: int = 0
    waiting: bool = False


class Person(Message):
    """Someone named in the story. A removed name is empty."""

    id: str
    name: str


class TopRow(Message):
    """One of the ten best players."""

    id: str
    name: str
    points: int


class Tally(Message):
    """How many of the evening's challenges the room has won, and how many the villain."""

    room: int = 0
    villain: int = 0


class NextAction(Message):
    """The next right thing to do, as a call to send. The large button and the autopilot both follow it.

    `scene` and `step` move the story on; `ease` helps a crowd that is stuck; `restart` begins a new round (ask first);
    `reveal` and `next` lead a challenge that waits; `wait` has no call. A mechanic may have keys of its own.
    Before `not_before` the owl is still talking, or the challenge's clock is still running.
    """

    key: str
    method: str | None = None
    data: dict[str, Any] = {}  # noqa: RUF012
    not_before: int = 0


class Fault(Message):
    """An error in a rule, a mechanic or a policy, with how often it has happened."""

    message: str
    at: int
    count: int


class Playing(Message):
    """The act in play: its place among the snapshot's `acts`, its mechanics, and hints for drawing.

    Each mechanic has those of its options that it chooses to show. In an act with `reveal` the round's figures are
    shown. The `last` act is the ending.
    """

    index: int
    name: str
    mechanics: dict[str, dict[str, Any]]
    scenery: dict[str, str]
    reveal: bool
    last: bool
