"""What the use cases need from the world. Each port states its guarantee; any of them may raise `StoreError`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from ..domain.wire.base import Transition
from .messages import Batch, Blob, Commit, PrivateUpdate, Stored, Update

QUEUE_LENGTH = 2000  # batches
READ_AT_ONCE = 32
CLAIM_MS = 1000
LEASE_MS = 2000
SEIZED, SEIZED_MS = "seized", 30_000  # the token of a lease that has been seized

Upgrade = Callable[[Stored], Stored]
"""A room of any earlier format in today's. Raises `DamagedRoom`."""


class Lease(Protocol):
    """At most one token holds the lease at a time. A holder that stops renewing loses it within 2 s."""

    async def hold(self, token: str) -> bool:
        """Take the lease if it is free, or renew it. False if another token has it."""

    async def release(self, token: str) -> None:
        """Give it up, if this token has it."""

    async def seize(self) -> None:
        """Take it from any holder, so that no commit follows until `release(SEIZED)`, or for `SEIZED_MS` at least."""

    async def is_seized(self) -> bool: ...


class Storage(Protocol):
    """The database that holds every room."""

    async def prepare(self, secret: str | None, upgrade: Upgrade) -> str:
        """Create the first room and keep this moderator secret, unless that was done before. Returns the one kept.

        With no secret the room must exist. An earlier format is backed up and migrated, every room or none.
        Raises `StartupError`, having written nothing, if it cannot be opened.
        """

    async def replace_secret(self, secret: str) -> None:
        """Keep another moderator secret. A running server goes on with the one that it read at its start."""

    async def note_restore(self, advice: str | None) -> None:
        """A restore has begun, and this is what to say if it does not finish. None when it has finished."""

    async def unfinished_restore(self) -> str | None:
        """The advice that was last noted."""

    async def problems(self) -> list[str]:
        """Sentences for the host about the store. Never raises."""


class RoomStore(Protocol):
    async def load(self, *, with_blobs: bool = False) -> Stored:
        """One consistent reading. A room that is not stored raises `RoomGone`, and is never a new room."""

    async def commit(self, token: str, commit: Commit) -> bool:
        """Store the changes, publish the update and trim the queue through `place`: all of it or none.

        False, with nothing done, unless `token` holds the lease, the update follows the stored stamp, and each blob
        that it would hold is there.
        A wipe whose backup cannot be made raises `StoreError`, with nothing done.
        """

    async def load_wiped(self, round_number: int) -> Stored | None:
        """The room as it was before the wipe that began this round, in the format of that day. None if it is not kept.

        It has the blobs that the room held, but for the personal ones.
        A room that does not keep every wipe gives its latest for any round.
        """

    async def replace(self, stored: Stored) -> None:
        """Put this room and its blobs in place of the stored ones, whole or not at all. The caller holds the lease."""


class Quota(NamedTuple):
    """The most bytes for one room's blobs. Rooms with `shared_bytes` also share so many between them.

    There a room counts with the most that it has ever had, since the backup of its wipe may still have that much.
    """

    room_bytes: int
    shared_bytes: int | None = None


class BlobStore(Protocol):
    """Large things by id, which any process can read. They lie in the same database as the rooms.

    A room's blob is added first and is then *loose*, until a commit of that room holds it or releases it. So a room
    never names a blob that is missing, and whatever a killed process leaves behind is loose, and expires.
    Removing a room removes its blobs.

    The *shelf* belongs to the server's owner. Each name on it stands for a few blobs, such as a show and its pictures.
    """

    async def add(self, room: str, blobs: Sequence[Blob], quota: Quota, now: int) -> bool:
        """Add all of them, or with False none, if that would pass the quota. Raises `RoomGone`.

        One that is there already takes no more space. If it is loose, it is loose from `now`.
        """

    async def get(self, room: str, blob: str) -> bytes | None: ...

    async def sizes(self, room: str) -> dict[str, int]:
        """The bytes of each of the room's blobs, held or loose."""

    async def drop_loose(self, before: int) -> None:
        """Delete, in every room, the blobs that have been loose since before this time."""

    async def shelve(self, name: str, blobs: Sequence[Blob]) -> None:
        """Put these in place of whatever has this name, whole or not at all. With none, the name leaves the shelf."""

    async def shelved(self, name: str) -> list[Blob]:
        """In the order of their ids."""

    async def shelf(self) -> dict[str, int]:
        """Each name, with the bytes of its blobs."""


class CommandQueue(Protocol):
    """Bounded and ordered. A batch stays until a commit has passed its place."""

    async def push(self, batch: Batch) -> bool:
        """False, with the batch not added, if the queue is full."""

    async def read(self, after: str | None, wait_s: float) -> list[tuple[str, Batch]]:
        """The next few batches with their places, waiting a while for the first. None starts at the oldest."""

    async def depth(self) -> int:
        """How many batches no commit has passed. It may raise `RoomGone`, so that an idle room's loss is noticed."""


TakeUpdate = Callable[[Update, PrivateUpdate | None], None]


class EventFeed(Protocol):
    """Updates in the order of their commits. A slow reader may miss some, and can tell from `Update.previous`."""

    async def follow(self, sender: str, take: TakeUpdate, begun: Callable[[], None]) -> None:
        """Give `take` each update that is published after `begun` is called, with this sender's mail.

        It ends only by raising, as when `take` does. After a `StoreError`, the next call goes on where it stopped.
        """


@dataclass(frozen=True)
class RoomPorts:
    """All that one room is reached through. Rooms share none of it."""

    lease: Lease
    store: RoomStore
    queue: CommandQueue
    feed: EventFeed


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
