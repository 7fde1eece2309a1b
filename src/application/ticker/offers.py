"""Offering due moves to the workers, again and again, so that a lost job heals by itself."""

import asyncio
import logging

from ...domain.engine.room import Room
from ..errors import StoreError
from ..monitor import Monitor
from ..ports import TransitionJobs

AGAIN_MS = 1100  # just past the worker's claim on the key

log = logging.getLogger(__name__)


class TransitionOffers:
    def __init__(self, jobs: TransitionJobs, monitor: Monitor) -> None:
        self._jobs = jobs
        self._monitor = monitor
        self._offered_at: dict[str, int] = {}
        self._sending: set[asyncio.Task[None]] = set()

    def offer_due(self, room: Room) -> None:
        """Returns at once: a slow broker must not hold up the room."""
        if not room.due and not self._offered_at:
            return
        recent = {key: at for key, at in self._offered_at.items() if room.now - at < AGAIN_MS}
        moves = [move for move in room.due if move.key not in recent]
        self._offered_at = recent | {move.key: room.now for move in moves}
        if moves:
            task = asyncio.create_task(self._jobs.offer([(move, self._monitor.job_offered(move)) for move in moves]))
            self._sending.add(task)
            task.add_done_callback(self._sent)

    def _sent(self, task: asyncio.Task[None]) -> None:
        self._sending.remove(task)
        if not task.cancelled() and (error := task.exception()):
            log.warning("Cannot offer a transition: %s", error, exc_info=not isinstance(error, StoreError) and error)
