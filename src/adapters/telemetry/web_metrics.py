"""A web process's metrics."""

from collections import Counter, deque
from collections.abc import Mapping
from copy import copy
from operator import attrgetter
from time import monotonic

from ...application.messages import Batch
from ...application.monitor import Monitor
from ...application.replies import Outcome
from ...application.rooms.traits import RoomTraits
from ...domain.protocol import Click
from ...domain.wire.base import Command, name_of
from .instruments import Instruments, Timings

MOST_UNSENT = 1000
SLOW_AFTER_SWEEPS = 3  # a healthy socket can miss one
CLOSED_AFTER_S = 3  # a room that is open here is measured once a second

_command_of = attrgetter("command")


class WebMetrics(Monitor):
    """Calls, frames and requests gather in plain counters until `flush`. No Python loop runs over a batch's calls."""

    def __init__(self, make: Instruments) -> None:
        self._outcomes: Counter[tuple[str, str]] = Counter({("click", "ok"): 0})
        self._commands: list[type[Command]] = []
        self._refusals: Counter[tuple[type[Command], str]] = Counter()
        self._swept = {"frames": 0, "size": 0, "skipped": 0}
        self._answered: Counter[tuple[str, int]] = Counter()
        self._unsent: deque[tuple[int, float]] = deque(maxlen=MOST_UNSENT)  # an update, and when its first call came
        self._calls = make.counter("calls", "Answered calls.", "method", "outcome")
        self._reply = Timings(make.seconds("reply", "From a batch's first call until the room's answer reaches web."))
        self._shown = Timings(make.seconds("click_to_frame", "From a batch's first call until its clicks are sent."))
        self._frames = make.counter("frames", "Frames sent.")
        self._bytes = make.counter("frame_bytes", "The size of those frames, counting a character as a byte.")
        self._skips = make.counter("frames_skipped", "Frames held back because the socket's last had not left.")
        self._slow = make.gauge("slow_sockets", "Sockets that sweep after sweep has to skip.", merge="livesum")
        self._lately_skipped = deque([0], maxlen=SLOW_AFTER_SWEEPS)
        self._measured_s: dict[WebMetrics, float] = {}  # each room's own, and when it was last heard from
        self._sockets = make.gauge("sockets", "Open sockets.", merge="livesum")
        self._requests = make.counter("http_requests", "HTTP requests.", "route", "status")
        self._request = make.seconds("http_request", "Answering an HTTP request.")
        self._backlog = make.gauge("garden_backlog", "Unsettled garden batches.", merge="livemostrecent")
        self._failed = make.gauge("garden_failed", "Garden batches refused since the wipe.", merge="livemostrecent")

    def for_room(self, room: RoomTraits) -> Monitor:
        """It adds to the same counters, and follows its own updates and sweeps."""
        other = copy(self)
        other._unsent, other._lately_skipped = deque(maxlen=MOST_UNSENT), deque([0], maxlen=SLOW_AFTER_SWEEPS)
        return other

    def batch_answered(self, batch: Batch, replies: Mapping[int, Outcome], seq: int, waited_s: float) -> None:
        if not batch.calls:
            return
        commands = list(map(type, map(_command_of, batch.calls)))
        self._commands += commands
        for position, outcome in replies.items():
            if outcome.name != "ok":
                self._refusals[commands[position], outcome.name] += 1
        self._reply.note(waited_s)
        if Click in commands:
            self._unsent.append((seq, monotonic() - waited_s))

    def call_answered(self, method: str, outcome: str) -> None:
        self._outcomes[method, outcome] += 1

    def swept(self, seq: int, frames: int, size: int, skipped: int) -> None:
        self._swept["frames"] += frames
        self._swept["size"] += size
        self._swept["skipped"] += skipped
        self._lately_skipped.append(skipped)
        while self._unsent and self._unsent[0][0] <= seq:
            self._shown.note(monotonic() - self._unsent.popleft()[1])

    def web_measured(self, sockets: int) -> None:
        self._sockets.set(sockets)
        self._measured_s[self] = monotonic()

    def http_answered(self, route: str, status: int, took_s: float) -> None:
        self._answered[route, status] += 1
        self._request.observe(took_s)

    def gardens_measured(self, backlog: float, failed: float) -> None:
        self._backlog.set(backlog)
        self._failed.set(failed)

    def flush(self) -> None:
        outcomes, commands = self._outcomes, Counter(self._commands)
        for (command, outcome), count in self._refusals.items():
            outcomes[name_of(command), outcome] += count
            commands[command] -= count
        for command, count in commands.items():
            outcomes[name_of(command), "ok"] += count
        for labels, count in outcomes.items():
            self._calls.labels(*labels).inc(count)
        answered, self._answered = self._answered, Counter()
        for request, count in answered.items():
            self._requests.labels(*request).inc(count)
        self._frames.inc(self._swept["frames"])
        self._bytes.inc(self._swept["size"])
        self._skips.inc(self._swept["skipped"])
        for closed in [room for room, at_s in self._measured_s.items() if monotonic() - at_s > CLOSED_AFTER_S]:
            del self._measured_s[closed]
        self._slow.set(sum(min(room._lately_skipped) for room in self._measured_s))
        self._reply.flush()
        self._shown.flush()
        self._swept |= dict.fromkeys(self._swept, 0)
        for gathered in (outcomes, self._commands, self._refusals):
            gathered.clear()
