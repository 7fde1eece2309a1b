"""What the use cases need from the world. Each port states its guarantee; any of them may raise `StoreError`."""

from collections.abc import Sequence
from typing import Protocol

from ..domain.wire.base import Transition
from .messages import Batch, Commit, PrivateUpdate, Stored, Update

FORMAT = 1
QUEUE_LENGTH = 2000  # batches
FEED_LENGTH = 500  # updates
READ_AT_ONCE = 32
CLAIM_MS = 1000
LEASE_MS = 2000


class Lease(Protocol):
    """At most one token holds the lease at a time. A holder that stops renewing loses it within 2 s."""

    async def hold(self, token: str) -> bool:
        """Take the lease if it is free, or renew it. False if another token has it."""

    async def release(self, token: str) -> None:
        """Give it up, if this token has it."""


class RoomStore(Protocol):
    async def prepare(self, secret: str | None) -> str:
        """Create an empty room with this moderator secret unless there is one, and return the secret that is kept.

        With no secret the room must exist. Raises `StartupError`, having written nothing, if it cannot be opened.
        """

    async def load(self) -> Stored:
        """One consistent reading. A room that has vanished is an error, never a new room."""

    async def commit(self, token: str, commit: Commit) -> bool:
        """Store the changes, publish the update and trim the queue through `place`: all of it or none.

        False, with nothing done, unless `token` holds the lease and the update follows the stored stamp.
        A wipe whose backup cannot be made raises `StoreError`, with nothing done.
        """

    async def replace_secret(self, secret: str) -> None:
        """Keep another moderator secret. A running server goes on with the one that it read at its start."""

    async def load_wiped(self, round_number: int) -> Stored | None:
        """The room as it was before the wipe that began this round. None if no such backup is kept."""

    async def replace(self, stored: Stored) -> None:
        """Put this room in place of the stored one, whole or not at all. The caller holds the lease."""


class CommandQueue(Protocol):
    """Bounded and ordered. A batch stays until a commit has passed its place."""

    async def push(self, batch: Batch) -> bool:
        """False if the queue is full and the batch was not added."""

    async def read(self, after: str | None, wait_s: float) -> list[tuple[str, Batch]]:
        """The next few batches with their places, waiting a while for the first. None starts at the oldest."""

    async def depth(self) -> int:
        """How many batches no commit has passed."""


class EventFeed(Protocol):
    """Updates in the order of their commits. A slow reader may miss some, and can tell from `Update.previous`."""

    async def end(self) -> str:
        """The place after which nothing has been published yet."""

    async def read(self, after: str, sender: str) -> list[tuple[str, Update, PrivateUpdate | None]]:
        """The next updates with their places and this sender's mail; none if a short wait brought none."""


class Claims(Protocol):
    async def claim(self, key: str) -> bool:
        """True for the first caller with this key in any one second."""


class TransitionJobs(Protocol):
    async def offer(self, moves: Sequence[tuple[Transition, str | None]]) -> None:
        """Hand moves, each with its trace, to the workers. A job may be lost, doubled or late."""


class Wire(Protocol):
    """One client's socket."""

    def offer(self, text: str) -> bool:
        """Start sending a frame. False, with nothing sent, if the last one has not left yet."""

    def close(self, code: int, reason: str) -> None:
        """Start closing, however stuck the socket is."""


class Clock(Protocol):
    def monotonic_s(self) -> float: ...

    def unix_ms(self) -> int: ...
