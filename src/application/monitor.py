"""The port for metrics and traces. It hears of batches, commits and sweeps, never of a single click or frame."""

from collections.abc import Mapping, Sequence

from ..domain.engine.delta import Delta
from ..domain.engine.room import Room
from ..domain.wire.base import Transition
from .messages import Batch, Update
from .replies import Outcome
from .rooms.traits import RoomTraits


class Monitor:
    """This base observes nothing. No method may raise or block. A trace is an opaque text that follows the work."""

    def for_room(self, room: RoomTraits) -> "Monitor":
        """This one hears of the process, and the one returned hears of that room."""
        return Monitor()

    def batch_sealed(self, batch: Batch, open_s: float) -> str | None:
        """Web is about to queue a batch whose first call came `open_s` ago. Returns its trace, if it is sampled."""
        return None

    def batch_answered(self, batch: Batch, replies: Mapping[int, Outcome], seq: int, waited_s: float) -> None:
        """Update `seq` answered the batch, `waited_s` after its first call. `replies` leaves out each plain `ok`."""

    def call_answered(self, method: str, outcome: str) -> None:
        """Web answered a call by itself. Both texts are the server's own, never the client's."""

    def update_received(self, update: Update) -> None:
        """Web has an update to send on."""

    def swept(self, seq: int, frames: int, size: int, skipped: int) -> None:
        """Every socket but those `skipped` as slow has been sent all updates through `seq`."""

    def web_measured(self, sockets: int) -> None:
        """Once a second."""

    def leading(self, room: Room | None) -> None:
        """This ticker loaded the room and leads, or (None) does not lead."""

    def commit_begun(self, batches: Sequence[Batch]) -> list[str] | None:
        """The ticker is about to apply batches. Returns the traces for its update; a commit may not follow."""
        return None

    def committed(self, room: Room, delta: Delta, took_s: float) -> None:
        """The commit that was begun is stored, and storing it took `took_s`."""

    def queue_measured(self, depth: int) -> None:
        """Once a second, from the leader."""

    def job_offered(self, move: Transition) -> str | None:
        """The ticker offers a move that is due. Returns the job's trace."""
        return None

    def job_taken(self, move: Transition, trace: str | None, *, duplicate: bool) -> str | None:
        """A worker claimed the move, or dropped it as a duplicate. Returns the trace for the batch that it submits."""
        return None

    def gardens_stored(self, players: Sequence[str], took_s: float) -> None:
        """Web wrote a group of garden calls, which left these players with batches to settle."""

    def gardens_offered(self, players: Sequence[str]) -> str | None:
        """Web offers a settling job, from another thread. Returns the job's trace."""
        return None

    def gardens_settled(self, count: int, trace: str | None, took_s: float) -> None:
        """A worker's thread has done a settling job."""

    def gardens_measured(self, backlog: float, failed: float) -> None:
        """Before a scrape. Both are NaN if the gardens do not answer."""

    def http_answered(self, route: str, status: int, took_s: float) -> None:
        """`route` is the server's own name for the path."""

    def loop_measured(self, lag_s: float) -> None:
        """Once a second in every process, with how late the event loop ran."""

    def flush(self) -> None:
        """Publish what has been gathered: once a second, before a scrape, and at the end."""
