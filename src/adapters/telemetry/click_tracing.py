"""A click's trace: socket → batch → commit → frame, and from that commit offer → transition → commit → frame."""

from collections import deque
from collections.abc import Mapping, Sequence

from opentelemetry.trace import Span, StatusCode, Tracer

from ...application.messages import Batch, Update
from ...application.monitor import Monitor
from ...application.replies import Outcome
from ...application.rooms.traits import RoomTraits
from ...domain.engine.delta import Delta
from ...domain.engine.room import Room
from ...domain.wire.base import Transition, name_of
from .current import current_trace
from .spans import MOST_REMEMBERED, Recent, record, start, trace_of


class ClickTracing(Monitor):
    """Sampling is by batch. Spans hold counts and the server's own names, and nothing that a client wrote."""

    def __init__(self, tracer: Tracer) -> None:
        self._tracer = tracer
        self._batches: Recent[int, Span] = Recent()
        self._frames: deque[tuple[int, Span]] = deque(maxlen=MOST_REMEMBERED)
        self._commits: list[Span] = []
        self._causes: list[tuple[Batch, str]] = []  # the latest commit's sampled batches
        self._offers: Recent[str, str | None] = Recent()

    def for_room(self, room: RoomTraits) -> Monitor:
        """No span names the code, which lets anyone into the room."""
        return ClickTracing(self._tracer)

    def batch_sealed(self, batch: Batch, open_s: float) -> str | None:
        trace = record(self._tracer, "socket", None, open_s) if batch.calls else None
        if trace:
            span = self._batches[batch.number] = start(self._tracer, "batch", trace, calls=len(batch.calls))
            span.set_attribute("hellowin.methods", sorted(map(name_of, {type(it.command) for it in batch.calls})))
            trace = trace_of(span)
        current_trace.set(trace)
        return trace

    def batch_answered(self, batch: Batch, replies: Mapping[int, Outcome], seq: int, waited_s: float) -> None:
        if span := self._batches.pop(batch.number, None):
            span.end()

    def update_received(self, update: Update) -> None:
        for trace in update.traces:
            self._frames.append((update.seq, start(self._tracer, "frame", trace, seq=update.seq)))

    def swept(self, seq: int, frames: int, size: int, skipped: int) -> None:
        while self._frames and self._frames[0][0] <= seq:
            _, span = self._frames.popleft()
            span.set_attributes({"hellowin.frames": frames, "hellowin.bytes": size, "hellowin.skipped": skipped})
            span.end()

    def leading(self, room: Room | None) -> None:
        """A commit that is still open when a term ends has failed."""
        for span in self._commits:
            span.set_status(StatusCode.ERROR, "not stored")
            span.end()
        self._commits = []
        current_trace.set(None)

    def commit_begun(self, batches: Sequence[Batch]) -> list[str]:
        self._commits, self._causes = [], []
        for batch in batches:
            if batch.trace:
                span = start(self._tracer, "commit", batch.trace, batches=len(batches))
                if trace := trace_of(span):
                    self._commits.append(span)
                    self._causes.append((batch, trace))
        traces = [trace for _, trace in self._causes]
        current_trace.set(traces[0] if traces else None)
        return traces

    def committed(self, room: Room, delta: Delta, took_s: float) -> None:
        for span in self._commits:
            span.set_attributes({"hellowin.round": room.round.number, "hellowin.store_ms": took_s * 1000})
            span.set_attribute("hellowin.transitions", [move.key for move in delta.transitions])
            span.end()
        self._commits = []

    def job_offered(self, move: Transition) -> str | None:
        """A move that is offered again stays in the trace of the batch that made it due."""
        if move.key not in self._offers:
            self._offers[move.key] = next((trace for batch, trace in self._causes if _may_cause(batch, move)), None)
        cause = self._offers[move.key]
        return cause and record(self._tracer, "offer", cause, key=move.key)

    def job_taken(self, move: Transition, trace: str | None, *, duplicate: bool) -> str | None:
        return trace and record(self._tracer, "transition", trace, key=move.key, duplicate=duplicate)


def _may_cause(batch: Batch, move: Transition) -> bool:
    if cause := move.cause:
        return cause in (call.command for call in batch.calls)
    return any(call.moderator for call in batch.calls)
