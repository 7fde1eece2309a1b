"""The calls and the view that all challenges share."""

from typing import Annotated, Any

from msgspec import Meta

from .base import Command, Count, Counter, Id, Key, Message
from .parts import TopRow

MOST_OPTIONS = 6
LARGEST_NUMBER = 1e15

Moment = Annotated[int, Meta(ge=0, lt=2**53)]
Number = Annotated[float, Meta(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]


class StartChallenge(Command, tag="challenge.start"):
    """Start a challenge, which holds the act until it is over. The same `key` starts once.

    With `wait`, its result stays until `challenge.next`. `pick` says which of the kind's own to play, counted from 1.
    `text`, `options`, `correct` (counted from 1) and `seconds` are for a question that is typed on the spot.
    """

    kind: Id
    key: Key
    text: Annotated[str, Meta(max_length=200)] | None = None
    options: Annotated[list[Annotated[str, Meta(max_length=100)]], Meta(max_length=MOST_OPTIONS)] | None = None
    correct: Annotated[list[Count], Meta(max_length=MOST_OPTIONS)] | None = None
    seconds: Count | None = None
    wait: bool = False
    pick: Count | None = None


class ActInChallenge(Command, tag="challenge.act"):
    """A tap, or an answer. `at` is the server time at which it was made.

    An answer is a `choice` counted from 1, a `number`, an `order` of all the choices, or a `text`.
    `earlier` are the moments of taps before it that have had no reply. Only a moment later than all that a player
    has named counts, so a tap may be sent again.
    """

    challenge: Count
    choice: Count | None = None
    at: Moment | None = None
    earlier: Annotated[list[Moment], Meta(max_length=200)] | None = None
    number: Number | None = None
    order: Annotated[list[Count], Meta(max_length=MOST_OPTIONS)] | None = None
    text: Annotated[str, Meta(max_length=200)] | None = None

    @property
    def is_answer(self) -> bool:
        return bool(self.choice or self.order or self.text) or self.number is not None


class RevealChallenge(Command, tag="challenge.reveal"):
    """End the play of the named challenge now, score it and show its result.

    One that has stages goes on to the next. Name the `stage` that is to end, so that a repeated call ends no other.
    """

    challenge: Count
    stage: Count | None = None


class NextChallenge(Command, tag="challenge.next"):
    """End the named challenge's result, and start the next one if it is one of a series."""

    challenge: Count


class SkipChallenge(Command, tag="challenge.skip"):
    """End the named challenge with no result. With null, pass over the one that the panel offers, once a `key`."""

    challenge: Count | None = None
    key: Key | None = None


class Acted(Message, omit_defaults=True):
    """`counted` is false for a tap that came too soon, and for a second answer. `own` is your part so far."""

    counted: bool = True
    own: dict[str, Any] = {}  # noqa: RUF012


class ChallengeView(Message, omit_defaults=True):
    """It is explained until `startsAt` and played until `endsAt`. Once it has `until`, its result shows till then.

    `live` is particular to the kind. `named` are the people whom the result names, with the figure that earned it.
    `boon` is how much easier the result made the final fight, in per cent; it is negative for harder.
    With `waits`, the result stays until the moderator goes on, and `until` holds only on autopilot.
    One that is played in several parts counts them in `stage`, and `startsAt` and `endsAt` are that part's.
    While it has `pausedAt`, its clock stands at that moment. Its other moments move when the pause ends.
    `picture` is the address of the phone's copy, relative to the room. With `?large=true` it is the projector's.
    """

    id: int
    kind: str
    starts_at: int
    ends_at: int
    live: dict[str, Any]
    until: int | None = None
    named: list[TopRow] = []  # noqa: RUF012
    text: str | None = None
    options: list[str] | None = None
    boon: float = 0
    waits: bool = False
    paused_at: int | None = None
    picture: str | None = None
    stage: int = 1


class ChallengeChanged(Counter, tag="challenge"):
    """The challenge that is running, or null."""

    every_ms = 200

    challenge: ChallengeView | None
