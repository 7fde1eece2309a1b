"""Finding out which step makes the room's loop raise, and leaving that step out, so that the evening goes on."""

import logging
from collections.abc import Container

from msgspec import Struct

from ...domain.engine.faults import note_fault
from ...domain.engine.hooks.failure import SPARE_HOOKS, MechanicFailed
from ...domain.engine.room import Room
from ..messages import Batch
from .calls import CallId, RuleFailed

CAREFUL_MS = 10_000
FIRST_REST_MS, LONGEST_REST_MS = 1000, 8000

log = logging.getLogger(__name__)

Read = list[tuple[str, Batch]]


class Step(Struct):
    """What one cycle does: it applies these batches, each with its place in the queue, and perhaps ticks."""

    read: Read
    ticks: bool


class Recovery:
    """Outlives the room in memory, which is dropped and loaded again after every error.

    For a while after an error each cycle takes either one batch or one tick, so the next error shows its cause.
    A batch that raises has its calls answered `internal error`, and is dropped if it raises even so.
    A tick that raises is tried again later, and calls are answered meanwhile.
    A mechanic that fails is `off` until a restart or a wipe. The evening rests on those that are `shipped`, so one of
    them loses only the hook that failed, if it can be played without.
    """

    def __init__(self, shipped: Container[str]) -> None:
        self._shipped = shipped
        self.failed_calls: set[CallId] = set()
        self.off: set[str] = set()
        self._was_off: set[str] = set()  # as the screens know it
        self._failures_at: dict[str, int] = {}
        self._step: Step | None = None
        self._faults: dict[str, BaseException] = {}
        self._careful = False
        self._careful_until = self._rest_ms = 0

    def resume(self, room: Room, now: int) -> int:
        """Put the errors on the panel of a room that was just loaded, and return when its first tick is due."""
        for source, error in self._faults.items():
            note_fault(room, source, error)
        logged = self._faults.values()
        room.delta.errors = [error for error in room.delta.errors if error not in logged]
        room.delta.restarts |= self.off != self._was_off
        self._careful_until = now + self._rest_ms + CAREFUL_MS
        return now + self._rest_ms

    def begin(self, read: Read, *, ticks: bool, now: int) -> tuple[list[Batch], str | None]:
        """The batches for the next cycle, and the place in the queue that it reaches."""
        if now >= self._careful_until:
            self._careful, self._rest_ms = False, 0
        if self._careful:
            read = [] if ticks else read[:1]
        self._step = Step(read, ticks)
        batches = [batch for place, batch in read if self._failures_at.get(place, 0) < 2]
        return batches, read[-1][0] if read else None

    def succeeded(self) -> None:
        if self._step and (self.failed_calls or self._failures_at):
            passed = {(batch.sender, batch.number) for _, batch in self._step.read}
            self.failed_calls -= {call for call in self.failed_calls if call[:2] in passed}
            for place, _ in self._step.read:
                self._failures_at.pop(place, None)
        self._step = None
        if self._faults or self._was_off:
            self._faults, self._was_off = {}, set(self.off)

    def failed(self, error: Exception | MechanicFailed) -> bool:
        """True if the next attempt will differ from this one, and so need not wait."""
        step, self._step = self._step, None
        failure = error.__cause__ if isinstance(error, RuleFailed) else error
        if isinstance(error, RuleFailed) and not (isinstance(failure, MechanicFailed) and not failure.is_in_call):
            self.failed_calls.add(error.call)
        if isinstance(failure, MechanicFailed):
            name, hook = failure.mechanic, failure.hook
            part = f"{name}.{hook}" if name in self._shipped and hook in SPARE_HOOKS else name
            self.off.add(part)
            self._report(f"The mechanic '{part}' is switched off", failure.__cause__ or failure)
            return True
        if isinstance(error, RuleFailed):
            self._report(str(error), failure or error)
            return True
        self._report("The room's loop", error)
        self._careful = True
        match step:
            case Step([], True):
                self._rest_ms = min(max(FIRST_REST_MS, 2 * self._rest_ms), LONGEST_REST_MS)
            case Step([(place, batch)], False):
                self._failures_at[place] = self._failures_at.get(place, 0) + 1
                self.failed_calls |= {CallId(batch.sender, batch.number, it) for it in range(len(batch.calls))}
                return self._failures_at[place] <= 2
            case None | Step([], False):
                return False
        return True

    def _report(self, source: str, error: BaseException) -> None:
        log.error("%s: an error takes the room back to its last commit", source, exc_info=error)
        self._faults[source] = error
