"""A bot that also notes what it is sent."""

from ...client import Event
from ...client.frames import SNAPSHOT_KIND, decode_frame, kind_of
from ..measuring.measurements import WatchLog
from ..planning.plan import LoadPlan, RoomAtStart
from . import mechanics
from .bot import Bot
from .recorder import Recorder


class Watcher(Bot):
    """Decodes every event, for itself and for the bots that follow it. `logs` has one for each of its stays."""

    def __init__(self, plan: LoadPlan, found: RoomAtStart, recorder: Recorder, number: int) -> None:
        super().__init__(plan, found, recorder, number)
        self.logs: list[WatchLog] = []
        self._log = WatchLog(self.room)
        self._is_first = number < plan.workers * len(plan.urls)  # of its worker in its room

    async def enter(self, name: str) -> None:
        self._log = WatchLog(self.room)
        await super().enter(name)
        self._log.since = max(0, self._recorder.now())
        self.logs.append(self._log)

    async def leave(self) -> None:
        self._log.left_at = self._recorder.now()
        await super().leave()

    def _hear(self, payload: bytes) -> None:
        frame = decode_frame(payload)
        snapshots = [len(event) for event in frame.events if kind_of(event) == SNAPSHOT_KIND]
        self._log.snapshot_bytes += snapshots
        if (now := self._recorder.now()) >= 0:
            self._log.bytes_by_second[int(now)] += len(payload) - sum(snapshots)
        self._take(frame)

    def _apply(self, event: Event) -> None:
        super()._apply(event)
        if self._is_first:
            self._recorder.saw(self.player, event)
        if self._state and isinstance(event, mechanics.TOTAL_EVENTS):
            totals, total = self._log.totals[self._state.round], mechanics.total_of(self._state)
            if not totals or total > totals[-1]:
                totals.append(total)
                self._log.shown_at[self._state.round].append(self._recorder.now())
