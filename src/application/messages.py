"""What the processes send each other: batches of calls to the ticker, and updates from it."""

import operator
from collections.abc import Iterable
from functools import reduce
from typing import Any, Generic

from msgspec import Struct, field, msgpack
from typing_extensions import TypeVar

from ..domain.wire.base import Command
from .replies import Outcome

FORMAT = 3  # of what is stored

AnyCommand = TypeVar("AnyCommand", default=Command)


class Call(Struct, Generic[AnyCommand], array_like=True, gc=False):
    player: str | None
    command: AnyCommand
    moderator: bool = False


class Batch(Struct, Generic[AnyCommand]):
    """Calls from one incarnation of a process. Numbers rise from 1, so a batch delivered twice is applied once.

    Number 0 is for calls that are safe to repeat and want no answer. `round` is the last that the sender saw.
    `joined` maps players to whether they are bots; with `roster` it is everyone that the sender has.
    """

    sender: str
    number: int
    calls: list[Call[AnyCommand]]
    round: int = 0
    joined: dict[str, bool] = field(default_factory=dict)
    left: list[str] = field(default_factory=list)
    roster: bool = False
    wants_snapshot: bool = False
    trace: str | None = None
    wrong_guesses: int = 0  # at a secret, since the last batch
    wants_panel: bool = True


def batch_decoder(commands: Iterable[type[Command]]) -> "msgpack.Decoder[Batch]":
    """Which commands there are depends on the mechanics that are installed."""
    return msgpack.Decoder(Batch[reduce(operator.or_, commands)])  # type: ignore[misc]


class PersonalEvent(Struct, array_like=True, gc=False):
    """`position` is how many of the update's events came before it, and `kind` its type on the wire."""

    player: str
    position: int
    kind: str
    json: str


class CounterValue(Struct, array_like=True):
    """A counter is encoded only if it is still the latest when a frame leaves. The entries of `merges` accumulate."""

    fields: dict[str, Any]
    merges: str | None


class PrivateUpdate(Struct):
    """The part of an update that is for one sender alone. `snapshot` is JSON.

    `answers` has each applied batch's replies by the call's index; a call with none was a plain `ok`.
    """

    answers: dict[int, dict[int, Outcome]] = field(default_factory=dict)
    personal: list[PersonalEvent] = field(default_factory=list)
    snapshot: str | None = None
    wants_roster: bool = False


class Update(Struct):
    """One commit, as web processes see it. If `previous` is not the last `stamp` seen, something was missed.

    `events` are in the order in which they happened, story events as JSON. With `restarts` they end in a snapshot,
    which makes earlier counters stale.
    """

    seq: int
    stamp: str
    previous: str
    now: int
    round: int
    events: list[str | CounterValue] = field(default_factory=list)
    restarts: bool = False
    panel: str | None = None
    traces: list[str] = field(default_factory=list)
    wrong_guesses: list[tuple[str, int]] = field(default_factory=list)  # each with its sender
    blobs_changed: bool = False  # a mechanic's, or who may fetch them


class Blob(Struct, array_like=True):
    """Something large, such as a show or a picture. An id is one word, and always names the same bytes.

    A `personal` one is a guest's own, such as a photo: a wipe erases it, and no automatic backup has it.
    """

    id: str
    data: bytes
    personal: bool = False


class Stored(Struct):
    """A room as bytes. `head` is empty in a room that has never had a commit.

    `blobs` are those that the room holds, in the order of their ids, where they have been asked for.
    """

    stamp: str
    head: bytes
    records: dict[str, bytes]
    journal: list[bytes]
    blobs: list[Blob] = field(default_factory=list)
    format: int = FORMAT


class Changes(Struct):
    """In order: with `wipe`, back up and clear records and journal; delete; write; append `entry`; drop old entries.

    The room begins to hold the blobs in `held`, and those in `released` are deleted.
    """

    head: bytes
    wipe: bool = False
    deleted: list[str] = field(default_factory=list)
    records: dict[str, bytes] = field(default_factory=dict)
    entry: bytes | None = None
    dropped_entries: int = 0
    held: list[str] = field(default_factory=list)
    released: list[str] = field(default_factory=list)


class Commit(Struct):
    """Everything that one cycle of the ticker did. `place` is that of the last batch that it read, if it read any."""

    changes: Changes
    update: Update
    mail: dict[str, PrivateUpdate]
    place: str | None
