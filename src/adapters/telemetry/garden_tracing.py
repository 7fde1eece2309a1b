"""A garden batch's trace: garden.submit → garden.offer → garden.settle."""

from collections.abc import Sequence

from opentelemetry.trace import Tracer

from ...application.monitor import Monitor
from ...application.rooms.traits import RoomTraits
from .spans import Recent, record


class GardenTracing(Monitor):
    """Sampling is by group of submissions. The trace waits here for its job, so nothing of it is stored."""

    def __init__(self, tracer: Tracer) -> None:
        self._tracer = tracer
        self._unoffered: Recent[str, str] = Recent()  # by the group's first player

    def for_room(self, room: RoomTraits) -> Monitor:
        """One for all rooms, since their jobs are offered in one place."""
        return self

    def gardens_stored(self, players: Sequence[str], took_s: float) -> None:
        if players and (trace := record(self._tracer, "garden.submit", None, took_s, gardens=len(players))):
            self._unoffered[players[0]] = trace

    def gardens_offered(self, players: Sequence[str]) -> str | None:
        traces = [trace for player in players if (trace := self._unoffered.pop(player, None))]
        return record(self._tracer, "garden.offer", traces[0], gardens=len(players)) if traces else None

    def gardens_settled(self, count: int, trace: str | None, took_s: float) -> None:
        if trace:
            record(self._tracer, "garden.settle", trace, took_s, gardens=count)
